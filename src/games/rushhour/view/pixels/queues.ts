import { overlap, type Rect, type Size } from '../../../../core/geometry';
import { clamp, sum } from '../../../../core/numbers';
import { LEFT, RIGHT, STEPS, UP } from '../../rules/level';
import { pointOf, type Lane, type Network } from '../../rules/network';
import { piecesOf } from '../../rules/streets';
import { isAlarmLit, isJamming, isLost } from '../alarm';
import { countdownAt, isRushAt } from '../lay-bys';
import type { PixelCamera } from './camera';
import { frameOf } from './cursors';
import { RUSH_SIGN, rushSign } from './road-signs';
import { RIM, SlipRoad, slipRoadSizes, type Alarm } from './slip-road';
import { inset } from './sprites';
import type { Stage } from './stage';
import { Cars } from './traffic/cars';

/** From the street, in units of the art. The wider gaps leave room for a signal. */
const GAPS = [2, 5, 8, 14, 17, 25];
/** A last car stays in sight for so many ticks after its street has cleared. */
const LINGER_TICKS = 60;
/** In pixels. In a first town, with its one crossing, hints appear at the bottom left. */
const HINT_CORNER = { width: 124, height: 32 };
/** A sign that has no room at the edge may stand so many units further along its street. */
const SIGN_SETBACKS = [0, 16];
/** To hide another sign is so many times worse than to hide a corner. */
const SIGN_WEIGHT = 12;

/** At each entry, the cars that cannot get in, and the sign for a rush. */
export class Queues {
  private readonly slipRoads: SlipRoad[] = [];
  private readonly placeSign: (entry: number, others: Rect[]) => Rect;
  private readonly signPlaces = new Map<string, Rect>();
  private readonly neededAt: number[];
  private shown: { slipRoad: SlipRoad; count: number; alarm: Alarm }[] = [];

  constructor(
    private readonly camera: PixelCamera,
    network: Network,
    gfx: number,
  ) {
    const cars = new Cars(camera, network, gfx);
    const lanes = network.entries.map((lane) => network.lanes[lane]);
    const frames = network.crossings.map((block) => frameOf(camera, block));
    const taken = [
      ...piecesOf(network.rows).map((block) => camera.pixelsOfBlock(block)),
      ...frames.map((frame) => inset(frame, camera.px(5))),
    ];
    for (const lane of lanes) {
      // Its far kerb may lie outside the picture, so that it covers no street.
      const area = this.placeBeside(lane, slipRoadSizes(camera), taken, { overhangs: [0, RIM] });
      this.slipRoads.push(new SlipRoad(camera, cars, area, this.streetOf(lane), lane.firstHeading));
      taken.push(area);
    }
    const size = { width: camera.zoom * RUSH_SIGN.width, height: camera.zoom * RUSH_SIGN.height };
    const streets = taken.slice(0, -lanes.length);
    const hints = { x: 0, y: camera.size.height - HINT_CORNER.height, ...HINT_CORNER };
    // A sign must not hide cars, so streets and its own slip road count thrice.
    const busy = [...streets, ...streets, ...streets, ...frames, ...(frames.length === 1 ? [hints] : [])];
    const setbacks = SIGN_SETBACKS.map((units) => Math.round(units * camera.scale));
    this.placeSign = (entry, others): Rect => {
      const { area } = this.slipRoads[entry];
      const weighted = others.flatMap((other) => Array<Rect>(SIGN_WEIGHT).fill(other));
      return this.placeBeside(lanes[entry], [size], [...busy, area, area, area, ...weighted], { setbacks });
    };
    this.neededAt = lanes.map(() => -Infinity);
  }

  draw(stage: Stage): void {
    const { state, look } = stage;
    const { traffic, clock } = state;
    this.shown = [];
    this.slipRoads.forEach((slipRoad, entry) => {
      const count = traffic.waiting[entry];
      if (this.isHeldUp(stage, entry)) this.neededAt[entry] = clock;
      const since = clock - this.neededAt[entry];
      if (!count || since < 0 || since >= LINGER_TICKS) return;
      const beat = isAlarmLit(state, look) ? 'lit' : 'dim';
      const alarm = isJamming(traffic, entry) ? beat : 'off';
      slipRoad.draw(stage, count, alarm);
      this.shown.push({ slipRoad, count, alarm });
    });
  }

