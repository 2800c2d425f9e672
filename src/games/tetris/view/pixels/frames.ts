import type { Rect } from '../../../../core/geometry';
import { rgb, type Colour } from '../../../../video/colour';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { rampThrough, type Ramp } from '../../../../video/pixels/ramp';

export const INK = rgb(0x0c0814);
export const BRASS = rampThrough(5, 0x4c2810, 0x98601c, 0xd8a038, 0xfce898);
const STEEL = rampThrough(5, 0x182c50, 0x406894, 0x80acd0, 0xe0f4ff);
/** By seat. */
export const METALS = [BRASS, STEEL];
export const LACQUER = rgb(0x181434);

/** A plate with pointed ends, for a line of words. */
export function drawPlaque(bitmap: Bitmap, { x, y, width, height }: Rect, colour: Colour, metal: Ramp): void {
  for (let row = -1; row <= height; row++) {
    const point = Math.min(3, 2 + row, 1 + height - row);
    const isEdge = row < 0 || row === height;
    bitmap.rect(x - point - 2, y + row, width + 2 * point + 4, 1, INK);
    bitmap.rect(x - point - 1, y + row, width + 2 * point + 2, 1, metal[row < height / 2 ? 3 : 2]);
    if (!isEdge) bitmap.rect(x - point, y + row, width + 2 * point, 1, colour);
  }
}
