import type { MouseEvent } from '../../../core/input';
import { clamp, range, wrap } from '../../../core/numbers';
import { phrase, t } from '../../../text/language';
import type { ColourMode } from '../../../video/look';
import type { Frame } from '../../../video/frame';
import type { Editor, EditorHost, EditorModule, TestLevel } from '../../editing';
import { drawableLevel, findingsOf } from './checks';
import { settingsForm } from './settings';
import { QuappeEditorView, type Finding } from './view';
import { levelNamesIn } from '../format/files';
import { parseLevel } from '../format/format';
import { MAX_SPEED } from '../format/inspect';
import { kindsFor, laneName, newThing, widthIn } from '../format/kinds';
import { CODE_PAGE, type Level } from '../rules/level';
import { LIST_FILE, listWith } from '../format/list';
import { FIRST_RIVER, LANES, RECORDS_PER_LANE } from '../format/number-layout';
import { FULL_CLOCK } from '../rules/rules';
import { readSheet, rearrange, writeSheet, type Sheet, type Thing } from '../format/sheet';
import { FIRST_LEVEL } from '../format/starter';
import { PIXEL } from '../rules/world';

/** In pixels: a step of the cursor. */
const STEP = 4;
const MOST_TICKS = FULL_CLOCK;
const ARROWS: Record<string, [lanes: number, pixels: number]> = {
  up: [1, 0],
  down: [-1, 0],
  left: [0, -STEP],
  right: [0, STEP],
};
const TIME_KEYS: Record<string, number> = { ',': -12, '.': 12, pageup: -120, pagedown: 120, home: -MOST_TICKS };

class QuappeEditor implements Editor {
  private sheet!: Sheet;
  private level!: Level;
  private findings: Finding[] = [];
  private readonly view = new QuappeEditorView();
  private lane = 0;
  private x = 160;
  private tick = 0;
  /** What Space places, on the road and in the river. */
  private readonly kinds = [0, 0];
  /** The speeds of lanes that have nothing in them to tell it. */
  private readonly emptySpeeds = range(1, LANES).map((number): number => (number % 2 ? -1 : 1));
  /** The thing that moves with the cursor, by its place in the lane, and whether it has moved yet. */
  private carried?: { object: number; hasMoved: boolean };
  private findingsSeen = 0;

  constructor(private readonly host: EditorHost) {}

  private get things(): Thing[] {
    return this.sheet.lanes[this.lane].things;
  }

  private get kind(): number {
    return this.kinds[Number(this.lane >= FIRST_RIVER)];
  }

  private get speed(): number {
    return (this.thingAtCursor ?? this.things[0])?.speed ?? this.emptySpeeds[this.lane];
  }

  private get thingAtCursor(): Thing | undefined {
    if (this.carried) return this.things[this.carried.object];
    const covers = (thing: Thing): boolean =>
      wrap(this.x - this.edgeOf(thing), this.widthOf()) < widthIn(this.lane, thing);
    return this.things.findLast(covers);
  }

  /** An undo may take away what was being carried, so any change from outside puts it down. */
  textChanged(): void {
    this.sheet = readSheet(this.host.file)!;
    this.level = drawableLevel(this.sheet);
    this.findings = findingsOf(this.sheet);
    this.carried = undefined;
    this.x = Math.min(this.x, this.widthOf() - 1);
  }

  draw(frame: Frame, colours: ColourMode): void {
    const { level, tick, lane, kind, speed, findings, thingAtCursor: thing } = this;
    const object = this.things.indexOf(thing!);
    const marks = findings.flatMap(({ lane: at, object: which }) =>
      at === undefined ? [] : [{ lane: at, x: this.edgeOf(this.sheet.lanes[at].things[which!], at) }],
    );
    const finding =
      findings.find((each) => each.lane === lane && each.object === object) ??
      findings[this.findingsSeen % findings.length];
    const x = thing ? this.x - wrap(this.x - this.edgeOf(thing), this.widthOf()) : this.x;
    const width = widthIn(lane, thing ?? kindsFor(lane)[kind]);
    const isCarrying = Boolean(this.carried);
    this.view.draw(
      frame,
      { level, tick, lane, x, width, isCarrying, kind, speed, marks, finding, findingCount: findings.length },
      colours,
    );
  }

