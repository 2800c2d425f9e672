import type { Rect } from '../../../../core/geometry';
import { attribute } from '../../../../video/attributes';
import { BLACK, DARK_GREY, GREY } from '../../../../video/colour';
import { lineAt } from '../../../../video/dots';
import type { Pane } from '../../../../video/pane';

const STONE = attribute(BLACK, GREY, 'inverse');
const GUIDE = attribute(DARK_GREY, BLACK);

/** Around `well`, which is open at the top. It is emptied, and so are the lines `above` it. */
export function drawWalls(pane: Pane, well: Rect, above: number): void {
  const floor = well.y + well.height;
  pane.fill(' ', GUIDE, { x: well.x - 2, y: well.y - above, width: well.width + 4, height: above + well.height + 1 });
  for (const x of [well.x - 1, well.x + well.width]) pane.fill('║', STONE, { ...well, x, width: 1 });
  pane.text(well.x - 1, floor, `╙${'─'.repeat(well.width)}╜`, STONE);
}

/** A dot for each square, to guide the eye. */
export function drawGuides(pane: Pane, well: Rect, size: number): void {
  // Where squares are a line and a half high, a dot for each pair keeps the spacing even.
  const step = size % 2 ? size : lineAt(size);
  for (let y = step >> 1; y < well.height; y += step)
    for (let x = size >> 1; x < well.width; x += size) pane.put(well.x + x, well.y + y, '·', GUIDE);
}
