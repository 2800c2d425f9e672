import type { Bitmap } from '../../../../video/pixels/bitmap';
import { boxSize } from '../../rules/pieces';
import { previewSquares, type Box } from '../column';
import { jewel } from './jewels';
import { rectInPixels } from './shaft';

/** The pieces in a hold or a queue, with squares of at most `largest` pixels. */
export function drawPreviews(bitmap: Bitmap, box: Box, largest: number): void {
  const { pieces = [], seat } = box;
  const { x, y, width, height } = rectInPixels(box);
  // The title takes the top line, and the frame most of the bottom one.
  const pitch = (height - 15) / pieces.length;
  const square =
    pieces.length > 1 ? Math.min(largest, Math.floor((pitch - 4) / 2)) : Math.min(largest, (pitch - 1) >> 1);
  pieces.forEach((kind, index) => {
    if (!kind) return;
    const left = x + (width - square * boxSize(kind)) / 2;
    const top = y + 9 + pitch * (index + 0.5) - square * (kind === 'I' ? 0.5 : 1);
    const sprite = jewel(square, kind, seat, true);
    for (const each of previewSquares(kind)) bitmap.draw(sprite, left + square * each.x, top + square * each.y);
  });
}