  key(name: string): void {
    if (name in ARROWS) return this.moveTo(this.lane + ARROWS[name][0], this.x + ARROWS[name][1]);
    const wasCarrying = Boolean(this.carried);
    this.carried = undefined;
    if (name === 'enter' || name === 'space') {
      if (!wasCarrying) this[name === 'enter' ? 'pickUp' : 'place']();
    } else if (name in TIME_KEYS) this.passTime(TIME_KEYS[name]);
    else if (kindsFor(this.lane)[Number(name) - 1]) this.kinds[Number(this.lane >= FIRST_RIVER)] = Number(name) - 1;
    else if (['delete', 'backspace', 'x'].includes(name)) this.remove();
    else if (['+', '=', '-'].includes(name)) this.changeSpeed(name === '-' ? -1 : 1);
    else if (name === 'tab') this.goToNextThing();
    else if (name === 'f') this.goToNextFinding();
    else if (name === 's') this.host.showForm(settingsForm(this.host, () => this.sheet));
  }

  mouse({ kind, button, ...cell }: MouseEvent): void {
    const { lane, x } = this.view.placeAt(cell);
    if (kind !== 'drag') this.carried = undefined;
    if (kind.startsWith('wheel')) return this.passTime(TIME_KEYS[kind === 'wheel-up' ? ',' : '.']);
    if (kind !== 'up') this.moveTo(lane, x);
    if (kind !== 'down') return;
    if (button === 'right') this.remove();
    else if (this.thingAtCursor) this.pickUp();
    else this.place();
  }

  testLevel(): TestLevel {
    const [level] = parseLevel(this.host.file).levels;
    return level ? { level } : { problem: t('Mend this first: {message}', { message: this.findings[0].message }) };
  }

  private widthOf(lane = this.lane): number {
    return this.level.settings[lane < FIRST_RIVER ? 'level_breite_strasse' : 'level_breite_fluss'];
  }

  /** Where a thing's left edge is at the moment that is shown. */
  private edgeOf(thing: Thing, lane = this.lane): number {
    return wrap(thing.x + Math.floor((thing.speed * this.tick) / PIXEL), this.widthOf(lane)) || 0;
  }

  /** Where a thing must start, to be at `x` at the moment that is shown. */
  private startFor(x: number, speed: number): number {
    return wrap(x - Math.floor((speed * this.tick) / PIXEL), this.widthOf());
  }

  private write(continued = false): void {
    this.host.change(writeSheet(this.sheet), continued);
  }

  private passTime(ticks: number): void {
    this.tick = clamp(this.tick + ticks, 0, MOST_TICKS);
  }

  private isFull(lane: number): boolean {
    const isFull = this.sheet.lanes[lane].things.length === RECORDS_PER_LANE;
    if (isFull)
      this.host.say(t('{lane} is full: it holds {count} things.', { lane: laneName(lane), count: RECORDS_PER_LANE }));
    return isFull;
  }

  /** What is carried comes along, but stays on its side of the grass. */
  private moveTo(wantedLane: number, wantedX: number): void {
    const { carried, lane: from, x: fromX } = this;
    const [first, last] = !carried
      ? [0, LANES - 1]
      : from < FIRST_RIVER
        ? [0, FIRST_RIVER - 1]
        : [FIRST_RIVER, LANES - 1];
    const lane = clamp(wantedLane, first, last);
    if (carried && lane !== from && this.isFull(lane)) return;
    const thing = this.thingAtCursor!;
    this.lane = lane;
    this.x = clamp(wantedX, 0, this.widthOf() - 1);
    if (!carried || (lane === from && this.x === fromX)) return;
    const edge = this.edgeOf(thing, from) + this.x - fromX;
    if (lane !== from) {
      const { y, speed, erase } = newThing(lane, kindsFor(lane)[0], 0, this.things[0]?.speed ?? thing.speed);
      rearrange(this.sheet, from, (things) => things.filter((each) => each !== thing));
      Object.assign(thing, { y, speed, erase });
    }
    thing.x = this.startFor(edge, thing.speed);
    rearrange(this.sheet, lane, (things) => (lane === from ? things : [...things, thing]));
    const object = this.things.indexOf(thing);
    this.write(carried.hasMoved);
    this.carried = { object, hasMoved: true };
  }

