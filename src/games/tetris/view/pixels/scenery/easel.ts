import type { Size } from '../../../../../core/geometry';
import { BLACK, channels, mixed, rgb, shaded, type Colour } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { rampThrough, type Ramp } from '../../../../../video/pixels/ramp';
import type { Mood } from './moods';

/** How near a pixel of a scene is. What moves at one depth passes behind all that is nearer. */
export const SKY = 0,
  FAR = 1,
  NEAR = 2,
  FRONT = 3;

/** Of windows and lanterns, which shine in any light. */
export const LAMPLIGHT = rampThrough(4, 0x884018, 0xe09030, 0xf8d070, 0xfff4c8);

/** A scene while it is painted. It is measured in units, which are pixels in a window of 80 by 24. */
export class Easel implements Size {
  readonly width: number;
  readonly height: number;
  readonly bitmap: Bitmap;
  readonly depths: Uint8Array;
  readonly sky: Ramp;
  readonly water: Ramp;
  /** Of what is painted next. */
  depth = SKY;
  private readonly ramps = new Map<number, Ramp>();

  constructor(
    { width, height }: Size,
    readonly mood: Mood,
    readonly unit: number,
  ) {
    this.width = width;
    this.height = height;
    this.bitmap = new Bitmap(width, height);
    this.depths = new Uint8Array(width * height);
    this.sky = rampThrough(18, ...mood.sky);
    this.water = rampThrough(9, ...mood.water);
  }

  /** The row that lies so many units above the bottom. */
  rowAt(units: number): number {
    return Math.round(this.height - units * this.unit);
  }

  put(x: number, y: number, colour: Colour): void {
    if (colour < 0 || x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    this.bitmap.pixels[y * this.width + x] = colour;
    this.depths[y * this.width + x] = this.depth;
  }

  /** The shades of a material in this scene's light. */
  ramp(hex: number): Ramp {
    if (!this.ramps.has(hex)) this.ramps.set(hex, this.lit(hex));
    return this.ramps.get(hex)!;
  }

  /** The shades of what is so far off that `share` of it is haze. */
  hazy(hex: number, share: number): Ramp {
    const haze = this.sky[12];
    return this.ramp(hex)
      .slice(1, 5)
      .map((colour) => mixed(colour, haze, share));
  }

  private lit(hex: number): Ramp {
    const { light, shade } = this.mood;
    const lamp = channels(rgb(light));
    const [red, green, blue] = channels(rgb(hex)).map((value, index) => Math.round((value * lamp[index]) / 255));
    const base = (red << 16) | (green << 8) | blue;
    const deepest = shaded(shaded(base, rgb(shade), 0.86), BLACK, 0.25);
    return rampThrough(6, deepest, shaded(base, rgb(shade), 0.5), base, shaded(base, rgb(light), 0.42));
  }
}
