import { wrap } from '../../../../core/numbers';
import type { Bitmap, Paint } from '../../../../video/pixels/bitmap';
import type { Pose } from '../../../../video/pixels/drawing';
import { PIXEL } from '../../rules/world';
import type { Figure, Scale } from './figure';
import { SHADE } from './palette';

/** What one frame is drawn on, and when. */
export interface Easel extends Scale {
  bitmap: Bitmap;
  tick: number;
  isCalm: boolean;
}

const MIRRORED: Pose = { mirrored: true };

/** Where a position in the world is in the picture. */
export function pixelsAcross({ across }: Scale, x: number): number {
  return Math.round((x * across) / PIXEL);
}

/** Where things stand in a row whose middle is at this height. */
export function footOf({ down }: Scale, middle: number): number {
  return Math.round(middle + 6 * down);
}

export function spriteOf(scale: Scale, figure: Figure, heading = 1): Bitmap {
  return figure.at(scale, heading < 0 ? MIRRORED : undefined);
}

/** With the middle of its lower edge at `x`, `foot`. */
export function stand(bitmap: Bitmap, sprite: Bitmap, x: number, foot: number, paint?: Paint): void {
  bitmap.draw(sprite, x - sprite.width / 2, foot - sprite.height, paint);
}

/** Stands a figure in a pool of its own shadow. */
export function plant(bitmap: Bitmap, scale: Scale, figure: Figure, x: number, foot: number, heading = 1): void {
  const sprite = spriteOf(scale, figure, heading);
  bitmap.ellipse(x + 1.5 * scale.across, foot - scale.down, sprite.width / 2, 2.2 * scale.down, SHADE);
  stand(bitmap, sprite, x, foot);
}

/** The picture of a cycle that is due after so many steps. */
export function frameOf<Picture>(pictures: Picture[], steps: number): Picture {
  return pictures[wrap(Math.floor(steps), pictures.length)];
}

/** The thickness of a fine line. */
export function hairOf({ down }: Scale): number {
  return Math.max(1, Math.floor(down));
}
