import { chance } from '../../../../core/random';

// Noise from a table. Scenery asks for it a million times, which is too often for the one that hashes.

const SIDE = 256;
const LATTICE = Float32Array.from({ length: SIDE * SIDE }, (_, at) => chance(at, 11));

/** From 0 to 1, with features one unit apart. It repeats along x after `period`, which is a power of two. */
export function ripple(x: number, y: number, period = SIDE): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = (x - left) * (x - left) * (3 - 2 * (x - left));
  const down = (y - top) * (y - top) * (3 - 2 * (y - top));
  const mask = (period - 1) & (SIDE - 1);
  const upper = (top & (SIDE - 1)) * SIDE;
  const lower = ((top + 1) & (SIDE - 1)) * SIDE;
  const first = left & mask;
  const second = (left + 1) & mask;
  const above = LATTICE[upper + first] + (LATTICE[upper + second] - LATTICE[upper + first]) * across;
  const below = LATTICE[lower + first] + (LATTICE[lower + second] - LATTICE[lower + first]) * across;
  return above + (below - above) * down;
}

/** Ripples on ripples, each half as large as the one before. */
export function clouds(x: number, y: number, octaves: number, period = SIDE): number {
  let total = 0;
  let weights = 0;
  for (let octave = 0, weight = 1; octave < octaves; octave++, weight *= 0.52) {
    const fineness = 1 << octave;
    total += weight * ripple(x * fineness + 0.37 * octave, y * fineness + 17.3 * octave, period * fineness);
    weights += weight;
  }
  return total / weights;
}
