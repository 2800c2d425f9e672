import type { Rect, Size } from '../../../core/geometry';
import { range } from '../../../core/numbers';
import { scramble } from '../../../core/random';
import type { Canvas } from '../../../video/canvas';
import type { Colour } from '../../../video/colour';
import { DOTS_PER_LINE } from '../../../video/dots';
import type { Ink } from '../../../video/ink';
import type { ColourMode } from '../../../video/look';
import { Art } from '../../../video/sprite';
import type { Camera } from './camera';

/** From this size of a cell on, landmarks are twice as large. */
const LARGE_CELL = 7;
/** The open ground between two landmarks, in their own dots. */
const GAP = 3;

export interface Landmark extends Size {
  art: Art;
}

export function landmark(picture: string, inks: Record<string, Ink>): Landmark {
  const rows = picture.split(' ');
  return { art: new Art(inks, picture), width: rows[0].length, height: rows.length };
}

/** With a column to spare on either side. */
function isOpenGround(canvas: Canvas, { x, y, width, height }: Rect, ground: Colour): boolean {
  if (x + width >= canvas.width || y + height > canvas.height) return false;
  const lines = range(y / DOTS_PER_LINE, Math.ceil((y + height) / DOTS_PER_LINE) - 1);
  return lines.every((line) =>
    range(x - 1, x + width).every((column) => canvas.plainColourAt(column, line) === ground),
  );
}

function areNear(a: Rect, b: Rect, gap: number): boolean {
  return (
    a.x < b.x + b.width + gap && b.x < a.x + a.width + gap && a.y < b.y + b.height + gap && b.y < a.y + a.height + gap
  );
}

/** On the ground that the streets have left. Each starts at a character's corner and is never squeezed, which keeps it crisp. */
export function paintLandmarks({ canvas, cell }: Camera, landmarks: Landmark[], lawn: Ink, colours: ColourMode): void {
  const scale = cell < LARGE_CELL ? 1 : 2;
  const taken: Rect[] = [];
  for (let y = 0; y < canvas.height; y += DOTS_PER_LINE) {
    for (let x = 1; x < canvas.width; x += 2) {
      const { art, width, height } = landmarks[scramble(x, y) % landmarks.length];
      const rect = { x, y, width: scale * width, height: scale * height };
      if (taken.some((other) => areNear(rect, other, scale * GAP))) continue;
      if (!isOpenGround(canvas, rect, lawn[colours])) continue;
      canvas.draw(art, rect, colours);
      taken.push(rect);
    }
  }
}
