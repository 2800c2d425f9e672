import { overlap, type Point, type Rect, type Size } from '../../../../core/geometry';
import { Memo } from '../../../../core/memo';
import { clamp, sum } from '../../../../core/numbers';
import { rgb } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { digits } from '../../../../video/pixels/digits';
import { rampOf, type Ramp } from '../../../../video/pixels/ramp';
import { PIXELS_PER_DOT, cellOfPixel, pixelsIn } from '../../../../video/pixels/surface';
import { LEFT, RIGHT, UP } from '../../rules/level';
import { pointOf, type Lane, type Network } from '../../rules/network';
import { MOST_AT_ENTRY } from '../../rules/rules';
import { piecesOf } from '../../rules/streets';
import { isAlarmLit, isJamming } from '../alarm';
import { rushSignsAt } from '../lay-bys';
import { drawLabel } from '../notices/label';
import { PixelCamera } from './camera';
import { frameOf } from './cursors';
import { ASPHALT, PAPER, RED } from './palette';
import { inked, inset } from './sprites';
import type { Stage } from './stage';
import { Cars } from './traffic/cars';

const KERB = rampOf(0x3868d8);
const DULL_RED = rampOf(0x901820);
const ALARMED_TARMAC = rgb(0x4c1820);
/** The places of a lay-by, and one for its count, lie in so many rows. The first that has room is taken. */
const ROW_COUNTS = [2, 1, 5];
const PLACES = MOST_AT_ENTRY + 1;
/** From the street, in units of the art. The wider gaps leave room for a signal. */
const GAPS = [2, 12, 18, 25];
/** Its kerb and its outline, in pixels. */
const RIM = 2;
/** A last car stays in sight for so many ticks after its street has cleared. */
const LINGER_TICKS = 60;
/** The cars in it are this much smaller than those on the street. */
const PARKED_SHARE = 0.75;

/** At each entry, the cars that cannot get in. One more than a lay-by holds is the jam. */
export class Queues {
  private readonly cars: Cars;
  private readonly bay: Size;
  private readonly obstacles: Rect[];
  private readonly layBys: Rect[] = [];
  private readonly signPlaces: Memo<Point>[];
  private readonly neededAt: number[];

  constructor(
    private readonly camera: PixelCamera,
    network: Network,
    gfx: number,
  ) {
    const cell = Math.max(8, Math.round(PARKED_SHARE * camera.cell));
    this.cars = new Cars(new PixelCamera(camera.size, cell, { x: 0, y: 0 }), network, gfx);
    this.bay = { width: this.cars.parked(0).width, height: cell + 2 };
    this.obstacles = [
      ...piecesOf(network.rows).map((block) => camera.pixelsOfBlock(block)),
      ...network.crossings.map((block) => inset(frameOf(camera, block), camera.px(5))),
    ];
    const sizes = ROW_COUNTS.map((rows) => ({
      width: (PLACES / rows) * this.bay.width + 2 * RIM,
      height: rows * this.bay.height + 2 * RIM,
    }));
    for (const lane of network.entries)
      this.layBys.push(this.placeBeside(network.lanes[lane], sizes, [...this.obstacles, ...this.layBys]));
    this.signPlaces = network.entries.map(() => new Memo());
    this.neededAt = network.entries.map(() => -Infinity);
  }

  draw(stage: Stage, pane: Pane): void {
    const { state, look, bitmap, sprites } = stage;
    const { traffic, clock } = state;
    this.layBys.forEach((layBy, entry) => {
      const count = traffic.waiting[entry];
      if (this.isHeldUp(stage, entry)) this.neededAt[entry] = clock;
      const since = clock - this.neededAt[entry];
      const isShown = count > 0 && since >= 0 && since < LINGER_TICKS;
      const alarm = isJamming(traffic, entry) && (isAlarmLit(state, look) ? RED : DULL_RED);
      const kerb = alarm || KERB;
      const key = `lay-by ${entry} ${count} ${kerb[3]}`;
      if (isShown)
        bitmap.draw(
          sprites.get(key, () => this.paint(layBy, entry, count, kerb)),
          layBy.x,
          layBy.y,
        );
      this.drawRushSign(stage, pane, entry);
    });
  }

