import { clamp, wrap } from '../../../../../core/numbers';
import { PHASES, SHADES } from './palette';
import { SPAN, cobbleAt, rollAt, swell, type Cobble } from './relief';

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

/** Soft beds and crumbs, with nothing in them that could be taken for a stone. */
function bedded(level: number, crumbs: number): Pattern {
  return (x, y) => {
    const bent = y + 20 * swell(x, y, 64, 40, 2) + 3 * swell(x, y, 8, 8, 15) + SPAN;
    const bed = wrap(bent, 10) / 10;
    const ledge = clamp(0.5 + 2.4 * swell(x, bent, 20, 10, 5), 0, 1) * (bed > 0.86 ? -0.1 : 0.07 * (0.6 - bed));
    const clod = cobbleAt(x, y, 5, 4, 4);
    const crumb = clod.roll > 0.62 ? 0.3 * clod.rise - 0.05 * Number(clod.edge < 0.6 && clod.facing < 0) : 0;
    return shade(level + 0.13 * swell(x, bent, 160, 10, 3) + ledge + crumbs * crumb + 0.05 * grit(x, y));
  };
}

const rock: Pattern = (x, y) => {
  const stone = cobbleAt(x + 3 * swell(x, y, 8, 8, 6), y + 3 * swell(x, y, 8, 8, 7), 16, 10, 8);
  return shade(0.6 + 0.7 * carved(stone, 0.6, 2.6) + 0.06 * grit(x, y));
};

const granite: Pattern = (x, y) => {
  return shade(0.58 + 0.8 * carved(cobbleAt(x, y, 16, 10, 9, 0.42), 0.7, 2.4) + 0.06 * grit(x, y));
};

const gravel: Pattern = (x, y) => shade(0.6 + 0.7 * carved(cobbleAt(x, y, 5, 4, 10), 0.35, 1.5));

/** Lumps of two sizes, the large ones in clusters. */
const nuggets: Pattern = (x, y) => {
  const large = cobbleAt(x + 3 * swell(x, y, 5, 5, 32), y, 10, 8, 11, 1);
  const lump = large.roll > 0.3 ? large : cobbleAt(x, y, 4, 4, 33);
  const isGlint = lump.rise > 0.2 && lump.roll > 0.5 && lump.edge > 1;
  if (large.edge < 0.55) return shade(0.3);
  return shade(isGlint ? 1 : 0.68 + 1.15 * carved(lump, 0.3, 2.6) + 0.25 * lump.rise);
};

/** Rock with rusty veins that wind through it. */
const veined: Pattern = (x, y) => {
  const vein = wrap(y + x / 2 + 9 * swell(x, y, 10, 10, 12), 8);
  if (vein < 2.2) return ACCENT + shade(0.74 - 0.1 * vein);
  return vein < 3.2 ? shade(0.34) : rock(x, y);
};

/** Rock that small crystals have grown over. */
const crusted: Pattern = (x, y) => {
  const { edge, roll, rise } = cobbleAt(x + y, y, 5, 5, 18, 1);
  if (roll < 0.35) return rock(x, y);
  return ACCENT + shade(edge < 0.5 ? 0.34 : 0.66 + 0.16 * Math.sign(rise));
};

function facets(width: number, height: number, contrast: number): Pattern {
  return (x, y) => {
    const { edge, facing, roll, rise } = cobbleAt(x + y, y, width, height, 13, 1);
    if (edge < 0.6) return shade(0.62 + contrast * (facing > 0 ? 0.75 : -0.5));
    return shade(0.6 + contrast * (0.55 * (roll - 0.5) + 0.3 * facing * Math.min(1, 2 / edge) + 0.3 * rise));
  };
}

const drifts: Pattern = (x, y) => {
  const { rise, edge } = cobbleAt(x, y, 10, 5, 17);
  return shade(0.7 + 0.3 * rise - (edge < 0.6 ? 0.16 : 0) + 0.08 * grit(x, y));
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
    return shade(0.62 + contrast * (bevel + 0.16 * roll + 0.12 * grit(x, y)));
  };
}

const GLYPHS = [
  '######.....#####.##..#.##....#######',
  '..##...#..#.#.##.##.##.#.#..#...##..',
  '#....###..##.####..####.##..###....#',
  '.####.#....##.##.#.####...##..######',
];
const ashlar = masonry(16, 16, 0, 0.9);

/** A block to each tile, and a sign cut into some. */
const temple: Pattern = (x, y) => {
  const glyph = GLYPHS.at(Math.floor(2 * GLYPHS.length * rollAt(x >> 4, y >> 4, 20)));
  const isCut = (column: number, row: number): boolean =>
    column >= 0 && column < 6 && glyph?.[6 * row + column] === '#';
  const [column, row] = [(x & 15) - 5, (y & 15) - 5];
  if (isCut(column, row)) return ACCENT + shade(0.7);
  return isCut(column, row + 1) ? shade(0.35) : ashlar(x, y);
};

/** Smooth, with faint upright folds, so that nobody takes it for ground when a lamp is on it. */
const cave: Pattern = (x, y) => {
  const fold = swell(x + 9 * swell(x, y, 20, 20, 21) + SPAN, y, 8, 32, 22);
  return shade(0.62 + 0.15 * fold + 0.05 * grit(x, y));
};

/** A liquid's shade is a phase, through which the palette cycles. */
const waves: Pattern = (x, y) => {
  const level = swell(x, y, 40, 5, 25) + 0.4 * swell(x, y, 16, 4, 26);
  return wrap(Math.floor(1.1 * PHASES * level), PHASES);
};

export const PATTERNS = {
  soil: bedded(0.62, 1),
  rock,
  granite,
  gravel,
  nuggets,
  veined,
  crusted,
  ripples: bedded(0.62, 0.45),
  drifts,
  temple,
  cave,
  coal: facets(8, 8, 0.55),
  crystal: facets(8, 16, 0.6),
  ice: facets(16, 10, 0.3),
  bricks: masonry(16, 8, 8, 0.85),
  slabs: masonry(16, 8, 8, 0.6),
  planks: masonry(80, 8, 37, 0.45),
  waves,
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
