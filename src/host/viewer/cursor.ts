import type { Point, Rect, Size } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { BLACK, WHITE } from '../../video/colour';
import { DOTS_PER_LINE, lineAt } from '../../video/dots';
import type { Frame } from '../../video/frame';
import type { Viewport } from './viewport';

/** In dots. */
const ARM = 1.5,
  THICKNESS = 0.25;

/** The cells of an area that are within so many dots of a point. */
function cellsAround({ x, y }: Point, reach: number, { width, height }: Size): Rect {
  const [left, right] = [x - reach, x + reach].map((dot) => clamp(Math.floor(dot), 0, width - 1));
  const [top, bottom] = [y - reach, y + reach].map((dot) => clamp(lineAt(dot), 0, height - 1));
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Four arms that point at the map's pixel. */
function paintCrosshair(frame: Frame, area: Rect, viewport: Viewport): void {
  const middle = viewport.middleOf(viewport.cursor);
  const gap = viewport.zoom / 2 + THICKNESS;
  const cells = cellsAround(middle, gap + ARM + THICKNESS, area);
  const canvas = frame.canvasFor(cells);
  const [x, y] = [middle.x - cells.x, middle.y - DOTS_PER_LINE * cells.y];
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
  frame.addLayer(canvas, area.x + cells.x, area.y + cells.y);
}

export function drawCursor(frame: Frame, area: Rect, viewport: Viewport): void {
  if (frame.look.kind === 'pixels') return paintCrosshair(frame, area, viewport);
  const dot = viewport.dotOf(viewport.cursor);
  const row = area.y + clamp(lineAt(dot.y), 0, area.height - 1);
  frame.text(dot.x - 1, row, '►', { fg: BLACK, bg: WHITE });
  frame.text(dot.x + 1, row, '◄', { fg: BLACK, bg: WHITE });
}