  /** Each car waits for a moment as it comes, which is no queue yet. */
  private isHeldUp({ state: { traffic } }: Stage, entry: number): boolean {
    const count = traffic.waiting[entry];
    const [first] = traffic.network.lanes[traffic.network.entries[entry]].cells;
    return count > 1 || (count > 0 && traffic.cars.some(({ route, waited }) => waited > 0 && route[0] === first));
  }

  /** The freest place for one of these sizes, beside a street where it comes into view. The drivers' right comes first. */
  private placeBeside({ cells, firstHeading: heading }: Lane, sizes: Size[], obstacles: Rect[]): Rect {
    const { camera } = this;
    const first = pointOf(cells[0]);
    const street = camera.pixelsOfBlock({ x: first.x >> 1, y: first.y >> 1 });
    const sides = heading === RIGHT || heading === UP ? [1, -1] : [-1, 1];
    const place = (side: number, gap: number, { width, height }: Size): Rect => {
      const beside = (start: number, length: number): number =>
        side > 0 ? start + street.width + gap : start - gap - length;
      const x = heading % 2 ? beside(street.x, width) : street.x + (heading === LEFT ? street.width - width : 0);
      const y = heading % 2 ? street.y + (heading === UP ? street.height - height : 0) : beside(street.y, height);
      return { x: clamp(x, 0, camera.size.width - width), y: clamp(y, 0, camera.size.height - height), width, height };
    };
    const choices = GAPS.flatMap((gap) =>
      sides.flatMap((side) => sizes.map((size) => place(side, camera.px(gap), size))),
    );
    const costs = choices.map((choice, order) => order + sum(obstacles.map((other) => sharedArea(choice, other))));
    return choices[costs.indexOf(Math.min(...costs))];
  }

  private paint({ width, height }: Size, entry: number, count: number, kerb: Ramp): Bitmap {
    const { bay, camera } = this;
    const columns = (width - 2 * RIM) / bay.width;
    return inked(width - 2, height - 2, (sprite) => {
      sprite.fill(kerb[3]);
      sprite.rect(0, 0, sprite.width, 1, kerb[4]);
      for (let place = 0; place < PLACES; place++) {
        const [x, y] = [1 + (place % columns) * bay.width, 1 + Math.floor(place / columns) * bay.height];
        const centre = { x: x + bay.width / 2, y: y + bay.height / 2 };
        if (!place) {
          sprite.drawCentred(
            digits(count > MOST_AT_ENTRY ? '!' : String(count), PAPER, camera.zoom),
            centre.x,
            centre.y,
          );
          continue;
        }
        sprite.rect(x, y, bay.width, bay.height, kerb === KERB ? ASPHALT[1] : ALARMED_TARMAC);
        sprite.rect(x, y + 1, 1, bay.height - 2, ASPHALT[4]);
        if (place <= count) sprite.drawCentred(this.cars.parked(place + 5 * entry), centre.x, centre.y);
      }
    });
  }

  private drawRushSign({ state, look, camera }: Stage, pane: Pane, entry: number): void {
    for (const [text, style] of rushSignsAt(entry, state, look, camera.isRoomy)) {
      const { x, y } = this.signPlaces[entry].get([text.length], () =>
        this.placeSign(state.traffic.network, entry, text),
      );
      drawLabel(pane, x, y, text, style);
    }
  }

  /** In cells of text. It keeps clear of the lay-by, and of any place where a cursor may be. */
  private placeSign({ lanes, entries, crossings }: Network, entry: number, text: string): Point {
    const size = pixelsIn({ width: text.length, height: 1 });
    const frames = crossings.map((block) => frameOf(this.camera, block));
    const { x, y } = this.placeBeside(
      lanes[entries[entry]],
      [size],
      [...this.obstacles, this.layBys[entry], ...frames],
    );
    return cellOfPixel({ x: 0, y: 0 }, { x: x + PIXELS_PER_DOT / 2, y: y + size.height / 2 });
  }
}

function sharedArea(a: Rect, b: Rect): number {
  if (!overlap(a, b)) return 0;
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  return width * (Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));
}
