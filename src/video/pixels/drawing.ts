import { Cache } from '../../core/cache';
import type { Size } from '../../core/geometry';
import { wrap } from '../../core/numbers';
import { CLEAR, type Colour } from '../colour';
import type { Flips, Sprite } from '../sprite';
import { Bitmap } from './bitmap';

export interface Pose extends Flips {
  /** Clockwise, in whole turns, after the flips. The sprite grows to hold it, and keeps its middle. */
  turn?: number;
}

/** Leads from a pixel of a sprite to a place of the drawing. */
export interface Projection extends Size {
  /** Places have fractions, and are in the drawing's own units. */
  xAt(x: number, y: number): number;
  yAt(x: number, y: number): number;
  /** Pixels to a unit. */
  scale: number;
}

const TURN_STEPS = 32;
const MOST_SPRITES = 160;

/** One thing, which gives a sprite of any size and in any pose. Each is made once. */
export abstract class Drawing implements Size {
  private readonly sprites = new Cache<number, Bitmap>(MOST_SPRITES);

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  sprite(width: number = this.width, height: number = this.height, pose: Pose = {}): Bitmap {
    const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
    const step = wrap(Math.round((pose.turn ?? 0) * TURN_STEPS), TURN_STEPS);
    const flips = (pose.mirrored ? 1 : 0) + (pose.upsideDown ? 2 : 0);
    const key = ((4096 * size.width + size.height) * TURN_STEPS + step) * 4 + flips;
    return this.sprites.get(key, () => this.render(this.projection(size, pose, (2 * Math.PI * step) / TURN_STEPS)));
  }

  scaled(scale: number, pose?: Pose): Bitmap {
    return this.sprite(scale * this.width, scale * this.height, pose);
  }

  protected abstract render(projection: Projection): Bitmap;

  private projection(size: Size, { mirrored, upsideDown }: Flips, angle: number): Projection {
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const width = Math.round(Math.abs(cos) * size.width + Math.abs(sin) * size.height);
    const height = Math.round(Math.abs(sin) * size.width + Math.abs(cos) * size.height);
    const across = ((mirrored ? -1 : 1) * this.width) / size.width;
    const down = ((upsideDown ? -1 : 1) * this.height) / size.height;
    return {
      width,
      height,
      scale: Math.sqrt(1 / Math.abs(across * down)),
      xAt: (x, y) => this.width / 2 + across * (cos * (x + 0.5 - width / 2) + sin * (y + 0.5 - height / 2)),
      yAt: (x, y) => this.height / 2 + down * (cos * (y + 0.5 - height / 2) - sin * (x + 0.5 - width / 2)),
    };
  }
}

/** The sprite with a line around it, which makes it a pixel larger on each side. */
export function outlined(sprite: Sprite, colour: Colour): Bitmap {
  const result = new Bitmap(sprite.width + 2, sprite.height + 2);
  for (const x of [0, 2]) result.draw(sprite, x, 1, colour);
  for (const y of [0, 2]) result.draw(sprite, 1, y, colour);
  result.draw(sprite, 1, 1);
  return result;
}

export function recoloured({ width, height, pixels }: Sprite, change: (colour: Colour) => Colour): Bitmap {
  const changed = pixels.map((colour) => (colour === CLEAR ? CLEAR : change(colour)));
  return new Bitmap(width, height, changed);
}
