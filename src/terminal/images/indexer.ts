import type { Rect, Size } from '../../core/geometry';
import { range } from '../../core/numbers';
import { distance, type Colour } from '../../video/colour';
import type { Sprite } from '../../video/sprite';

/** A picture whose pixels are places in a list of colours. */
export interface Indexed extends Size {
  indices: Int32Array;
  colours: Colour[];
}

const SLOT_BITS = 11;

/** Gives parts of pictures a palette. Its result is good until the next call. */
export class Indexer {
  private indices = new Int32Array(0);
  /** These two stand in front of a Map, which would be the larger part of a frame's cost. */
  private readonly slotColours = new Int32Array(1 << SLOT_BITS);
  private readonly slotIndices = new Int32Array(1 << SLOT_BITS);

  index({ pixels, width: stride }: Sprite, { x, y, width, height }: Rect, mostColours: number): Indexed {
    if (this.indices.length < width * height) this.indices = new Int32Array(width * height);
    const { indices, slotColours, slotIndices } = this;
    const known = new Map<Colour, number>();
    slotColours.fill(-1);
    for (let row = 0, to = 0; row < height; row++) {
      for (let from = (y + row) * stride + x, end = from + width; from < end; from++) {
        const colour = pixels[from];
        const slot = Math.imul(colour, 0x9e3779b1) >>> (32 - SLOT_BITS);
        if (slotColours[slot] !== colour) {
          if (!known.has(colour)) known.set(colour, known.size);
          slotColours[slot] = colour;
          slotIndices[slot] = known.get(colour)!;
        }
        indices[to++] = slotIndices[slot];
      }
    }
    const indexed = { width, height, indices: indices.subarray(0, width * height), colours: [...known.keys()] };
    return known.size > mostColours ? reduced(indexed, mostColours) : indexed;
  }
}

/** Keeps those colours that would be missed most, by their area and their distance from the ones kept so far. */
function reduced(picture: Indexed, mostColours: number): Indexed {
  const { indices, colours } = picture;
  const counts = new Int32Array(colours.length);
  for (let at = 0; at < indices.length; at++) counts[indices[at]]++;
  const errors = new Float64Array(colours.length).fill(2 ** 24);
  const standIns = new Int32Array(colours.length);
  const kept = range(0, mostColours - 1).map((place) => {
    let worst = 0;
    for (let each = 1; each < colours.length; each++)
      if (counts[each] * errors[each] > counts[worst] * errors[worst]) worst = each;
    for (let each = 0; each < colours.length; each++) {
      const error = distance(colours[each], colours[worst]);
      if (error >= errors[each]) continue;
      errors[each] = error;
      standIns[each] = place;
    }
    return colours[worst];
  });
  for (let at = 0; at < indices.length; at++) indices[at] = standIns[indices[at]];
  return { ...picture, colours: kept };
}
