import type { Size } from '../core/geometry';
import { FULL_BLOCK, QUADRANTS } from './blocks';
import { CLEAR, distance, type Colour } from './colour';
import type { Frame } from './frame';
import type { Sprite } from './sprite';

/** Pixels, two by two to a cell, so a pixel is twice as high as it is wide. A cell keeps the two colours that matter most. */
export class Canvas implements Sprite {
  readonly pixels: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    background: Colour = CLEAR,
  ) {
    this.pixels = new Int32Array(width * height).fill(background);
  }

  set(x: number, y: number, colour: Colour): void {
    if (x >= 0 && y >= 0 && x < this.width && y < this.height) this.pixels[y * this.width + x] = colour;
  }

  rect(x: number, y: number, width: number, height: number, colour: Colour): void {
    const left = Math.max(0, x);
    const right = Math.min(this.width, x + width);
    const bottom = Math.min(this.height, y + height);
    if (right <= left) return;
    for (let row = Math.max(0, y); row < bottom; row++)
      this.pixels.fill(colour, row * this.width + left, row * this.width + right);
  }

  /** It looks round. `radius` counts rows. */
  disc(x: number, y: number, radius: number, colour: Colour): void {
    for (let row = Math.round(y - radius); row < y + radius; row++) {
      const half = 2 * Math.sqrt(Math.max(0, radius ** 2 - (row + 0.5 - y) ** 2));
      this.rect(Math.round(x - half), row, Math.round(x + half) - Math.round(x - half), 1, colour);
    }
  }

  /** With a tint, the whole shape has that colour. */
  sprite({ width, height, pixels }: Sprite, x: number, y: number, tint?: Colour): void {
    const firstColumn = Math.max(0, -x);
    const columns = Math.min(width, this.width - x);
    const rows = Math.min(height, this.height - y);
    for (let row = Math.max(0, -y); row < rows; row++) {
      const start = (y + row) * this.width + x;
      for (let column = firstColumn; column < columns; column++) {
        const colour = pixels[row * width + column];
        if (colour !== CLEAR) this.pixels[start + column] = tint ?? colour;
      }
    }
  }

  /** Takes over a canvas of the same height, from its column `offset` on and round to its start again. */
  copy(source: Canvas, offset = 0): void {
    if (source.width === this.width && !offset) return this.pixels.set(source.pixels);
    const first = Math.min(this.width, source.width - offset);
    for (let row = 0; row < this.height; row++) {
      const start = row * source.width;
      this.pixels.set(source.pixels.subarray(start + offset, start + offset + first), row * this.width);
      if (first < this.width)
        this.pixels.set(source.pixels.subarray(start, start + this.width - first), row * this.width + first);
    }
  }

  /** Where pixels are CLEAR, the frame's background shows. */
  drawOn(frame: Frame, left: number, top: number): void {
    const { width, pixels } = this;
    const { glyphs, fgs, bgs } = frame;
    // An import is looked up anew at each use, which shows in this loop.
    const [clear, full] = [CLEAR, FULL_BLOCK];
    const firstColumn = Math.max(0, -left);
    const columns = Math.min(width >> 1, frame.width - left);
    const lines = Math.min(this.height >> 1, frame.height - top);
    for (let line = Math.max(0, -top); line < lines; line++) {
      let at = 2 * line * width + 2 * firstColumn;
      let cell = (top + line) * frame.width + left + firstColumn;
      for (let column = firstColumn; column < columns; column++, cell++, at += 2) {
        const a = pixels[at];
        const b = pixels[at + 1];
        const c = pixels[at + width];
        const d = pixels[at + width + 1];
        if (a === b && c === d && a !== clear && c !== clear) {
          // Nearly all cells are one colour above another, so they take a short cut.
          const isInkAbove = a > c;
          glyphs[cell] = a === c ? full : QUADRANTS[isInkAbove ? 0b0011 : 0b1100];
          fgs[cell] = isInkAbove ? a : c;
          bgs[cell] = isInkAbove ? c : a;
        } else if (a !== clear || b !== clear || c !== clear || d !== clear) putQuarters(frame, cell, a, b, c, d);
      }
    }
  }
}

const QUARTERS = new Int32Array(4);

function putQuarters({ glyphs, fgs, bgs }: Frame, cell: number, a: Colour, b: Colour, c: Colour, d: Colour): void {
  QUARTERS[0] = a === CLEAR ? bgs[cell] : a;
  QUARTERS[1] = b === CLEAR ? bgs[cell] : b;
  QUARTERS[2] = c === CLEAR ? bgs[cell] : c;
  QUARTERS[3] = d === CLEAR ? bgs[cell] : d;
  let first = QUARTERS[0];
  let second = first;
  let hasThird = false;
  for (let index = 1; index < 4; index++) {
    if (second === first) second = QUARTERS[index];
    else hasThird ||= QUARTERS[index] !== first && QUARTERS[index] !== second;
  }
  if (hasThird) [first, second] = bestPair();
  // The same two colours always take the same roles, which saves the terminal a change of pen.
  const ink = Math.max(first, second);
  const paper = Math.min(first, second);
  let inked = 0;
  for (let index = 0; index < 4; index++) {
    const colour = QUARTERS[index];
    if (colour === ink || (colour !== paper && distance(colour, ink) <= distance(colour, paper))) inked |= 1 << index;
  }
  glyphs[cell] = QUADRANTS[inked];
  fgs[cell] = ink;
  bgs[cell] = paper;
}

/** The two of the quarters' colours that the others are nearest to. */
function bestPair(): [Colour, Colour] {
  let best: [Colour, Colour] = [QUARTERS[0], QUARTERS[1]];
  let leastError = Infinity;
  for (let first = 0; first < 3; first++) {
    for (let second = first + 1; second < 4; second++) {
      let error = 0;
      for (let index = 0; index < 4; index++) {
        if (index === first || index === second) continue;
        error += Math.min(distance(QUARTERS[index], QUARTERS[first]), distance(QUARTERS[index], QUARTERS[second]));
      }
      if (error >= leastError) continue;
      best = [QUARTERS[first], QUARTERS[second]];
      leastError = error;
    }
  }
  return best;
}

/** A canvas that covers this many cells. */
export function canvasFor({ width, height }: Size, background?: Colour): Canvas {
  return new Canvas(2 * width, 2 * height, background);
}
