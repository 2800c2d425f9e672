// Seats what swims in the water.

import { CLEAR } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { recoloured } from '../../../../video/pixels/drawing';
import { filterOf } from '../../../../video/pixels/filter';
import type { Ramp } from '../../../../video/pixels/ramp';
import { INK } from './palette';

type Variants = WeakMap<object, WeakMap<Bitmap, Bitmap>>;

const wetSprites: Variants = new WeakMap();
const sunkenSprites: Variants = new WeakMap();
const foreparts = new WeakMap<Bitmap, Bitmap>();

function variantOf(variants: Variants, key: object, sprite: Bitmap, make: () => Bitmap): Bitmap {
  if (!variants.has(key)) variants.set(key, new WeakMap());
  const made = variants.get(key)!;
  if (!made.has(sprite)) made.set(sprite, make());
  return made.get(sprite)!;
}

/** Its lowest `draught` lines show dimly through the water, which laps at it. A sprite is always given the same draught. */
export function submerged(sprite: Bitmap, water: Ramp, draught: number): Bitmap {
  return variantOf(wetSprites, water, sprite, () =>
    Bitmap.painted(sprite.width, sprite.height, (x, y) => {
      const colour = sprite.at(x, y);
      const lap = Math.sin((2.1 * x) / draught) + Math.sin((0.8 * x) / draught);
      const depth = y - Math.round(sprite.height - draught + 0.1 * draught * lap);
      if (colour === CLEAR || depth < 0) return colour;
      if (depth === 0) return water[lap > -0.4 ? 8 : 6];
      return water[colour === INK ? 2 : 1];
    }),
  );
}

/** Wholly under water, through which its colours barely show. */
export function sunken(sprite: Bitmap, water: Ramp): Bitmap {
  return variantOf(sunkenSprites, water, sprite, () => {
    const murk = filterOf(water[2], 0.68);
    return recoloured(sprite, (colour) => (colour === INK ? water[3] : murk(colour)));
  });
}

/** Only so many columns of it, at the end that it is heading for. */
export function forepart(sprite: Bitmap, heading: number, length: number): Bitmap {
  if (!foreparts.has(sprite)) {
    const isKept = (x: number): boolean => (heading > 0 ? sprite.width - 1 - x : x) < length;
    foreparts.set(
      sprite,
      Bitmap.painted(sprite.width, sprite.height, (x, y) => (isKept(x) ? sprite.at(x, y) : CLEAR)),
    );
  }
  return foreparts.get(sprite)!;
}
