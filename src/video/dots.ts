// Pictures are measured in dots, however many pixels they have. A dot is square: a column wide, and half a line high.

import type { Point, Size } from '../core/geometry';

export const DOTS_PER_LINE = 2;

export function dotsIn(cells: Size): Size {
  return { width: cells.width, height: DOTS_PER_LINE * cells.height };
}

/** The line that a height in dots falls on. */
export function lineAt(y: number): number {
  return Math.floor(y / DOTS_PER_LINE);
}

/** The cell of the frame that shows a place of a picture, which starts at the cell `origin`. */
export function cellShowing(origin: Point, { x, y }: Point): Point {
  return { x: origin.x + Math.floor(x), y: origin.y + lineAt(y) };
}

/** The middle of a cell of the frame, as a place of a picture that starts at the cell `origin`. */
export function middleOfCell(origin: Point, { x, y }: Point): Point {
  return { x: x - origin.x + 0.5, y: DOTS_PER_LINE * (y - origin.y + 0.5) };
}

/** A cell may keep only two colours, so what stands still should start at a cell's corner. */
export function nearestCellCorner({ x, y }: Point): Point {
  return { x: Math.round(x), y: DOTS_PER_LINE * Math.round(y / DOTS_PER_LINE) };
}
