import type { Point, Rect } from '../../../../../core/geometry';
import { below, createRandom, pick, type Random } from '../../../../../core/random';
import { CLEAR, rgb, type Colour } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { filterOf } from '../../../../../video/pixels/filter';
import type { Ramp } from '../../../../../video/pixels/ramp';
import type { PixelCamera } from '../camera';
import { Sprites } from '../sprites';

/** What a town is built from. */
export interface Materials {
  ground: Ramp;
  roofs: Ramp[];
  walls: Ramp[];
  /** Of the trees, which may also be firs or palms. */
  leaves: (Ramp | 'fir' | 'palm')[];
  hasSnow?: boolean;
  /** Lamps and windows are lit. */
  isDark?: boolean;
}

/** What may fill a plot of land. */
export interface Lot {
  /** In units of the art. A plot may be somewhat wider. */
  width: number;
  /** Two of it in one picture would be noticed. */
  isStriking?: boolean;
  build(site: Site, plot: Rect): void;
}

interface Standing extends Point {
  sprite: Bitmap;
}

export const SHADE = filterOf(rgb(0x101430), 0.36);
/** How far a shadow reaches to the right and towards the back, for each pixel of height. */
const SHADOW_SLANT = 0.3;
const SHADOW_LENGTH = 0.7;

/** A town under construction. The ground is painted at once, and what stands on it at the end, from the back. */
export class Site {
  readonly ground: Bitmap;
  readonly sprites = new Sprites();
  /** Where light falls after dark, and where smoke rises. */
  readonly lamps: Point[] = [];
  readonly chimneys: Point[] = [];
  private readonly standing: Standing[] = [];
  private random: Random;

  constructor(
    readonly camera: PixelCamera,
    readonly materials: Materials,
    seed: number,
  ) {
    this.ground = new Bitmap(camera.size.width, camera.size.height);
    this.random = createRandom(seed);
  }

  px(units: number): number {
    return this.camera.px(units);
  }

  /** What is built from now on does not depend on what was built before. */
  reseed(seed: number): void {
    this.random = createRandom(seed);
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  roll(limit: number): number {
    return below(this.random, limit);
  }

  choose<T>(items: readonly T[]): T {
    return pick(this.random, items);
  }

  somewhereIn({ x, y, width, height }: Rect): Point {
    return { x: x + this.roll(width), y: y + this.roll(height) };
  }

  /** With the middle of its lower edge at `x`, `y`. Returns its top left corner. */
  stand(sprite: Bitmap, x: number, y: number): Point {
    const corner = { x: Math.round(x - sprite.width / 2), y: Math.round(y - sprite.height) };
    this.standing.push({ sprite, ...corner });
    return corner;
  }

  /** Paints over each pixel of an area of the ground for which there is a colour. Places count from its corner. */
  cover({ x, y, width, height }: Rect, colourAt: (x: number, y: number) => Colour): void {
    this.ground.draw(Bitmap.painted(Math.max(0, Math.round(width)), Math.max(0, Math.round(height)), colourAt), x, y);
  }

  /** Raises all that stands, with its shadows. */
  finish(): Bitmap {
    const { ground, standing } = this;
    // Shadows are gathered first, so that two are no darker than one.
    const shadows = new Bitmap(ground.width, ground.height);
    for (const each of standing) this.castShadow(shadows, each);
    ground.draw(shadows, 0, 0, SHADE);
    standing.sort((a, b) => a.y + a.sprite.height - b.y - b.sprite.height);
    for (const { sprite, x, y } of standing) ground.draw(sprite, x, y);
    return ground;
  }

  private castShadow(shadows: Bitmap, { sprite, x, y }: Standing): void {
    const foot = y + sprite.height;
    const longest = this.px(6);
    for (let row = 0; row < sprite.height; row++) {
      const height = sprite.height - row;
      const left = x + 1 + Math.min(longest, SHADOW_SLANT * height);
      const top = foot + 1 - SHADOW_LENGTH * height;
      for (let column = 0; column < sprite.width; column++)
        if (sprite.at(column, row) !== CLEAR) shadows.plot(left + column, top, 0);
    }
  }
}
