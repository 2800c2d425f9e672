import type { Point, Size } from '../core/geometry';
import { range } from '../core/numbers';
import { textWidth } from '../text/width';
import { LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, type Colour } from './colour';
import { DOTS_PER_LINE } from './dots';
import { rowsOf } from './font';
import type { Frame } from './frame';
import { hasHalfBlocks, type Look } from './look';

const LETTER_HEIGHT = 7;

/** The colours of a headline's seven rows. */
export type Shading = Colour[];
export const SUNSET: Shading = [WHITE, WHITE, YELLOW, YELLOW, YELLOW, LIGHT_RED, LIGHT_RED];
export const SPRING: Shading = [WHITE, WHITE, LIGHT_GREEN, LIGHT_GREEN, LIGHT_GREEN, LIGHT_GREEN, LIGHT_GREEN];

/** For screens without half blocks, by whether a cell's upper and lower half are filled. */
const HALVES_IN_ASCII = ' "m#';

/** A text in block letters, as large as it may be within some cells. */
export class Headline {
  /** In cells. */
  readonly size: Size;
  private readonly rows: string[];
  /** Dots to a pixel of the font. In a narrow place, letters are half as wide as they should be. */
  private readonly scale: Point;
  /** Text mode cannot narrow them, so there it falls back on a line of capitals. */
  private readonly capitals?: string;

  constructor(text: string, room: Size, look: Look) {
    const letters = [...text.toUpperCase()].map(rowsOf);
    this.rows = range(0, LETTER_HEIGHT - 1).map((row) => letters.map((letter) => letter[row]).join('.'));
    const { length } = this.rows[0];
    const y = Math.max(1, Math.floor(Math.min(room.width / length, (DOTS_PER_LINE * room.height) / LETTER_HEIGHT)));
    this.scale = { x: length > room.width ? 0.5 : y, y };
    this.size = { width: Math.ceil(length * this.scale.x), height: Math.ceil((LETTER_HEIGHT * y) / DOTS_PER_LINE) };
    if (look.kind !== 'text' || length <= room.width) return;
    this.capitals = [...text.toUpperCase()].join(' ');
    this.size = { width: textWidth(this.capitals), height: 1 };
  }

  /** Centred on the column `middle`. It is drawn on the backgrounds that are there. */
  draw(frame: Frame, middle: number, top: number, shading: Shading = SUNSET): void {
    const corner = { x: Math.floor(middle - this.size.width / 2), y: top };
    if (this.capitals) frame.text(corner.x, top, this.capitals, { fg: shading[LETTER_HEIGHT >> 1] });
    else if (frame.look.kind === 'text') this.write(frame, corner, shading);
    else if (frame.look.kind === 'pixels') this.emboss(frame, corner, shading);
    else this.paint(frame, corner, shading);
  }

  private emboss(frame: Frame, corner: Point, shading: Shading): void {
    const lettering = (require('./pixels/lettering') as typeof import('./pixels/lettering')).lettering;
    const canvas = frame.canvasFor(this.size);
    canvas.paste(lettering(this.rows, shading, canvas.bitmap), 0, 0);
    frame.addLayer(canvas, corner.x, corner.y);
  }

  private paint(frame: Frame, corner: Point, shading: Shading): void {
    const canvas = frame.canvasFor(this.size);
    const { x: across, y: down } = this.scale;
    this.rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++)
        if (row[x] === '#') canvas.rect(x * across, y * down, across, down, shading[y]);
    });
    frame.addLayer(canvas, corner.x, corner.y);
  }

  /** A line has one colour, because a CGA has no bright background for a second. */
  private write(frame: Frame, corner: Point, shading: Shading): void {
    const { scale, size, rows } = this;
    const hasWholeCells = scale.y % DOTS_PER_LINE === 0;
    const glyphs = hasHalfBlocks(frame.look) || hasWholeCells ? ' ▀▄█' : HALVES_IN_ASCII;
    for (let line = 0; line < size.height; line++) {
      const [upper, lower] = [0, 1].map((half) => Math.floor((DOTS_PER_LINE * line + half) / scale.y));
      for (let column = 0; column < size.width; column++) {
        const x = Math.floor(column / scale.x);
        const halves = Number(rows[upper][x] === '#') + 2 * Number(rows[lower]?.[x] === '#');
        if (halves) frame.put(corner.x + column, corner.y + line, glyphs.charCodeAt(halves), shading[upper]);
      }
    }
  }
}
