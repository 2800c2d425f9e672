import type { Rect } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { BLACK, type Colour } from '../../../video/colour';
import { DOTS_PER_LINE } from '../../../video/dots';
import type { Frame } from '../../../video/frame';

/** In dots. */
const DASH = 1.5;

/** A line around some dots of the frame, as far as they lie in the window. */
export function drawOutline(frame: Frame, window: Rect, dots: Rect, colour: Colour): void {
  if (frame.look.kind === 'pixels') paintOutline(frame, window, dots, colour);
  else writeOutline(frame, window, dots, colour);
}

function paintOutline(frame: Frame, window: Rect, dots: Rect, colour: Colour): void {
  const canvas = frame.canvasFor(window);
  const thickness = 2 / frame.look.resolution.width;
  const left = dots.x - window.x;
  const top = dots.y - DOTS_PER_LINE * window.y;
  const right = left + dots.width;
  const bottom = top + dots.height;
  const colourOf = (along: number): Colour => (Math.floor(along / DASH) % 3 === 2 ? BLACK : colour);
  for (let x = Math.max(0, left); x < Math.min(canvas.width, right); x += thickness / 2)
    for (const y of [top, bottom - thickness]) canvas.rect(x, y, thickness / 2, thickness, colourOf(x));
  for (let y = Math.max(0, top); y < Math.min(canvas.height, bottom); y += thickness / 2)
    for (const x of [left, right - thickness]) canvas.rect(x, y, thickness, thickness / 2, colourOf(y));
  frame.addLayer(canvas, window.x, window.y);
}

/** It runs outside of the cells, and so hides nothing of what is selected, except where the frame has no room for that. */
function writeOutline(frame: Frame, window: Rect, dots: Rect, fg: Colour): void {
  const first = Math.max(0, window.x - 1);
  const last = Math.min(frame.width - 1, window.x + window.width);
  const left = Math.round(dots.x) - Number(Math.round(dots.x) !== first);
  const right = Math.round(dots.x + dots.width) - Number(Math.round(dots.x + dots.width) === last + 1);
  // The third line from the bottom is an editor's status line, unless the level reaches into it.
  const lowestLine = clamp(window.y + window.height - 1, frame.height - 4, frame.height - 3);
  const lineBelow = Math.ceil((dots.y + dots.height) / DOTS_PER_LINE);
  const top = clamp(Math.floor(dots.y / DOTS_PER_LINE) - 1, 1, lowestLine - 1);
  const bottom = clamp(lineBelow, top + 1, lowestLine);
  const writeLine = (y: number, [start, middle, end]: string): void => {
    for (let x = Math.max(left, first); x <= Math.min(right, last); x++) {
      const glyph = x === left ? start : x === right ? end : middle;
      if (glyph !== ' ') frame.text(x, y, glyph, { fg, bg: BLACK });
    }
  };
  writeLine(top, '╔═╗');
  for (let y = top + 1; y < bottom; y++) writeLine(y, '║ ║');
  // Without a line of its own, the lower edge is only its corners.
  writeLine(bottom, lineBelow > lowestLine ? '╚ ╝' : '╚═╝');
}
