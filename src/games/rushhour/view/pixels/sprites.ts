import type { Point, Rect } from '../../../../core/geometry';
import { chance } from '../../../../core/random';
import type { Colour } from '../../../../video/colour';
import { Bitmap, type Paint } from '../../../../video/pixels/bitmap';
import { outlined } from '../../../../video/pixels/drawing';
import { STEPS } from '../../rules/level';
import { INK } from './palette';

/** Sprites that are made when they are first needed. */
export class Sprites<Key = string> {
  private readonly made = new Map<Key, Bitmap>();

  get(key: Key, make: () => Bitmap): Bitmap {
    let sprite = this.made.get(key);
    if (!sprite) this.made.set(key, (sprite = make()));
    return sprite;
  }
}

/** From 0 to 1, and always the same for a place. */
export function speckle(x: number, y: number, salt = 0): number {
  return chance(x + 7919 * y, salt);
}

export function fill(bitmap: Bitmap, { x, y, width, height }: Rect, paint: Paint): void {
  bitmap.rect(x, y, width, height, paint);
}

export function inset({ x, y, width, height }: Rect, across: number, down = across): Rect {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

export function middle({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** A sprite with a dark outline, which `paint` draws from its top left corner. */
export function inked(width: number, height: number, paint: (sprite: Bitmap) => void, ink = INK): Bitmap {
  const sprite = new Bitmap(Math.round(width), Math.round(height));
  paint(sprite);
  return outlined(sprite, ink);
}

/** A square picture of something that points right, turned to a heading. It gets places from the middle. */
export function headed(size: number, heading: number, colourAt: (ahead: number, aside: number) => Colour): Bitmap {
  const step = STEPS[heading];
  const half = (size - 1) / 2;
  return Bitmap.painted(size, size, (x, y) =>
    colourAt((x - half) * step.x + (y - half) * step.y, (y - half) * step.x - (x - half) * step.y),
  );
}

/** Whether a place, as `headed` gives it, lies in an arrow of this size. */
export function isInArrow(size: number, ahead: number, aside: number): boolean {
  const half = (size - 1) / 2;
  return ahead >= 0 ? Math.abs(aside) <= half - ahead : Math.abs(aside) <= size / 6;
}
