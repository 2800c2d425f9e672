import type { Rect, Size } from '../../../core/geometry';
import { range, sum } from '../../../core/numbers';
import { DOTS_PER_LINE, dotsIn, lineAt } from '../../../video/dots';
import { fitted } from '../../../video/paint';
import { areaBelowStatus } from '../../view';
import { FIELD, FIRST_RIVER_ROW, HOME_ROW } from '../rules/world';

/** A row of the field, in dots of its canvas. */
export interface Band {
  top: number;
  height: number;
}

/** Where the field is in a frame, in cells, and where its rows are. */
export interface Layout {
  area: Rect;
  /** From the start row up to the homes. */
  rows: Band[];
  /** In a low window a row has two lines at most, and the frog is made of characters. */
  isCompact: boolean;
  /** In the world's positions, how much of the lanes the area shows, if that is more than a player sees. */
  span?: number;
}

/** How much of the field a low window shows: all of it in lower rows, or what is so many lines above its foot. */
export type Framing = 'whole' | number;

const ROW_COUNT = HOME_ROW + 1;
/** The frog's height, and so the least that a row needs for play. */
export const ROW_LINES = 2;
/** From the bottom up. What floats gets whole lines, because it has the most to show. */
const SQUEEZED_HEIGHTS = [4, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4];

/** The lines of the field that do not fit into a window. */
export function hiddenLines(window: Size): number {
  return Math.max(0, ROW_LINES * ROW_COUNT - areaBelowStatus(window).height);
}

/** Piles rows of these heights on a floor. */
export function piled(heights: number[], floor: number): Band[] {
  return heights.map((height, row) => ({ top: floor - sum(heights.slice(0, row + 1)), height }));
}

export function scrolledLayout(area: Rect, lines: number): Layout {
  const heights = range(0, HOME_ROW).map(() => DOTS_PER_LINE * ROW_LINES);
  return { area, rows: piled(heights, DOTS_PER_LINE * (area.height + lines)), isCompact: true };
}

function squeezedLayout(window: Size): Layout {
  const area = fitted({ x: 0, y: 0, width: window.width, height: window.height - 1 }, 2.9, 4.6);
  area.height = Math.min(area.height, 25);
  return { area, rows: piled(SQUEEZED_HEIGHTS, dotsIn(area).height), isCompact: true };
}

/** The rows share what there is. The rest goes to the river, if each of its rows can have some, and to the hedge. */
function roomyLayout(area: Rect): Layout {
  const { height } = dotsIn(area);
  const base = Math.floor(height / ROW_COUNT);
  const isRiverTaller = height - ROW_COUNT * base >= 7;
  const heights = range(0, HOME_ROW).map((row) => base + Number(isRiverTaller && row >= FIRST_RIVER_ROW));
  return { area, rows: piled(heights, height), isCompact: false };
}

export function layOut(window: Size, framing: Framing = 0): Layout {
  const area = fitted(areaBelowStatus(window), 2.9, 4.6);
  if (!hiddenLines(window)) return roomyLayout(area);
  return framing === 'whole' ? squeezedLayout(window) : scrolledLayout(area, framing);
}

/** The laps on which something that comes round after `period` may show. */
export function lapsOf(period: number, span = FIELD): number[] {
  return period ? range(-1, Math.ceil(span / period)) : [0];
}

/** The line of the frame that the middle of a row is on. */
export function lineOfRow({ area, rows }: Layout, row: number): number {
  return area.y + lineAt(rows[row].top + rows[row].height / 2);
}
