import type { Point, Rect } from '../../core/geometry';
import { wrap } from '../../core/numbers';
import type { Canvas } from '../canvas';
import { CLEAR, type Colour } from '../colour';
import type { Sprite } from '../sprite';
import type { Filter } from './filter';

/** What a shape is filled with. */
export type Paint = Colour | Filter;

/** Pixels to draw on. Places are rounded to whole pixels, and drawing outside it does nothing. */
export class Bitmap implements Sprite {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly pixels = new Int32Array(width * height).fill(CLEAR) as Int32Array,
  ) {}

  /** It shares the canvas's pixels. */
  static of({ bitmap }: Canvas): Bitmap {
    return new Bitmap(bitmap.width, bitmap.height, bitmap.pixels);
  }

  /** For what is made once and kept, since each pixel costs a call. */
  static painted(width: number, height: number, colourAt: (x: number, y: number) => Colour): Bitmap {
    const bitmap = new Bitmap(width, height);
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) bitmap.pixels[y * width + x] = colourAt(x, y);
    return bitmap;
  }

  at(x: number, y: number): Colour {
    return x < 0 || y < 0 || x >= this.width || y >= this.height ? CLEAR : this.pixels[y * this.width + x];
  }

  fill(colour: Colour): void {
    this.pixels.fill(colour);
  }

  plot(x: number, y: number, paint: Paint): void {
    const left = Math.round(x);
    this.span(Math.round(y), left, left + 1, paint);
  }

  rect(x: number, y: number, width: number, height: number, paint: Paint): void {
    const bottom = Math.min(this.height, Math.round(y + height));
    for (let row = Math.max(0, Math.round(y)); row < bottom; row++)
      this.span(row, Math.round(x), Math.round(x + width), paint);
  }

  line(from: Point, to: Point, paint: Paint): void {
    const steps = Math.ceil(Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
    for (let step = 0; step <= steps; step++)
      this.plot(from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps, paint);
  }

  /** Around the point `x`, `y`. With a `rim`, it is a ring of that thickness. */
  ellipse(x: number, y: number, across: number, down: number, paint: Paint, rim = Infinity): void {
    const bottom = Math.min(this.height, y + down);
    for (let row = Math.max(0, Math.round(y - down)); row < bottom; row++) {
      const outer = halfChord(across, down, row + 0.5 - y);
      const inner = halfChord(across - rim, down - rim, row + 0.5 - y);
      this.span(row, Math.round(x - outer), Math.round(x - inner), paint);
      this.span(row, Math.round(x + inner), Math.round(x + outer), paint);
    }
  }

  polygon(corners: Point[], paint: Paint): void {
    const ys = corners.map(({ y }) => y);
    const bottom = Math.min(this.height, Math.max(...ys));
    for (let row = Math.max(0, Math.floor(Math.min(...ys))); row < bottom; row++) {
      const xs = crossings(corners, row + 0.5);
      for (let at = 0; at < xs.length; at += 2) this.span(row, Math.round(xs[at]), Math.round(xs[at + 1]), paint);
    }
  }

  /** With its top left corner at `x`, `y`. With `paint`, only its shape is used, as for a flash or a shadow. */
  draw({ width, height, pixels: source }: Sprite, x: number, y: number, paint?: Paint): void {
    const { pixels } = this;
    const left = Math.round(x) | 0;
    const top = Math.round(y) | 0;
    const first = Math.max(0, -left);
    const columns = Math.min(width, this.width - left);
    const rows = Math.min(height, this.height - top);
    for (let row = Math.max(0, -top); row < rows; row++) {
      let to = (top + row) * this.width + left + first;
      for (let from = row * width + first, end = row * width + columns; from < end; from++, to++) {
        // CLEAR is the only colour below 0.
        if (source[from] < 0) continue;
        if (paint === undefined) pixels[to] = source[from];
        else pixels[to] = typeof paint === 'number' ? paint : paint(pixels[to]);
      }
    }
  }

  drawCentred(sprite: Sprite, x: number, y: number, paint?: Paint): void {
    this.draw(sprite, x - sprite.width / 2, y - sprite.height / 2, paint);
  }

  /**
   * Covers an area with a sprite that repeats, and whose pixel `x`, `y` is in the area's corner. This is the quick way to
   * lay scenery. It copies whole rows, so CLEAR is copied too.
   */
  tile(source: Sprite, x = 0, y = 0, area: Rect = { x: 0, y: 0, width: this.width, height: this.height }): void {
    const [left, top] = [Math.round(area.x), Math.round(area.y)];
    const right = Math.min(this.width, Math.round(area.x + area.width));
    const bottom = Math.min(this.height, Math.round(area.y + area.height));
    if (source.width === this.width && source.height === this.height && !x && !y && !left && !top)
      if (right === this.width) return this.pixels.set(source.pixels.subarray(0, Math.max(0, bottom) * right));
    for (let row = Math.max(0, top); row < bottom; row++) {
      const start = wrap(Math.round(y) + row - top, source.height) * source.width;
      for (let column = Math.max(0, left); column < right;) {
        const offset = wrap(Math.round(x) + column - left, source.width);
        const length = Math.min(source.width - offset, right - column);
        this.pixels.set(source.pixels.subarray(start + offset, start + offset + length), row * this.width + column);
        column += length;
      }
    }
  }

  private span(row: number, left: number, right: number, paint: Paint): void {
    if (row < 0 || row >= this.height) return;
    const { pixels, width } = this;
    const start = row * width + Math.max(0, left);
    const end = row * width + Math.min(width, right);
    if (typeof paint === 'number') for (let at = start; at < end; at++) pixels[at] = paint;
    else for (let at = start; at < end; at++) pixels[at] = paint(pixels[at]);
  }
}

/** Half the width of an ellipse, at this distance from its middle. */
function halfChord(across: number, down: number, distance: number): number {
  return across > 0 && Math.abs(distance) < down ? across * Math.sqrt(1 - (distance / down) ** 2) : 0;
}

/** Where a polygon's edges cross a level line, from the left. */
function crossings(corners: Point[], y: number): number[] {
  const xs: number[] = [];
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length];
    if (from.y <= y !== to.y <= y) xs.push(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y));
  });
  return xs.sort((a, b) => a - b);
}
