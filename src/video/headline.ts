import type { Point, Size } from '../core/geometry';
import { range } from '../core/numbers';
import { LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, type Colour } from './colour';
import { DOTS_PER_LINE } from './dots';
import { FONT_SHEETS } from './font-art';
import type { Frame } from './frame';

/** For each sheet its letters, and its rows cut up by letter. */
const SHEETS = FONT_SHEETS.map(([letters, sheet]) => ({
  letters,
  rows: sheet.split('\n').map((row) => row.trim().split(' ')),
}));

/** One that the font lacks is a space. */
function rowsOf(letter: string): string[] {
  const sheet = SHEETS.find(({ letters }) => letters.includes(letter));
  return sheet ? sheet.rows.map((row) => row[sheet.letters.indexOf(letter)]) : rowsOf(' ');
}

const LETTER_HEIGHT = 7;

/** The colours of a headline's seven rows. */
export type Shading = Colour[];
export const SUNSET: Shading = [WHITE, WHITE, YELLOW, YELLOW, YELLOW, LIGHT_RED, LIGHT_RED];
export const SPRING: Shading = [WHITE, WHITE, LIGHT_GREEN, LIGHT_GREEN, LIGHT_GREEN, LIGHT_GREEN, LIGHT_GREEN];

/** A text in block letters, as large as it may be within some cells. */
export class Headline {
  /** In cells. */
  readonly size: Size;
  private readonly rows: string[];
  /** Dots to a pixel of the font. In a narrow place, letters are half as wide as they should be. */
  private readonly scale: Point;

  constructor(text: string, room: Size) {
    const letters = [...text.toUpperCase()].map(rowsOf);
    this.rows = range(0, LETTER_HEIGHT - 1).map((row) => letters.map((letter) => letter[row]).join('.'));
    const { length } = this.rows[0];
    const y = Math.max(1, Math.floor(Math.min(room.width / length, (DOTS_PER_LINE * room.height) / LETTER_HEIGHT)));
    this.scale = { x: length > room.width ? 0.5 : y, y };
    this.size = { width: Math.ceil(length * this.scale.x), height: Math.ceil((LETTER_HEIGHT * y) / DOTS_PER_LINE) };
  }

  /** Centred on the column `middle`. It is drawn on the backgrounds that are there. */
  draw(frame: Frame, middle: number, top: number, shading: Shading = SUNSET): void {
    const canvas = frame.canvasFor(this.size);
    const { x: across, y: down } = this.scale;
    this.rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++)
        if (row[x] === '#') canvas.rect(x * across, y * down, across, down, shading[y]);
    });
    frame.addLayer(canvas, Math.floor(middle - this.size.width / 2), top);
  }
}
