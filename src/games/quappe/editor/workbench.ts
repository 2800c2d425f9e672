import { clamp, range, wrap } from '../../../core/numbers';
import { t } from '../../../text/language';
import type { EditorHost } from '../../editing';
import { MAX_SPEED } from '../format/inspect';
import { kindsFor, motionIn, newThing, type ThingKind } from '../format/kinds';
import { FIRST_RIVER, LANES, RECORDS_PER_LANE } from '../format/number-layout';
import { readSheet, rearrange, writeSheet, type Sheet, type Thing } from '../format/sheet';
import { removeThings } from './comments';
import { Moment } from './moment';
import { fullLaneText, inTheWayText } from './pasting';
import { ridersOn } from './riders';

/** The cursor in a sheet, and what is done to one thing or one lane there. */
export class Workbench {
  sheet!: Sheet;
  tick = 0;
  lane = 0;
  /** A selection may take this past the lane's end. */
  private along = 160;
  /** What Space places, on the road and in the river. */
  private readonly kinds = [0, 0];
  /** The speeds of lanes that have nothing in them to tell it. */
  private readonly emptySpeeds = range(1, LANES).map((number): number => (number % 2 ? -1 : 1));
  /** The thing that moves with the cursor, by its place in the lane, and whether it has moved yet. */
  private carried?: { object: number; hasMoved: boolean };

  constructor(private readonly host: EditorHost) {}

  get moment(): Moment {
    return new Moment(this.sheet, this.tick);
  }

  get x(): number {
    return this.host.isSelecting ? this.along : wrap(this.along, this.moment.lengthOf(this.lane));
  }

  /** Two laps, so that a selection can cross the lanes' end, and a whole lane can be shifted. */
  get reach(): number {
    return 2 * this.moment.longest;
  }

  get things(): Thing[] {
    return this.sheet.lanes[this.lane].things;
  }

  get kind(): number {
    return this.kinds[Number(this.lane >= FIRST_RIVER)];
  }

  set kind(kind: number) {
    this.kinds[Number(this.lane >= FIRST_RIVER)] = kind;
  }

  get chosen(): ThingKind {
    return kindsFor(this.lane)[this.kind];
  }

  get speed(): number {
    return (this.thingAtCursor ?? this.things[0])?.speed ?? this.emptySpeeds[this.lane];
  }

  get isCarrying(): boolean {
    return Boolean(this.carried);
  }

  get thingAtCursor(): Thing | undefined {
    if (this.carried) return this.things[this.carried.object];
    return this.things.findLast((thing) => this.moment.covers(this.lane, thing, this.x));
  }

  /** An undo may take away what was being carried, so any change from outside puts it down. */
  read(): void {
    this.sheet = readSheet(this.host.file)!;
    this.carried = undefined;
    this.along = Math.min(this.along, this.reach - 1);
  }

  /** The moment shown, in another text of the level. */
  momentIn(text: string): Moment {
    return new Moment(readSheet({ ...this.host.file, text })!, this.tick);
  }

  letGo(): void {
    this.carried = undefined;
    this.along = this.x;
  }

  pointAt(lane: number, x: number): void {
    this.lane = clamp(lane, 0, LANES - 1);
    this.along = clamp(x, 0, this.reach - 1);
  }

  /** What is carried comes along. */
  moveTo(wantedLane: number, wantedX: number): void {
    if (this.host.isSelecting) return this.pointAt(wantedLane, wantedX);
    const { carried, lane: from, x: fromX } = this;
    const lane = this.nearestLaneTo(wantedLane);
    if (carried && lane !== from && this.refusesMore(lane)) return;
    const thing = this.thingAtCursor!;
    this.pointAt(lane, Math.min(wantedX, this.moment.lengthOf(lane) - 1));
    if (!carried || (lane === from && this.x === fromX)) return;
    const edge = this.moment.edgeOf(from, thing) + this.x - fromX;
    if (lane !== from) {
      rearrange(this.sheet, from, (things) => things.filter((each) => each !== thing));
      Object.assign(thing, motionIn(lane, this.things[0]?.speed ?? thing.speed));
    }
    thing.x = this.moment.startFor(lane, edge, thing.speed);
    rearrange(this.sheet, lane, (things) => (lane === from ? things : [...things, thing]));
    const object = this.things.indexOf(thing);
    this.write(carried.hasMoved);
    this.carried = { object, hasMoved: true };
  }

  goToNextThing(): void {
    const edges = this.things.map((thing) => this.moment.edgeOf(this.lane, thing)).sort((a, b) => a - b);
    this.along = edges.find((edge) => edge > this.x) ?? edges[0] ?? this.x;
  }

  pickUp(): void {
    const object = this.things.indexOf(this.thingAtCursor!);
    if (object < 0) this.host.say(t('There is nothing here to move. Tab goes to the next thing.'));
    else this.carried = { object, hasMoved: false };
  }

  place(): void {
    const { lane, speed } = this;
    if (this.thingAtCursor)
      return this.host.say(t('This place is taken. Enter moves what is here, and Del removes it.'));
    if (this.refusesMore(lane)) return;
    const thing = newThing(lane, this.chosen, this.moment.startFor(lane, this.x, speed), speed);
    if (this.things.some((other) => this.moment.overlap(lane, thing, other))) return this.host.say(inTheWayText(lane));
    rearrange(this.sheet, lane, (things) => [...things, thing]);
    this.write();
  }

  replaceThings(things: Thing[]): void {
    const { sheet, lane, things: old } = this;
    if (old.some((thing) => ridersOn(sheet, lane, thing).length))
      this.host.say(t('The girl or a snake has lost a log. The settings give them another.'));
    removeThings(sheet, lane, old);
    rearrange(sheet, lane, () => things);
    this.write();
  }

  remove(): void {
    const { lane, thingAtCursor: thing } = this;
    if (!thing) return;
    this.emptySpeeds[lane] = thing.speed;
    removeThings(this.sheet, lane, [thing]);
    this.write();
  }

  /** A speed of 0 would end the lane, so it is passed over. */
  changeSpeed(step: number): void {
    const speed = clamp(this.speed + step || step, -MAX_SPEED, MAX_SPEED);
    this.emptySpeeds[this.lane] = speed;
    for (const thing of this.things) Object.assign(thing, { speed, erase: 2 * Math.abs(speed) });
    this.write();
  }

  /** What is carried stays on its side of the grass. */
  private nearestLaneTo(lane: number): number {
    if (!this.carried) return clamp(lane, 0, LANES - 1);
    return this.lane < FIRST_RIVER ? clamp(lane, 0, FIRST_RIVER - 1) : clamp(lane, FIRST_RIVER, LANES - 1);
  }

  private refusesMore(lane: number): boolean {
    const isFull = this.sheet.lanes[lane].things.length === RECORDS_PER_LANE;
    if (isFull) this.host.say(fullLaneText(lane));
    return isFull;
  }

  private write(continued = false): void {
    this.host.change(writeSheet(this.sheet), continued);
  }
}
