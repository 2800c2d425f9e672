import type { Rect, Size } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import { fitted } from '../../../../video/paint';
import { areaBelowStatus } from '../../../view';
import { ROW } from '../../rules/endless/creep';
import { laneAt, type EndlessState } from '../../rules/endless/state';

/** The rows that even the smallest window shows. */
export const LEAST_ROWS = 11;
/** In rows: how far the picture may lag behind the rules, and how much of that is left after a tick. */
const LONGEST_LAG = 2,
  EASING = 0.86;

/** What part of the way is on the screen. It moves by whole lines, so that no cell has to show two lanes. */
export interface Shot {
  area: Rect;
  laneLines: number;
  /** From the bottom up. */
  rows: number[];
  /** The first line of a row, counted from the top of the area. */
  topOf(row: number): number;
}

/** Glides after the lower edge of the screen, which jumps with each hop. */
export class Camera {
  private edge = 0;
  private tick = Infinity;

  shot(window: Size, state: EndlessState): Shot {
    const area = fitted(areaBelowStatus(window), 2.9, 4.6);
    const laneLines = Math.max(2, Math.floor(area.height / LEAST_ROWS));
    const scrolled = Math.floor(this.follow(state) * laneLines + 0.25);
    const rows = range(Math.floor(scrolled / laneLines), Math.floor((scrolled + area.height - 1) / laneLines));
    return {
      area,
      laneLines,
      rows: rows.filter((row) => laneAt(state, row)),
      topOf: (row) => area.height + scrolled - (row + 1) * laneLines,
    };
  }

  /** The row at the lower edge of the picture, with a fraction. */
  follow({ creep, tick }: EndlessState): number {
    const target = creep.edge / ROW;
    const lag = tick < this.tick ? 0 : Math.min(LONGEST_LAG, target - this.edge) * EASING ** (tick - this.tick);
    this.edge = target - Math.max(0, lag);
    this.tick = tick;
    return this.edge;
  }
}
