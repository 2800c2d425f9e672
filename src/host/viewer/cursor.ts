import type { Rect } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { BLACK, WHITE } from '../../video/colour';
import { lineAt } from '../../video/dots';
import type { Frame } from '../../video/frame';
import type { Viewport } from './viewport';

/** In dots. */
const ARM = 1.5,
  THICKNESS = 0.25;

/** Four arms that point at the map's pixel. */
function paintCrosshair(frame: Frame, area: Rect, viewport: Viewport): void {
  const canvas = frame.canvasFor(area);
  const { x, y } = viewport.middleOf(viewport.cursor);
  const gap = viewport.zoom / 2 + THICKNESS;
  for (const [colour, rim] of [
    [BLACK, THICKNESS],
    [WHITE, 0],
  ]) {
    const [length, breadth] = [ARM + 2 * rim, THICKNESS + 2 * rim];
    for (const start of [-gap - ARM - rim, gap - rim]) {
      canvas.rect(x + start, y - breadth / 2, length, breadth, colour);
      canvas.rect(x - breadth / 2, y + start, breadth, length, colour);
    }
  }
  frame.addLayer(canvas, area.x, area.y);
}

export function drawCursor(frame: Frame, area: Rect, viewport: Viewport): void {
  if (frame.look.kind === 'pixels') return paintCrosshair(frame, area, viewport);
  const dot = viewport.dotOf(viewport.cursor);
  const row = area.y + clamp(lineAt(dot.y), 0, area.height - 1);
  frame.text(dot.x - 1, row, '►', { fg: BLACK, bg: WHITE });
  frame.text(dot.x + 1, row, '◄', { fg: BLACK, bg: WHITE });
}
