import { CLEAR, type Colour } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { outlined } from '../../../../../video/pixels/drawing';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { INK } from '../palette';

/** A box of a vehicle that faces right. */
export interface Slab {
  /** From the tail at 0 to the nose at 1. */
  along: [from: number, to: number];
  /** From the middle line at 0 to the sides at 1. It lies on both sides. */
  aside: [from: number, to: number];
  /** Above its floor, in units of the art. Wheels reach down to -1. */
  up: [from: number, to: number];
  /** A ramp is lit, and a colour is flat. */
  material: Ramp | Colour;
  /** The shares of its length in which it narrows, at the tail and at the nose. */
  taper?: [tail: number, nose: number];
}

export function slab(
  along: Slab['along'],
  aside: Slab['aside'] | number,
  up: Slab['up'],
  material: Slab['material'],
  taper?: Slab['taper'],
): Slab {
  return { along, aside: typeof aside === 'number' ? [0, aside] : aside, up, material, taper };
}

/** In pixels. `rise` is for each unit of height. */
export interface Measure {
  length: number;
  width: number;
  rise: number;
}

/** Whether a place is in a slab. Its edges lie between whole pixels, so it is crisp on a straight street. */
function outlineOf(
  { along, aside, taper = [0, 0] }: Slab,
  { length, width }: Measure,
): (u: number, v: number) => boolean {
  const from = Math.min(length - 1, Math.round(along[0] * length));
  const to = Math.max(from + 1, Math.round(along[1] * length));
  const outer = width / 2 - Math.round(((1 - aside[1]) * width) / 2);
  const inner = aside[0] ? Math.min(outer - 1, width / 2 - Math.round(((1 - aside[0]) * width) / 2)) : 0;
  const [tail, nose] = taper.map((share) => share * (to - from));
  return (u, v) => {
    if (u < from || u >= to || Math.abs(v) < inner) return false;
    const end = Math.max(0, tail && 1 - (u - from) / tail, nose && 1 - (to - u) / nose);
    return Math.abs(v) < outer * (1 - 0.85 * end * end);
  };
}

/**
 * A vehicle at any angle, clockwise from the right, as it is seen from above and from the south. It is built up in layers,
 * each a pixel above the last. The sprite's middle is that of the vehicle, a unit above its floor.
 */
export function solid(slabs: Slab[], measure: Measure, angle: number): Bitmap {
  const { length, width, rise } = measure;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const lift = Math.round(rise);
  const layers = Math.round(rise * Math.max(...slabs.map(({ up }) => up[1])));
  const across = Math.round(Math.abs(cos) * length + Math.abs(sin) * width);
  const down = Math.round(Math.abs(sin) * length + Math.abs(cos) * width);
  const margin = Math.max(2 * lift + 1, layers - lift);
  const sprite = new Bitmap(across, down + 2 * margin);
  const footprints = slabs.map((each) => {
    const contains = outlineOf(each, measure);
    return Bitmap.painted(across, down, (column, row) => {
      const [x, y] = [column + 0.5 - across / 2, row + 0.5 - down / 2];
      return contains(length / 2 + cos * x + sin * y, cos * y - sin * x) ? 0 : CLEAR;
    });
  });
  for (let layer = -lift; layer < layers; layer++) {
    slabs.forEach(({ up, material }, index) => {
      const top = Math.round(up[1] * rise) - 1;
      if (layer > top || layer < Math.min(top, Math.round(up[0] * rise))) return;
      const y = margin + lift - layer;
      if (typeof material === 'number') sprite.draw(footprints[index], 0, y, material);
      else if (layer < top) sprite.draw(footprints[index], 0, y, material[layer < top / 2 - 1 ? 1 : 2]);
      else sprite.draw(litTop(footprints[index], material, up[1] > 2 ? 4 : 3), 0, y);
    });
  }
  return outlined(sprite, INK);
}

/** The edges towards the sun gleam. */
function litTop(footprint: Bitmap, material: Ramp, level: number): Bitmap {
  return Bitmap.painted(footprint.width, footprint.height, (x, y) => {
    if (footprint.at(x, y) < 0) return CLEAR;
    if (footprint.at(x, y - 1) < 0) return material[level + 1];
    return material[footprint.at(x + 1, y) < 0 ? level - 1 : level];
  });
}
