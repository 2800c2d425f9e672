import type { Rect, Size } from '../../../core/geometry';
import { range } from '../../../core/numbers';
import { dotsIn, lineAt } from '../../../video/dots';
import { fitted } from '../../../video/paint';
import { areaBelowStatus } from '../../view';
import { FIRST_RIVER_ROW, HOME_ROW } from '../rules/world';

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
  /** In a low window, the figures stand on the lawn of the start row, and the frog is made of characters. */
  isCompact: boolean;
}

/** From the bottom up. What floats gets whole lines, because it has the most to show. */
const COMPACT_HEIGHTS = [4, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4];
const ROW_COUNT = HOME_ROW + 1;

/** The rows share what there is. The rest goes to the river, if each of its rows can have some, and to the hedge. */
export function rowsIn(height: number, isCompact: boolean): Band[] {
  const base = Math.floor(height / ROW_COUNT);
  const isRiverTaller = height - ROW_COUNT * base >= 7;
  let top = height;
  return range(0, HOME_ROW).map((row) => {
    const rowHeight = isCompact ? COMPACT_HEIGHTS[row] : base + Number(isRiverTaller && row >= FIRST_RIVER_ROW);
    top -= rowHeight;
    return { top, height: rowHeight };
  });
}

export function layOut(window: Size): Layout {
  const roomy = fitted(areaBelowStatus(window), 2.9, 4.6);
  const isCompact = roomy.height < 2 * ROW_COUNT;
  const area = isCompact ? fitted({ x: 0, y: 0, width: window.width, height: window.height - 1 }, 2.9, 4.6) : roomy;
  if (isCompact) area.height = Math.min(area.height, 25);
  return { area, rows: rowsIn(dotsIn(area).height, isCompact), isCompact };
}

/** The line of the frame that the middle of a row is on. */
export function lineOfRow({ area, rows }: Layout, row: number): number {
  return area.y + lineAt(rows[row].top + rows[row].height / 2);
}
