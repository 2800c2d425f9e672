import type { Rect, Size } from '../../core/geometry';
import { range } from '../../core/numbers';
import { distance, type Colour } from '../../video/colour';
import type { Sprite } from '../../video/sprite';

/** A picture whose pixels are places in a list of colours. */
export interface Indexed extends Size {
  indices: Int32Array;
  colours: Colour[];
}

/** As many as a hash has values once 20 of its bits are shifted out. */
const SLOTS = 4096;

/** Gives parts of pictures a palette. Its result is good until the next call. */
export class Indexer {
  private indices = new Int32Array(0);
  /** These two stand in front of a Map, which would be the larger part of a frame's cost. */
  private readonly slotColours = new Int32Array(SLOTS);
  private readonly slotIndices = new Int32Array(SLOTS);

  index({ pixels, width: stride }: Sprite, { x, y, width, height }: Rect, mostColours: number): Indexed {
    if (this.indices.length < width * height) this.indices = new Int32Array(width * height);
    const known = new Map<Colour, number>();
    this.slotColours.fill(-1);
    for (let row = 0; row < height; row++) this.indexRow(pixels, (y + row) * stride + x, row * width, width, known);
    const indexed = { width, height, indices: this.indices.subarray(0, width * height), colours: [...known.keys()] };
    return known.size > mostColours ? reduced(indexed, mostColours) : indexed;
  }

  private indexRow(pixels: Int32Array, from: number, to: number, width: number, known: Map<Colour, number>): void {
    const { indices, slotColours, slotIndices } = this;
    // Each `| 0` keeps the places integers for the compiler.
    for (let source = from | 0, target = to | 0, end = (from + width) | 0; source < end; source++, target++) {
      const colour = pixels[source];
      const slot = Math.imul(colour, 0x5bd1e995) >>> 20;
      if (slotColours[slot] !== colour) {
        if (!known.has(colour)) known.set(colour, known.size);
        slotColours[slot] = colour;
        slotIndices[slot] = known.get(colour)!;
      }
      indices[target] = slotIndices[slot];
    }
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
