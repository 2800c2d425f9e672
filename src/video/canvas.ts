import type { Point, Rect, Size } from '../core/geometry';
import type { ColourMode } from './look';
import { CLEAR, type Colour } from './colour';
import { DOTS_PER_LINE } from './dots';
import type { Art, Flips, Sprite } from './sprite';

interface ArtOptions extends Flips {
  /** The whole shape has this colour. */
  tint?: Colour;
  /** It has no detail that is narrower than a column. */
  isCoarse?: boolean;
}

/** A picture. Places and sizes are in dots, and may have fractions, which are rounded to the pixels that it has. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly bitmap: Sprite;
  /** Pixels to a dot. */
  private readonly across: number;
  private readonly down: number;

  /** `resolution` is the size of a cell in pixels. */
  constructor(
    size: Size,
    readonly resolution: Size,
    background: Colour = CLEAR,
  ) {
    this.width = size.width;
    this.height = size.height;
    this.across = resolution.width;
    this.down = resolution.height / DOTS_PER_LINE;
    const [width, height] = [size.width * this.across, size.height * this.down];
    this.bitmap = { width, height, pixels: new Int32Array(width * height).fill(background) };
  }

  get lines(): number {
    return this.height / DOTS_PER_LINE;
  }

  /** Rounds to whole pixels, for things that must move together. */
  snapX(x: number): number {
    return Math.round(x * this.across) / this.across;
  }

  snapY(y: number): number {
    return Math.round(y * this.down) / this.down;
  }

  fill(colour: Colour): void {
    this.bitmap.pixels.fill(colour);
  }

  /** One that is narrower than a pixel still gets one. */
  rect(x: number, y: number, width: number, height: number, colour: Colour): void {
    if (width <= 0) return;
    const right = Math.round((x + width) * this.across);
    const left = Math.min(right - 1, Math.round(x * this.across));
    const bottom = Math.min(this.bitmap.height, Math.round((y + height) * this.down));
    for (let row = Math.max(0, Math.round(y * this.down)); row < bottom; row++) this.fillRow(row, left, right, colour);
  }

  disc(x: number, y: number, radius: number, colour: Colour): void {
    const { across, down } = this;
    const bottom = Math.min(this.bitmap.height, (y + radius) * down);
    for (let row = Math.max(0, Math.round((y - radius) * down)); row < bottom; row++) {
      const half = Math.sqrt(Math.max(0, radius ** 2 - ((row + 0.5) / down - y) ** 2));
      this.fillRow(row, Math.round((x - half) * across), Math.round((x + half) * across), colour);
    }
  }

  draw(art: Art, { x, y, width, height }: Rect, colours: ColourMode, options: ArtOptions = {}): void {
    const { across, down } = this;
    const grain = options.isCoarse ? across : 1;
    const sprite = art.sprite(Math.round(width * across), Math.round(height * down), colours, options, grain);
    this.paste(sprite, x, y, options.tint);
  }

  /** The pixels must have been made for this resolution, like those of another canvas. */
  paste({ width, height, pixels }: Sprite, x: number, y: number, tint?: Colour): void {
    const { bitmap } = this;
    const left = Math.round(x * this.across);
    const top = Math.round(y * this.down);
    const firstColumn = Math.max(0, -left);
    const columns = Math.min(width, bitmap.width - left);
    const rows = Math.min(height, bitmap.height - top);
    for (let row = Math.max(0, -top); row < rows; row++) {
      const start = (top + row) * bitmap.width + left;
      for (let column = firstColumn; column < columns; column++) {
        const colour = pixels[row * width + column];
        if (colour !== CLEAR) bitmap.pixels[start + column] = tint ?? colour;
      }
    }
  }

  /** Takes over a canvas of the same height, from `x` on and round to its start again. */
  copy({ bitmap: source }: Canvas, x = 0): void {
    const { width, height, pixels } = this.bitmap;
    if (source.width === width && !x) return pixels.set(source.pixels);
    const offset = Math.round(x * this.across);
    const first = Math.min(width, source.width - offset);
    for (let row = 0; row < height; row++) {
      const start = row * source.width;
      pixels.set(source.pixels.subarray(start + offset, start + offset + first), row * width);
      if (first < width) pixels.set(source.pixels.subarray(start, start + width - first), row * width + first);
    }
  }

  clone(): Canvas {
    const clone = new Canvas(this, this.resolution);
    clone.copy(this);
    return clone;
  }

  recolour(change: (colour: Colour, place: Point) => Colour): void {
    const { width, pixels } = this.bitmap;
    pixels.forEach((colour, index) => {
      pixels[index] = change(colour, { x: (index % width) / this.across, y: Math.floor(index / width) / this.down });
    });
  }

  /** The colour of one of its cells, if that has only one. */
  plainColourAt(column: number, line: number): Colour | undefined {
    const { width, pixels } = this.bitmap;
    const { resolution } = this;
    const corner = line * resolution.height * width + column * resolution.width;
    for (let y = 0; y < resolution.height; y++)
      for (let x = 0; x < resolution.width; x++)
        if (pixels[corner + y * width + x] !== pixels[corner]) return undefined;
    return pixels[corner];
  }

  private fillRow(row: number, left: number, right: number, colour: Colour): void {
    const { width, pixels } = this.bitmap;
    const end = row * width + Math.min(width, right);
    for (let at = row * width + Math.max(0, left); at < end; at++) pixels[at] = colour;
  }
}
