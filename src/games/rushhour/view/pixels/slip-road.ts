import type { Point, Rect, Size } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { LEFT } from '../../rules/level';
import { MOST_AT_ENTRY } from '../../rules/rules';
import type { PixelCamera } from './camera';
import { ASPHALT, INK, PAPER, PAVING, RED, STEEL, STONE } from './palette';
import { QUEUE_BLUE, countSign } from './road-signs';
import { fill, inset } from './sprites';
import type { Stage } from './stage';
import type { Cars } from './traffic/cars';
import { FURIOUS } from './traffic/moods';

export type Alarm = 'off' | 'dim' | 'lit';

/** It has so many lanes. The first that has room is taken. */
const LANE_COUNTS = [2, 3, 5];
/** One is for the sign. */
const PLACES = MOST_AT_ENTRY + 1;
/** Its kerb and its outline, in pixels. */
export const RIM = 3;
/** The wall over the underpass, in units of the art. */
const PORTAL = 6;
const HONK_TICKS = 30;
const PUFF_TICKS = 40;

function laneWidth({ cell }: PixelCamera): number {
  return Math.round(0.78 * cell);
}

export function slipRoadSizes(camera: PixelCamera): Size[] {
  return LANE_COUNTS.map((lanes) => ({
    width: Math.ceil(PLACES / lanes) * (camera.cell + 1) + camera.px(PORTAL) + RIM,
    height: lanes * laneWidth(camera) + 2 * RIM,
  }));
}

/** The road on which cars wait to get into a street. One more than it holds is the jam. */
export class SlipRoad {
  private readonly lanes: number;
  private readonly isWestward: boolean;
  /** The asphalt that joins it to the street. */
  private readonly mouth: Rect;
  private readonly grounds: Partial<Record<Alarm, Bitmap>> = {};

  constructor(
    private readonly camera: PixelCamera,
    private readonly cars: Cars,
    readonly area: Rect,
    street: Rect,
    heading: number,
  ) {
    const road = inset(area, RIM);
    this.lanes = road.height / laneWidth(camera);
    this.isWestward = heading % 2 ? area.x > street.x : heading === LEFT;
    if (heading % 2) {
      const [from, to] = this.isWestward ? [street.x + street.width, road.x] : [road.x + road.width, street.x];
      this.mouth = { ...road, x: from, width: to - from };
    } else {
      const [from, to] = area.y > street.y ? [street.y + street.height, road.y] : [road.y + road.height, street.y];
      const width = 2 * camera.cell;
      this.mouth = { x: this.isWestward ? road.x : road.x + road.width - width, y: from, width, height: to - from };
    }
  }

  draw({ bitmap, camera, time }: Stage, count: number, alarm: Alarm): void {
    const { area, cars } = this;
    bitmap.draw((this.grounds[alarm] ??= this.paintGround(alarm)), area.x, area.y);
    fill(bitmap, this.mouth, ASPHALT[2]);
    const shown = Math.min(count, MOST_AT_ENTRY);
    for (let place = 0; place < shown; place++) {
      const { x, y } = this.middleOf(place);
      bitmap.drawCentred(cars.parked(5 * place + area.x + area.y, this.isWestward), x, y);
      const age = ((time + 17 * place) % (2 * PUFF_TICKS)) / PUFF_TICKS;
      const radius = age < 1 ? camera.scale * 1.8 * Math.sin(Math.PI * age) : 0;
      const tail = x + ((this.isWestward ? 1 : -1) * camera.cell) / 2;
      bitmap.ellipse(tail, y + camera.px(2) - camera.px(6) * age, radius, radius, STEEL[3]);
    }
    if (alarm !== 'off' && shown) {
      const { x, y } = this.middleOf((3 * Math.floor(time / HONK_TICKS) + 1) % shown);
      bitmap.drawCentred(FURIOUS.scaled(camera.zoom), x, y - camera.px(6));
    }
  }

  drawSign({ bitmap, camera, sprites }: Stage, count: number, alarm: Alarm): void {
    const text = count > MOST_AT_ENTRY ? '!' : String(count);
    const shades = alarm === 'off' ? QUEUE_BLUE : RED;
    const sign = sprites.get(`queue ${text} ${shades[3]}`, () => countSign(camera.zoom, text, shades));
    const { x, y } = this.middleOf(Math.ceil(PLACES / this.lanes) * this.lanes - 1);
    bitmap.drawCentred(sign, clamp(x, sign.width / 2, bitmap.width - sign.width / 2), y);
  }

  /** It fills from the mouth. */
  private middleOf(place: number): Point {
    const { area, camera, lanes } = this;
    const back = RIM + (Math.floor(place / lanes) + 0.5) * (camera.cell + 1);
    const x = area.x + (this.isWestward ? back : area.width - back);
    return { x, y: area.y + RIM + ((place % lanes) + 0.5) * laneWidth(camera) };
  }

  /** It comes up from an underpass. Before a jam, its kerb has warning stripes. */
  private paintGround(alarm: Alarm): Bitmap {
    const { camera } = this;
    const { width, height } = this.area;
    const portal = camera.px(PORTAL);
    const stripe = camera.px(4);
    const warning = alarm === 'lit' ? [RED[3], RED[3], PAPER] : [RED[1], RED[1], PAVING[5]];
    return Bitmap.painted(width, height, (x, y) => {
      const depth = Math.min(x, y, width - 1 - x, height - 1 - y);
      if (!depth) return INK;
      const toEnd = this.isWestward ? width - 1 - x : x;
      if (toEnd < portal) return STONE[toEnd === portal - 1 || y === 1 ? 5 : (y + 2 * (toEnd >> 1)) % 4 ? 3 : 1];
      if (depth < RIM)
        return alarm === 'off' ? PAVING[3 + depth] : warning[Math.floor((x + y) / stripe) % warning.length];
      if (toEnd < portal + camera.px(3)) return INK;
      if (y === RIM || toEnd < portal + camera.px(6)) return ASPHALT[0];
      const isOnLine = (y - RIM) % laneWidth(camera) === 0 && Math.floor(x / stripe) % 2 === 0;
      return ASPHALT[isOnLine ? 5 : 2];
    });
  }
}
