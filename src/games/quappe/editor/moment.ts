import { clamp, wrap } from '../../../core/numbers';
import { MAX_INTEGER } from '../format/inspect';
import { widthIn } from '../format/kinds';
import { FIRST_RIVER, LANES } from '../format/number-layout';
import type { Sheet, Thing } from '../format/sheet';
import { FIELD_WIDTH } from '../rules/level';
import { FIRST_RIVER_ROW, PIXEL } from '../rules/world';

/** In pixels: a step of the cursor, and a place of the grid. */
export const STEP = 4;

/** The row of the field that a lane is. */
export function rowOf(lane: number): number {
  return lane < FIRST_RIVER ? lane + 1 : lane - FIRST_RIVER + FIRST_RIVER_ROW;
}

/** Lanes count upwards, and the lines of the grid downwards. So this turns either into the other. */
export function flipped(laneOrLine: number): number {
  return LANES - 1 - laneOrLine;
}

/** Where a sheet's things are at one tick, in pixels. */
export class Moment {
  constructor(
    readonly sheet: Sheet,
    readonly tick: number,
  ) {}

  get longest(): number {
    return Math.max(this.lengthOf(0), this.lengthOf(FIRST_RIVER));
  }

  thingsIn(lane: number): Thing[] {
    return this.sheet.lanes[lane].things;
  }

  /** After so many pixels the lane comes round again. */
  lengthOf(lane: number): number {
    const { value } = this.sheet.settings[lane < FIRST_RIVER ? 'level_breite_strasse' : 'level_breite_fluss'];
    return clamp(value, FIELD_WIDTH, MAX_INTEGER - 3);
  }

  edgeOf(lane: number, thing: Thing): number {
    return wrap(thing.x + this.travelAt(thing.speed), this.lengthOf(lane)) || 0;
  }

  /** Where a thing must start, to have its left edge at `x` now. */
  startFor(lane: number, x: number, speed: number): number {
    return wrap(x - this.travelAt(speed), this.lengthOf(lane));
  }

  covers(lane: number, thing: Thing, x: number): boolean {
    return wrap(x - this.edgeOf(lane, thing), this.lengthOf(lane)) < widthIn(lane, thing);
  }

  overlap(lane: number, one: Thing, other: Thing): boolean {
    return this.covers(lane, one, this.edgeOf(lane, other)) || this.covers(lane, other, this.edgeOf(lane, one));
  }

  private travelAt(speed: number): number {
    return Math.floor((speed * this.tick) / PIXEL);
  }
}
