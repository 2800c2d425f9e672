import type { Rect } from '../../../../../core/geometry';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { rampThrough, shadeAt } from '../../../../../video/pixels/ramp';
import { SHADES } from '../../pixels/ground/palette';
import { Texture, type Pattern } from '../../pixels/ground/patterns';
import { INK, WOOD } from '../../pixels/inks';

const WALL = rampThrough(10, 0x100a14, 0x30201c, 0x684024, 0xb88040);

/** A wall indoors. `lightAt` is from 0 to 1. */
export function paintWall(
  width: number,
  height: number,
  pattern: Pattern,
  scale: number,
  lightAt: (x: number, y: number) => number,
): Bitmap {
  const texture = new Texture(pattern, scale);
  return Bitmap.painted(width, height, (x, y) =>
    shadeAt(WALL, (1.4 * lightAt(x, y) * texture.at(x, y)) / SHADES, x, y, 0.3),
  );
}

/** A shelf or a counter, seen from the front. */
export function drawBoard(bitmap: Bitmap, { x, y, width, height }: Rect): void {
  const line = Math.max(1, Math.round(height / 6));
  bitmap.rect(x, y, width, height, INK);
  bitmap.rect(x, y, width, height - line, WOOD[2]);
  bitmap.rect(x, y, width, (height - line) / 1.6, WOOD[3]);
  bitmap.rect(x, y, width, line, WOOD[5]);
  for (let knot = 0; 23 * line * (knot + 1) < width; knot++)
    bitmap.rect(
      x + line * (23 * knot + ((7 * knot) % 11)),
      y + line * (2 + (knot % 2)),
      line * (6 + ((5 * knot) % 7)),
      line,
      WOOD[2 + 2 * (knot % 2)],
    );
}
