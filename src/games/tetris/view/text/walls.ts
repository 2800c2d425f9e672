import type { Rect } from '../../../../core/geometry';
import { attribute } from '../../../../video/attributes';
import { BLACK, DARK_GREY, LIGHT_CYAN } from '../../../../video/colour';
import { lineAt } from '../../../../video/dots';
import type { Pane } from '../../../../video/pane';

/** A thin line, so that no square can be taken for a part of it. */
const WALL = attribute(LIGHT_CYAN, BLACK);
const GUIDE = attribute(DARK_GREY, BLACK);

/** Around `well`, which is open at the top. It is emptied, and so are the lines `above` it. */
export function drawWalls(pane: Pane, well: Rect, above: number): void {
  const floor = well.y + well.height;
  pane.fill(' ', GUIDE, { x: well.x - 2, y: well.y - above, width: well.width + 4, height: above + well.height + 1 });
  for (const x of [well.x - 1, well.x + well.width]) pane.fill('║', WALL, { ...well, x, width: 1 });
  pane.text(well.x - 1, floor, `╚${'═'.repeat(well.width)}╝`, WALL);
}

/** A dot for each square, to guide the eye. */
export function drawGuides(pane: Pane, well: Rect, size: number): void {
  // Where squares are a line and a half high, a dot for each pair keeps the spacing even.
  const step = size % 2 ? size : lineAt(size);
  for (let y = step >> 1; y < well.height; y += step)
    for (let x = size >> 1; x < well.width; x += size) pane.put(well.x + x, well.y + y, '·', GUIDE);
}
