import { clamp, wrap } from '../../../../../core/numbers';
import { PHASES, SHADES } from './palette';
import { SPAN, cobbleAt, pebbleAt, rollAt, swell, type Cobble } from './relief';

/** Added to a shade that is in a material's second ramp. */
export const ACCENT = SHADES;

/** The shade of a material at a place. */
export type Pattern = (x: number, y: number) => number;

/** The level 0.66 is a ramp's own colour. */
function shade(level: number): number {
  return clamp(Math.round(level * SHADES), 0, SHADES - 1);
}

/** A stone's light: dark in its joints, and bright or dim on its bevel. */
function carved({ edge, facing, rise, roll }: Cobble, joint: number, bevel: number): number {
  if (edge < joint) return -0.3;
  const tilt = Math.max(0, 1 - (edge - joint) / bevel);
  return 0.24 * tilt * facing + 0.13 * rise + 0.13 * (roll - 0.5);
}

function grit(x: number, y: number): number {
  return swell(x, y, 2, 2, 1);
}

const soil: Pattern = (x, y) => {
  const pebble = pebbleAt(x, y, 32, 4.4, 0.4) ?? pebbleAt(x, y, 10, 1.9, 0.06);
  if (pebble !== undefined) return pebble < 0 ? shade(0.36) : ACCENT + shade(0.36 + 0.4 * pebble);
  const bent = y + 22 * swell(x, y, 64, 40, 2) + SPAN;
  const band = swell(x, bent, 160, 8, 3);
  const clods = carved(cobbleAt(x, bent, 10, 8, 4), 0.5, 2) * clamp(0.45 + 0.6 * swell(x, y, 20, 10, 5), 0.3, 0.6);
  return shade(0.68 + 0.2 * band + clods + 0.03 * grit(x, y));
};

const rock: Pattern = (x, y) => {
  const stone = cobbleAt(x + 3 * swell(x, y, 8, 8, 6), y + 3 * swell(x, y, 8, 8, 7), 16, 10, 8);
  return shade(0.62 + carved(stone, 0.6, 2.6) + 0.08 * grit(x, y));
};

const granite: Pattern = (x, y) => {
  const speck = grit(x, y);
  const level = 0.6 + carved(cobbleAt(x, y, 20, 16, 9, 0.42), 0.7, 2.4);
  return shade(level + (Math.abs(speck) > 0.27 ? 0.36 * speck : 0));
};

const gravel: Pattern = (x, y) => shade(0.64 + 1.1 * carved(cobbleAt(x, y, 5, 4, 10), 0.35, 1.5));

/** Lumps of two sizes, the large ones in clusters. */
const nuggets: Pattern = (x, y) => {
  const large = cobbleAt(x + 3 * swell(x, y, 5, 5, 32), y, 10, 8, 11, 1);
  const lump = large.roll > 0.3 ? large : cobbleAt(x, y, 4, 4, 33);
  const isGlint = lump.rise > 0.2 && lump.roll > 0.5 && lump.edge > 1;
  if (large.edge < 0.55) return shade(0.3);
  return shade(isGlint ? 1 : 0.68 + 1.15 * carved(lump, 0.3, 2.6) + 0.25 * lump.rise);
};

const veined: Pattern = (x, y) => {
  const lump = cobbleAt(x, y, 8, 8, 12);
  if (lump.roll < 0.4 || lump.edge < 0.6) return shade(0.5 + carved(lump, 0.6, 2) + 0.08 * grit(x, y));
  return ACCENT + shade(0.66 + carved(lump, 0, 2.5) + 0.4 * lump.rise);
};

function facets(width: number, height: number, contrast: number): Pattern {
  return (x, y) => {
    const { edge, facing, roll, rise } = cobbleAt(x + y, y, width, height, 13, 1);
    if (edge < 0.6) return shade(0.62 + contrast * (facing > 0 ? 0.75 : -0.5));
    return shade(0.6 + contrast * (0.55 * (roll - 0.5) + 0.3 * facing * Math.min(1, 2 / edge) + 0.3 * rise));
  };
}

const ripples: Pattern = (x, y) => {
  const pebble = pebbleAt(x, y, 20, 2.2, 0.12);
  if (pebble !== undefined) return pebble < 0 ? shade(0.5) : ACCENT + shade(0.5 + 0.4 * pebble);
  const layer = swell(x, y + 26 * swell(x, y, 80, 64, 38) + SPAN, 160, 10, 39);
  const dune = wrap(y + 14 * swell(x, y, 32, 32, 14) + 3 * swell(x, y, 8, 8, 15), 10) / 10;
  const grain = rollAt(Math.floor(x), Math.floor(y), 16);
  const speck = grain < 0.05 ? -0.14 : 0.12 * Number(grain > 0.94);
  return shade(0.72 + 0.2 * layer - 0.11 * dune + 0.1 * grit(x, y) + speck);
};

const murkStoneAt = (x: number, y: number): Cobble => cobbleAt(x + 3 * swell(x, y, 8, 8, 30), y, 10, 8, 29);

/** Packed clods, so that ground that has not been seen is never taken for a cave. */
const murk: Pattern = (x, y) => {
  return shade(0.62 + 0.16 * swell(x, y, 40, 20, 31) + 0.8 * carved(murkStoneAt(x, y), 0.55, 2.2));
};

const drifts: Pattern = (x, y) => {
  const { rise, edge } = cobbleAt(x, y, 10, 5, 17);
  return shade(0.7 + 0.3 * rise - (edge < 0.6 ? 0.16 : 0) + 0.08 * grit(x, y));
};

