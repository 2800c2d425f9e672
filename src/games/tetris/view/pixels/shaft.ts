import type { Point, Rect } from '../../../../core/geometry';
import { PIXELS_PER_DOT, pixelsIn } from '../../../../video/pixels/surface';
import { HIDDEN_ROWS } from '../../rules/well';
import type { WellLayout } from '../layout';

/** The inside of a well in pixels, from its rim down. */
export interface Shaft extends Rect {
  square: number;
  /** The height of what is shown above the rim. */
  headroom: number;
  /** The thickness of each wall. */
  wall: number;
}

export function rectInPixels(cells: Rect): Rect {
  const corner = pixelsIn({ width: cells.x, height: cells.y });
  return { x: corner.width, y: corner.height, ...pixelsIn(cells) };
}

/** `room` is how many columns are free beside the well. */
export function shaftOf({ well, size, headroom }: WellLayout, room: number): Shaft {
  const square = size * PIXELS_PER_DOT;
  const wall = Math.min(1.5 * square, room * PIXELS_PER_DOT);
  return { ...rectInPixels(well), square, headroom: headroom * square, wall };
}

/** The top left corner of a square of the well. */
export function cornerOf({ x, y, square }: Shaft, place: Point): Point {
  return { x: x + square * place.x, y: y + square * (place.y - HIDDEN_ROWS) };
}

/** The left edge of each wall. */
export function wallsOf({ x, width, wall }: Shaft): number[] {
  return [x - wall, x + width];
}
