import type { Rect } from '../core/geometry';
import { wrap } from '../core/numbers';
import { chance, scramble } from '../core/random';
import type { ColourMode } from './look';
import type { Canvas } from './canvas';
import { BLACK, distance, mixed, type Colour } from './colour';
import { DOTS_PER_LINE } from './dots';
import type { Frame } from './frame';
import type { Ink } from './ink';

/** Smooth noise from 0 to 1, with features about one unit apart. With a period, it repeats along x. */
export function noise(x: number, y: number, salt: number, period = 2 ** 20): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const eased = (share: number): number => share * share * (3 - 2 * share);
  const at = (column: number, row: number): number => chance(wrap(column, period) + 7919 * row, salt);
  const along = (row: number): number => at(left, row) + (at(left + 1, row) - at(left, row)) * eased(x - left);
  return along(top) + (along(top + 1) - along(top)) * eased(y - top);
}

/** Bands of colour from the top of a canvas to its bottom, each on whole lines. Without shades of colour, it is plain. */
export function paintGradient(canvas: Canvas, from: Ink, to: Ink, colours: ColourMode): void {
  const bands = 12;
  for (let y = 0; y < canvas.height; y += DOTS_PER_LINE) {
    const share = Math.floor((bands * y) / canvas.height) / (bands - 1);
    canvas.rect(0, y, canvas.width, DOTS_PER_LINE, colours === 'rgb' ? mixed(from.rgb, to.rgb, share) : from[colours]);
  }
}

/** Stars as characters, where the sky is plain and dark. It starts at the area's corner. `shift` moves them left, in columns. */
export function drawStars(frame: Frame, area: Rect, sky: Canvas, { count, fg, shift = 0 }: StarLayer): void {
  for (let star = 0; star < count; star++) {
    const bits = scramble(star, count + fg);
    const x = Math.floor(wrap((bits >>> 12) / 16 - shift, area.width));
    const y = bits % area.height;
    const colour = sky.plainColourAt(x, y);
    if (colour !== undefined && distance(colour, BLACK) < DARK_ENOUGH) frame.text(area.x + x, area.y + y, '·', { fg });
  }
}

const DARK_ENOUGH = 24_000;

interface StarLayer {
  count: number;
  fg: Colour;
  shift?: number;
}

/** The largest area in the middle of `room` whose width is between two multiples of its height, all in cells. */
export function fitted(room: Rect, narrowest: number, widest: number): Rect {
  const width = Math.min(room.width, Math.round(room.height * widest));
  const height = Math.min(room.height, Math.round(room.width / narrowest));
  return { x: room.x + ((room.width - width) >> 1), y: room.y + ((room.height - height) >> 1), width, height };
}
