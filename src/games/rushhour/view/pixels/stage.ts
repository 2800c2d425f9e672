import type { Rect } from '../../../../core/geometry';
import type { Look } from '../../../../video/look';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import type { Filter } from '../../../../video/pixels/filter';
import type { RushState } from '../../rules/state';
import type { PixelCamera } from './camera';
import type { Sprites } from './sprites';
import type { Town } from './town/town';

/** What is drawn on, and the sprites that have been made for its camera. */
export interface Easel {
  bitmap: Bitmap;
  camera: PixelCamera;
  sprites: Sprites;
}

/** What one picture of a game is drawn from. */
export interface Stage extends Easel {
  town: Town;
  look: Look;
  state: RushState;
  /** For what only decorates. It stands still in a calm look. */
  time: number;
}

/** Light or shadow in a sprite's shape, around `x`, `y`. It starts from the bare town, so that two make no new colour. */
export function wash({ bitmap, town }: Stage, shape: Bitmap, x: number, y: number, filter: Filter): void {
  const left = Math.round(x - shape.width / 2);
  const top = Math.round(y - shape.height / 2);
  const [first, last] = [Math.max(0, -left), Math.min(shape.width, bitmap.width - left)];
  const rows = Math.min(shape.height, bitmap.height - top);
  const [target, source, mask] = [bitmap.pixels, town.bitmap.pixels, shape.pixels];
  for (let row = Math.max(0, -top); row < rows; row++) {
    const [from, to] = [row * shape.width, (top + row) * bitmap.width + left];
    for (let column = first; column < last; column++)
      if (mask[from + column] >= 0) target[to + column] = filter(source[to + column]);
  }
}

/** Brings back a part of the bare town. */
export function restore({ bitmap, town }: Stage, area: Rect): void {
  bitmap.tile(town.bitmap, area.x, area.y, area);
}

/** A filter that gives only the shades of a ramp, by how light a colour is. It adds few colours to a picture. */
export function glowOf(shades: readonly number[]): Filter {
  return (colour) => shades[Math.min(shades.length - 1, (5 * (((colour >> 16) & 255) + ((colour >> 8) & 255))) >> 9)];
}