  private pickUp(): void {
    const object = this.things.indexOf(this.thingAtCursor!);
    if (object < 0) this.host.say(t('There is nothing here to move. Tab goes to the next thing.'));
    else this.carried = { object, hasMoved: false };
  }

  private place(): void {
    const { lane, speed } = this;
    if (this.thingAtCursor)
      return this.host.say(t('This place is taken. Enter moves what is here, and Del removes it.'));
    if (this.isFull(lane)) return;
    const thing = newThing(lane, kindsFor(lane)[this.kind], this.startFor(this.x, speed), speed);
    rearrange(this.sheet, lane, (things) => [...things, thing]);
    this.write();
  }

  /** The author's own comments on it stay in the lane. */
  private remove(): void {
    const { lane, thingAtCursor: thing } = this;
    if (!thing) return;
    const isLabel = kindsFor(lane).some(({ name }) => thing.after.replace(/, (dives|bites)$/, '') === `# ${name}`);
    this.sheet.lanes[lane].footer.push(...thing.above, ...(thing.after && !isLabel ? [thing.after] : []));
    this.emptySpeeds[lane] = thing.speed;
    rearrange(this.sheet, lane, (things) => things.filter((each) => each !== thing));
    this.write();
  }

  /** A speed of 0 would end the lane, so it is passed over. */
  private changeSpeed(step: number): void {
    const speed = clamp(this.speed + step || step, -MAX_SPEED, MAX_SPEED);
    this.emptySpeeds[this.lane] = speed;
    for (const thing of this.things) Object.assign(thing, { speed, erase: 2 * Math.abs(speed) });
    this.write();
  }

  private goToNextThing(): void {
    const edges = this.things.map((thing) => this.edgeOf(thing)).sort((a, b) => a - b);
    this.x = edges.find((edge) => edge > this.x) ?? edges[0] ?? this.x;
  }

  private goToNextFinding(): void {
    const { lane, object, message } = this.findings[++this.findingsSeen % this.findings.length] ?? {};
    if (message) this.host.tell(t('Finding'), message);
    if (lane !== undefined) this.moveTo(lane, this.edgeOf(this.sheet.lanes[lane].things[object!], lane));
  }
}

export const editor: EditorModule = {
  codePage: CODE_PAGE,
  blank: FIRST_LEVEL,
  open(file) {
    const sheet = readSheet(file);
    return sheet && !file.fault ? { text: writeSheet(sheet) } : { refused: parseLevel(file) };
  },
  list: {
    name: LIST_FILE,
    homeFor: (folder) =>
      folder.name.toUpperCase() === 'LEVEL' && !folder.readBytes(LIST_FILE) ? folder.parent : folder,
    withLevel: (list, name, folder) => listWith(list, name, levelNamesIn(folder)),
  },
  create: (host) => new QuappeEditor(host),
  hints: [['S', phrase('Settings')]],
  keys: [
    [phrase('←↑↓→ Tab'), phrase('Move, next thing')],
    [phrase('1-6 Space'), phrase('Choose, place')],
    [phrase('Enter Drag'), phrase('Pick up, drop')],
    [phrase('Del X'), phrase('Remove')],
    ['+ -', phrase("The lane's speed")],
    [phrase(', . Wheel'), phrase('Time back, on')],
    [phrase('PgUp PgDn'), phrase('Two seconds')],
    [phrase('Home|#key'), phrase('Time 0')],
    ['S', phrase('Settings')],
    ['F', phrase('Next finding')],
  ],
};
