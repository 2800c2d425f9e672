// The boxes beside a well are slim cases of metal, which rest on brackets.

import type { Rect } from '../../../../core/geometry';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { outlined } from '../../../../video/pixels/drawing';
import { PixelArt } from '../../../../video/pixels/pixel-art';
import type { Box } from '../column';
import { INK, LACQUER, METALS } from './frames';
import { GEMS } from './gems';
import { rectInPixels } from './shaft';

const MOULDING = 3;
/** By seat. Its upright is on the right. */
const BRACKETS = METALS.map(
  ([, d, m, l, w]) =>
    new PixelArt(
      { d, m, l, w },
      `wlllllllllllllllm .md.....lm.....lm ..lm...l..m....lm ...llm.l.wm.ll.lm .....llm...l..mlm .......llm.lw.mlm
       .........lm..m.lm ..........lm...lm ...........lm..lm ............lm.lm ............lm.lm .............lmlm
       .............lmlm ..............wlm ..............lmd ...............d.`,
    ),
);
const STUDS = [GEMS.Z, GEMS.J].map(
  (gem, seat) =>
    new PixelArt(
      { k: INK, l: METALS[seat][4], m: METALS[seat][2], w: gem[5], g: gem[3], d: gem[1] },
      '.kkkk. klllmk klwgmk klgdmk kmmmmk .kkkk.',
    ),
);

/** With its moulding. */
function caseOf(box: Box): Rect {
  const { x, y, width, height } = rectInPixels(box);
  return { x, y: y + 3, width, height: height - 6 };
}

function paintCase(bitmap: Bitmap, box: Box): void {
  const { x, y, width, height } = caseOf(box);
  const metal = METALS[box.seat ?? 0];
  bitmap.rect(x - 1, y - 1, width + 2, height + 2, INK);
  bitmap.rect(x, y, width, height, metal[1]);
  bitmap.rect(x, y, width - 1, height - 1, metal[4]);
  bitmap.rect(x + 1, y + 1, width - 2, height - 2, metal[2]);
  bitmap.rect(x + 2, y + 2, width - 4, height - 4, INK);
  bitmap.rect(x + MOULDING, y + MOULDING, width - 2 * MOULDING, height - 2 * MOULDING, LACQUER);
  const stud = STUDS[box.seat ?? 0].scaled(1);
  for (const left of [x - 1, x + width - 5]) for (const top of [y - 1, y + height - 5]) bitmap.draw(stud, left, top);
}

/** Below a box, on the side of the well. */
function paintBracket(bitmap: Bitmap, box: Box, scale: number): void {
  const { x, y, width, height } = caseOf(box);
  const art = BRACKETS[box.seat ?? 0].scaled(scale);
  const isLeft = x < bitmap.width / 2;
  const facing = Bitmap.painted(art.width, art.height, (at, row) => art.at(isLeft ? at : art.width - 1 - at, row));
  bitmap.draw(outlined(facing, INK), isLeft ? x + width - art.width : x - 2, y + height);
}

/** The lowest box on each wall gets a bracket. `walls` are the outer edges of the building. */
export function paintCabinets(bitmap: Bitmap, boxes: Box[], walls: number[], scale: number): void {
  for (const box of boxes) {
    const { x, width } = caseOf(box);
    const isLowest = !boxes.some(
      (other) => other.y > box.y && other.x < box.x + box.width && box.x < other.x + other.width,
    );
    if (isLowest && x + width >= walls[0] - MOULDING && x <= walls[1] + MOULDING) paintBracket(bitmap, box, scale);
  }
  for (const box of boxes) paintCase(bitmap, box);
}
