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

/** The least height above a well that holds a roof, in squares. */
const ROOF_ROOM = 2.25;
/** What the floor then gains, so that it holds its plaques. */
const PLINTH = 3;

/** `room` is how many columns are free beside the well. Where a roof that it needs would be cut off, the squares give up a pixel. */
export function shaftOf({ well, size, headroom }: WellLayout, room: number, needsRoof = false): Shaft {
  const cells = rectInPixels(well);
  const full = size * PIXELS_PER_DOT;
  const isTight = needsRoof && headroom > 0 && cells.y - headroom * full < ROOF_ROOM * full;
  const square = full - Number(isTight);
  const [width, height] = [cells.width, cells.height].map((length) => (length / full) * square);
  const spare = (cells.width - width) / 2;
  const floor = cells.y + cells.height - (isTight ? PLINTH : 0);
  const wall = Math.min(1.5 * full, room * PIXELS_PER_DOT + (room > 2 ? 0 : Math.min(spare, 6)));
  return { x: cells.x + spare, y: floor - height, width, height, square, headroom: headroom * square, wall: wall & ~1 };
}

/** Without room for a roof, the well is open at the top. */
export function hasRoof({ y, headroom, square }: Shaft): boolean {
  return y - headroom >= square;
}

/** How many times as large as at 80x24 the things on the walls are. */
export function scaleOf({ square }: Shaft): number {
  return Math.ceil(square / PIXELS_PER_DOT) / 2;
}

/** The top left corner of a square of the well. */
export function cornerOf({ x, y, square }: Shaft, place: Point): Point {
  return { x: x + square * place.x, y: y + square * (place.y - HIDDEN_ROWS) };
}

/** The left edge of each wall. */
export function wallsOf({ x, width, wall }: Shaft): number[] {
  return [x - wall, x + width];
}
