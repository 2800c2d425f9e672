// The boxes beside a well are windows in one piece of masonry, which is built like the well's walls.

import type { Rect } from '../../../../core/geometry';
import { CLEAR, type Colour } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { outlined } from '../../../../video/pixels/drawing';
import type { Ramp } from '../../../../video/pixels/ramp';
import type { Box } from '../column';
import { BRASS, INK, LACQUER, METALS } from './frames';
import { chance } from './scenery/easel';
import { rectInPixels } from './shaft';

const COURSE = 4,
  BRICK_LENGTH = 8,
  MERLON = 8;
/** How far the masonry reaches above and below a box, which closes the gap between two in a large window. */
const OVERHANG = 4;

export function windowOf(box: Box): Rect {
  const { x, y, width, height } = rectInPixels(box);
  return { x: x + 4, y: y + 6, width: width - 8, height: height - 12 };
}

function paintWindow(bitmap: Bitmap, box: Box): void {
  const { x, y, width, height } = windowOf(box);
  const metal = METALS[box.seat ?? 0];
  bitmap.rect(x - 2, y - 2, width + 4, height + 4, INK);
  bitmap.rect(x - 1, y - 1, width + 2, height + 2, metal[3]);
  bitmap.rect(x - 1, y - 1, width + 1, height + 1, metal[1]);
  bitmap.rect(x, y, width, height, box.pieces ? CLEAR : LACQUER);
  bitmap.rect(x, y, width, 1, INK);
}

/** An ornament for a window that holds no piece: a lozenge between two smaller ones. */
export function drawSetting(bitmap: Bitmap, x: number, y: number, square: number): void {
  for (const side of [-1, 0, 1]) {
    const reach = Math.round(square * (side ? 0.3 : 0.7));
    const middle = Math.round(x + 1.4 * side * square);
    for (let step = -reach; step <= reach; step++)
      for (const sign of [-1, 1]) bitmap.plot(middle + sign * (reach - Math.abs(step)), y + step, BRASS[1]);
  }
}

/** The outline of the masonry, with battlements on top and corbels below. */
function shapeOf({ width, height }: Bitmap, boxes: Box[]): Bitmap {
  const shape = new Bitmap(width, height);
  for (const box of boxes.map(rectInPixels)) {
    const bottom = box.y + box.height;
    shape.rect(box.x - 1, box.y - 2, box.width + 2, box.height + 2, INK);
    for (let left = box.x; left < box.x + box.width; left += MERLON) {
      shape.rect(left + 1, box.y - 2 - OVERHANG, MERLON - 2, OVERHANG, INK);
      for (const step of [0, 1, 2]) shape.rect(left + step + 1, bottom + step, MERLON - 2 - 2 * step, 1, INK);
    }
  }
  return shape;
}

/** A box for pieces is left open, for glass. The `stones` share the picture's width evenly. */
export function paintCabinets(bitmap: Bitmap, boxes: Box[], stones: Ramp[]): void {
  const shape = shapeOf(bitmap, boxes);
  const colourAt = (x: number, y: number): Colour => {
    if (shape.at(x, y) === CLEAR) return CLEAR;
    const stone = stones[Math.floor((x * stones.length) / shape.width)];
    if (shape.at(x, y - 1) === CLEAR || shape.at(x - 1, y) === CLEAR) return stone[5];
    if (shape.at(x, y + 1) === CLEAR || shape.at(x + 1, y) === CLEAR) return stone[1];
    const course = Math.floor(y / COURSE);
    const along = x + (course * BRICK_LENGTH) / 2;
    if (y % COURSE === COURSE - 1 || along % BRICK_LENGTH === 0) return stone[1];
    return stone[2 + Math.round(chance(Math.floor(along / BRICK_LENGTH), course)) + Number(y % COURSE === 0)];
  };
  bitmap.draw(outlined(Bitmap.painted(shape.width, shape.height, colourAt), INK), -1, -1);
  for (const box of boxes) paintWindow(bitmap, box);
}