  /** They come after `draw` in each picture, above all else in the town. */
  drawSigns(stage: Stage): void {
    const { bitmap, camera, sprites, state, look } = stage;
    const { lanes, entries } = state.traffic.network;
    for (const { slipRoad, count, alarm } of this.shown) slipRoad.drawSign(stage, count, alarm);
    entries.forEach((lane, entry) => {
      const coming = countdownAt(entry, state, look);
      if (isLost(state) || (!coming && !isRushAt(entry, state))) return;
      const isLit = coming?.isLit ?? true;
      const heading = lanes[lane].firstHeading;
      const { x, y } = this.signPlace(entry, isRushAt(entry, state) ? undefined : state.rushEntry);
      const key = `rush ${heading} ${isLit} ${coming?.seconds}`;
      const sign = sprites.get(key, () => rushSign(camera.zoom, heading, isLit, coming?.seconds));
      bitmap.draw(sign, x, y);
    });
  }

  /** One rush may be announced while another lasts, and then its sign makes way. */
  private signPlace(entry: number, lasting?: number): Rect {
    const key = `${entry} ${lasting}`;
    if (!this.signPlaces.has(key))
      this.signPlaces.set(key, this.placeSign(entry, lasting === undefined ? [] : [this.signPlace(lasting)]));
    return this.signPlaces.get(key)!;
  }

  private streetOf({ cells }: Lane): Rect {
    const first = pointOf(cells[0]);
    return this.camera.pixelsOfBlock({ x: first.x >> 1, y: first.y >> 1 });
  }

  /** Each car waits for a moment as it comes, which is no queue yet. */
  private isHeldUp({ state: { traffic } }: Stage, entry: number): boolean {
    const count = traffic.waiting[entry];
    const [first] = traffic.network.lanes[traffic.network.entries[entry]].cells;
    return count > 1 || (count > 0 && traffic.cars.some(({ route, waited }) => waited > 0 && route[0] === first));
  }

  /** The freest place for one of these sizes, beside a street where it comes into view. The drivers' right comes first. */
  private placeBeside(lane: Lane, sizes: Size[], obstacles: Rect[], { setbacks = [0], overhangs = [0] }): Rect {
    const { camera } = this;
    const heading = lane.firstHeading;
    const street = this.streetOf(lane);
    const sides = heading === RIGHT || heading === UP ? [1, -1] : [-1, 1];
    const place = (side: number, gap: number, { width, height }: Size, setback: number, overhang: number): Rect => {
      const beside = (start: number, length: number): number =>
        side > 0 ? start + street.width + gap : start - gap - length;
      const x = heading % 2 ? beside(street.x, width) : street.x + (heading === LEFT ? street.width - width : 0);
      const y = heading % 2 ? street.y + (heading === UP ? street.height - height : 0) : beside(street.y, height);
      const [right, bottom] = [camera.size.width - width, camera.size.height - height];
      const step = STEPS[heading];
      const top = clamp(y, -overhang, bottom + overhang);
      return { x: clamp(x, 0, right) + setback * step.x, y: top + setback * step.y, width, height };
    };
    const shifts = overhangs.flatMap((overhang) => setbacks.map((setback) => ({ setback, overhang })));
    const choices = shifts.flatMap(({ setback, overhang }) =>
      GAPS.flatMap((gap) =>
        sides.flatMap((side) => sizes.map((size) => place(side, camera.px(gap), size, setback, overhang))),
      ),
    );
    const costs = choices.map((choice, order) => order + sum(obstacles.map((other) => sharedArea(choice, other))));
    return choices[costs.indexOf(Math.min(...costs))];
  }
}

function sharedArea(a: Rect, b: Rect): number {
  if (!overlap(a, b)) return 0;
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  return width * (Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));
}
