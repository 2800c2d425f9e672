import type { Size } from '../core/geometry';
import { QUADRANTS } from './blocks';
import { CLEAR, distance, type Colour } from './colour';
import type { Frame } from './frame';
import type { Sprite } from './sprite';

export interface SpriteOptions {
  mirrored?: boolean;
  upsideDown?: boolean;
  /** Draws the whole shape in one colour. */
  tint?: Colour;
}

/** Pixels, two to a line. With `perColumn` 2 they are quadrants, and a cell keeps the two colours that matter most. */
export class Canvas implements Size {
  readonly pixels: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly perColumn: 1 | 2 = 1,
  ) {
    this.pixels = new Int32Array(width * height);
  }

  set(x: number, y: number, colour: Colour): void {
    if (x >= 0 && y >= 0 && x < this.width && y < this.height) this.pixels[y * this.width + x] = colour;
  }

  rect(x: number, y: number, width: number, height: number, colour: Colour): void {
    const left = Math.max(0, x),
      right = Math.min(this.width, x + width);
    if (right <= left) return;
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++) {
      this.pixels.fill(colour, row * this.width + left, row * this.width + right);
    }
  }

  sprite(sprite: Sprite, x: number, y: number, { mirrored, upsideDown, tint }: SpriteOptions = {}): void {
    const { width, height, pixels } = sprite;
    if (x >= this.width || x + width <= 0) return;
    for (let row = 0; row < height; row++) {
      const start = (upsideDown ? height - 1 - row : row) * width;
      for (let column = 0; column < width; column++) {
        const colour = pixels[start + (mirrored ? width - 1 - column : column)];
        if (colour !== CLEAR) this.set(x + column, y + row, tint ?? colour);
      }
    }
  }

  /** Cells whose pixels are all CLEAR keep what the frame has there. */
  drawOn(frame: Frame, left: number, top: number): void {
    const { width, pixels, perColumn } = this;
    for (let y = 0; y < this.height; y += 2) {
      for (let x = 0, column = left; x < width; x += perColumn, column++) {
        const at = y * width + x,
          beside = at + perColumn - 1;
        const a = pixels[at],
          b = pixels[beside],
          c = pixels[at + width],
          d = pixels[beside + width];
        if (a !== b || a !== c || a !== d) putQuarters(frame, column, top + y / 2, a, b, c, d);
        else if (a !== CLEAR) frame.put(column, top + y / 2, QUADRANTS[15], a, a);
      }
    }
  }
}

function putQuarters(frame: Frame, x: number, y: number, a: Colour, b: Colour, c: Colour, d: Colour): void {
  const ink = a !== CLEAR ? a : b !== CLEAR ? b : c !== CLEAR ? c : d;
  // An outline says more than a second colour, so what is see-through wins the background.
  const paper = a === CLEAR || b === CLEAR || c === CLEAR || d === CLEAR ? CLEAR : d !== ink ? d : c !== ink ? c : b;
  const quarters =
    inked(a, ink, paper) + 2 * inked(b, ink, paper) + 4 * inked(c, ink, paper) + 8 * inked(d, ink, paper);
  frame.put(x, y, QUADRANTS[quarters], ink, paper);
}

function inked(pixel: Colour, ink: Colour, paper: Colour): number {
  if (pixel === paper) return 0;
  return pixel === ink || paper === CLEAR || distance(pixel, ink) <= distance(pixel, paper) ? 1 : 0;
}

const canvases = new Map<string, Canvas>();

/** A canvas filled with one colour. Its memory is used again by the next call, so that frames make no garbage. */
export function scratchCanvas(width: number, height: number, background: Colour, perColumn: 1 | 2 = 1): Canvas {
  const key = `${width} ${height} ${perColumn}`;
  if (canvases.size > 8) canvases.clear();
  if (!canvases.has(key)) canvases.set(key, new Canvas(width, height, perColumn));
  const canvas = canvases.get(key)!;
  canvas.pixels.fill(background);
  return canvas;
}
