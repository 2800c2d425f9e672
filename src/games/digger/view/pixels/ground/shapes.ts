import { eased } from './relief';

// A patch is the square between the middles of four cells. A mask has a bit for each of them, in reading order.

export const ALL_CORNERS = 15;
const SHARPNESS = 0.75;

/** The outline of the cells in a mask, by pixel of a patch. */
export interface Shape {
  /** Pixels from the outline, and below 0 outside it. */
  depth: Float32Array;
  /** How much the outline faces the light there, and how much it faces up, from -1 to 1. */
  facing: Float32Array;
  upward: Float32Array;
}

/** What fills out the corner of a cell that stands alone, or hollows out that of a lone gap. */
function cornerGain(mask: number, across: number, down: number): number {
  let gain = 0;
  for (let corner = 0; corner < 4; corner++) {
    const own = (mask >> corner) & 1;
    if (((mask >> (corner ^ 1)) & 1) === own || ((mask >> (corner ^ 2)) & 1) === own) continue;
    const x = corner & 1 ? across : 1 - across;
    const y = corner & 2 ? down : 1 - down;
    gain += (own ? 1 : -0.6) * (Math.min(x, y) - x * y);
  }
  return gain;
}

/** By mask. With a `squareness` of 0 steps become slopes, and with 1 each cell keeps its shape but for round corners. */
export function shapesFor(cell: number, squareness: number): Shape[] {
  const bent = (share: number): number => share + squareness * (eased(share) - share);
  const steepness = 1 + squareness / 2;
  return Array.from({ length: ALL_CORNERS + 1 }, (_, mask) => {
    const fieldAt = (x: number, y: number): number => {
      const across = bent(x / cell);
      const down = bent(y / cell);
      const upper = (mask & 1 ? 1 - across : 0) + (mask & 2 ? across : 0);
      const lower = (mask & 4 ? 1 - across : 0) + (mask & 8 ? across : 0);
      return upper + (lower - upper) * down + SHARPNESS * squareness * cornerGain(mask, across, down);
    };
    const [depth, facing, upward] = [0, 1, 2].map(() => new Float32Array(cell * cell));
    // It is sampled at the corners of the pixels.
    const side = cell + 1;
    const field = new Float32Array(side * side).map((_, at) => fieldAt(at % side, Math.floor(at / side)));
    for (let index = 0; index < cell * cell; index++) {
      const upper = index + Math.floor(index / cell);
      const lower = upper + side;
      const across = field[upper + 1] + field[lower + 1] - field[upper] - field[lower];
      const down = field[lower] + field[lower + 1] - field[upper] - field[upper + 1];
      const length = Math.max(1e-4, Math.sqrt(across * across + down * down));
      const middle = (field[upper] + field[upper + 1] + field[lower] + field[lower + 1]) / 4;
      depth[index] = ((middle - 0.5) * cell) / steepness;
      facing[index] = (0.5 * across + 0.87 * down) / length;
      upward[index] = down / length;
    }
    return { depth, facing, upward };
  });
}