/** Diamonds that lean this way and that, each with four faces, in dark rock. */
const shards: Pattern = (x, y) => {
  const [left, top] = [Math.floor(x / 8), Math.floor(y / 8)];
  for (let row = top + 1; row >= top - 1; row--) {
    for (let column = left - 1; column <= left + 1; column++) {
      const roll = rollAt(column, row, 18, SPAN / 8, SPAN / 8);
      const up = 8 * row + 2 + 4 * ((roll * 31) % 1) - y;
      const aside = x - 8 * column - 2 - 4 * (row & 1) - 0.7 * (((roll * 97) % 1) - 0.5) * up;
      const inside = 3.6 + 2.4 * roll - Math.abs(aside) - 0.66 * Math.abs(up);
      if (inside < 0) continue;
      if (inside < 0.9) return shade(0.16);
      return shade(0.46 + 0.3 * Number(aside < 0) + 0.2 * Number(up > 0));
    }
  }
  return ACCENT + shade(0.42 + 0.2 * grit(x, y));
};

/** Rows of blocks, of which every other one is shifted by so many units. */
function masonry(width: number, height: number, shift: number, contrast: number): Pattern {
  return (x, y) => {
    const row = Math.floor(y / height);
    const along = x + (row % 2) * shift;
    const [across, down] = [along % width, y % height];
    const roll = rollAt(Math.floor(along / width), row, 19, SPAN / width) - 0.5;
    if (across >= width - 1 || down >= height - 1) return shade(0.62 - 0.34 * contrast);
    const bevel = across < 1 || down < 1 ? 0.15 : -0.1 * Number(across >= width - 2 || down >= height - 2);
    return shade(0.62 + contrast * (bevel + 0.16 * roll + 0.09 * grit(x, y)));
  };
}

const GLYPHS = [
  '######.....#####.##..#.##....#######',
  '..##...#..#.#.##.##.##.#.#..#...##..',
  '#....###..##.####..####.##..###....#',
  '.####.#....##.##.#.####...##..######',
];
const ashlar = masonry(16, 16, 0, 1.3);

/** A block to each tile, and a sign cut into some. */
const temple: Pattern = (x, y) => {
  const glyph = GLYPHS.at(Math.floor(2 * GLYPHS.length * rollAt(x >> 4, y >> 4, 20)));
  const isCut = (column: number, row: number): boolean =>
    column >= 0 && column < 6 && glyph?.[6 * row + column] === '#';
  const [column, row] = [(x & 15) - 5, (y & 15) - 5];
  if (isCut(column, row)) return ACCENT + shade(0.7);
  return isCut(column, row + 1) ? shade(0.35) : ashlar(x, y);
};

/** Smooth, with faint upright folds, so that nobody takes it for ground. */
const cave: Pattern = (x, y) => {
  const fold = swell(x + 9 * swell(x, y, 20, 20, 21) + SPAN, y, 10, 64, 22);
  return shade(0.64 + 0.36 * fold + 0.09 * Number(Math.abs(fold - 0.1) < 0.04) + 0.05 * grit(x, y));
};

/** A liquid's shade is a phase, through which the palette cycles. */
const waves: Pattern = (x, y) => {
  const level = swell(x, y, 32, 8, 25) + 0.4 * swell(x, y, 16, 4, 26);
  return wrap(Math.floor(1.1 * PHASES * level), PHASES);
};

/** Streaks of heat that wind along. */
const magma: Pattern = (x, y) => {
  const heat = 20 * swell(x, y + 12 * swell(x, y, 16, 16, 34) + SPAN, 32, 16, 37);
  return wrap(Math.floor(heat), PHASES);
};

/** Rafts of cooled rock float on it, red at their rims. */
const crusted: Pattern = (x, y) => {
  const raft = cobbleAt(x + 4 * swell(x, y, 8, 8, 34), y + 4 * swell(x, y, 8, 8, 35), 16, 10, 36);
  const inside = raft.edge - 1.2 - 3.5 * swell(x, y, 40, 32, 40);
  if (raft.roll < 0.62 || inside < 0 || raft.edge < 0.6) return magma(x, y);
  return ACCENT + shade(Math.max(0.68 - 0.24 * inside, 0.2 + 0.22 * raft.rise + 0.14 * grit(x, y)));
};

export const PATTERNS = {
  soil,
  rock,
  granite,
  gravel,
  nuggets,
  veined,
  ripples,
  drifts,
  shards,
  temple,
  cave,
  murk,
  veil: (x: number, y: number): number => shade(murkStoneAt(x, y).roll),
  coal: facets(8, 5, 0.5),
  crystal: facets(8, 16, 0.6),
  ice: facets(20, 20, 0.32),
  bricks: masonry(8, 4, 4, 1),
  slabs: masonry(16, 8, 8, 0.8),
  planks: masonry(80, 8, 37, 0.45),
  waves,
  magma,
  crusted,
  roughness: (x: number, y: number): number => shade(0.5 + 0.7 * swell(x, y, 8, 8, 27) + 0.45 * swell(x, y, 4, 4, 28)),
} satisfies Record<string, Pattern>;

const UNKNOWN = 255;

/** A pattern at one scale. Each pixel is worked out when it is first asked for. */
export class Texture {
  private readonly size: number;
  private readonly shades: Uint8Array;

  constructor(
    private readonly pattern: Pattern,
    private readonly scale: number,
  ) {
    this.size = Math.round(SPAN * scale);
    this.shades = new Uint8Array(this.size * this.size).fill(UNKNOWN);
  }

  at(x: number, y: number): number {
    const { size, shades, scale } = this;
    const column = wrap(x, size);
    const row = wrap(y, size);
    const index = row * size + column;
    if (shades[index] === UNKNOWN) shades[index] = this.pattern(column / scale, row / scale);
    return shades[index];
  }
}
