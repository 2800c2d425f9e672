import { wrap } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { rampThrough, type Ramp } from '../../../../../video/pixels/ramp';
import { plating } from '../../pixels/art/shapes';
import { clouds, ripple } from '../../pixels/clouds';
import type { StoneName } from '../../pixels/sky/themes';

/** A texture repeats after so many of the art's pixels. */
export const TEXTURE_WIDTH = 256;

export interface Stone {
  body: Ramp;
  /** What covers its surface, and how thickly, in the art's pixels. */
  crust: Ramp;
  crustDepth: number;
  /** What shines within it. */
  veins: Ramp;
  /** It is built, and so has steps and straight edges. */
  isBuilt?: boolean;
  /** The light of a place, from 0 to 1. A vein has its own light, but below 0. */
  texture(x: number, y: number): number;
}

interface Cell {
  /** From its middle, and to its edge, in cells. */
  right: number;
  below: number;
  edge: number;
  luck: number;
}

/** The boulder that a place belongs to. `width` divides the texture's. */
function cellAt(x: number, y: number, width: number, height: number): Cell {
  const across = x / width;
  const down = y / height;
  const cell = { right: 0, below: 0, edge: 0, luck: 0 };
  let nearest = Infinity;
  let second = Infinity;
  for (let row = Math.floor(down) - 1; row <= down + 1; row++)
    for (let column = Math.floor(across) - 1; column <= across + 1; column++) {
      const luck = chance(wrap(column, Math.round(TEXTURE_WIDTH / width)), row);
      const right = across - column - ((97 * luck) % 1);
      const below = down - row - ((1013 * luck) % 1);
      const distance = Math.sqrt(right * right + below * below);
      second = Math.min(second, Math.max(distance, nearest));
      if (distance >= nearest) continue;
      nearest = distance;
      cell.right = right;
      cell.below = below;
      cell.luck = luck;
    }
  cell.edge = second - nearest;
  return cell;
}

function grit(x: number, y: number): number {
  return clouds(x / 4, y / 3, 2, TEXTURE_WIDTH / 4) - 0.5;
}

function patches(x: number, y: number): number {
  return ripple(x / 32, y / 20 + 50, TEXTURE_WIDTH / 32);
}

function rounded({ right, below, edge, luck }: Cell): number {
  return edge < 0.07 ? 0.1 : 0.42 + 0.2 * luck - 0.26 * right - 0.42 * below + Math.min(0, edge - 0.2);
}

/** Great boulders, with rubble among them. */
function boulders(x: number, y: number): number {
  const great = cellAt(x, y + 3 * grit(x, y), TEXTURE_WIDTH / 12, 14);
  return rounded(great.luck < 0.35 && great.edge >= 0.07 ? cellAt(x, y, 8, 6) : great) + 0.26 * grit(x, y);
}

/** Beds of uneven thickness, which have weathered into ledges. */
function strata(x: number, y: number): number {
  const height = y + 22 * ripple(x / 64, y / 70, 4) + 5 * ripple(x / 16, y / 12, 16) + 2 * grit(x, y);
  const bed = (offset: number): number => clouds(x / 64, (height + offset) / 7, 2, 4);
  const { edge, right } = cellAt(x + 6 * grit(x, y), y, 32, 44);
  if (edge < 0.03) return 0.16;
  return Math.max(0.1, 0.24 + 0.5 * bed(0) + 1.3 * (bed(0.7) - bed(-0.7)) - 0.2 * right + 0.14 * grit(x, y));
}

/** Shards with flat faces and bright edges. Those whose luck is below `shining` are veins. */
function shards(shining: number): Stone['texture'] {
  return (x, y) => {
    const { right, below, edge, luck } = cellAt(x + 0.5 * y, y, TEXTURE_WIDTH / 20, 20);
    const face = (right < 0.3 * below ? 0.16 : -0.08) - 0.3 * below;
    if (edge < 0.06) return right + below < 0 ? 0.85 : 0.14;
    return luck < shining ? -Math.max(0.05, 0.5 + 1.5 * face) : 0.3 + 0.26 * luck + face + 0.08 * grit(x, y);
  };
}

function basalt(x: number, y: number): number {
  const cell = cellAt(x, y + 4 * grit(x, y), 16, 13);
  const heat = patches(x, y) - 0.2 - 3.6 * cell.edge;
  return heat > 0 ? -Math.min(1, 0.1 + 1.8 * heat) : rounded(cell) + 0.2 * grit(x, y);
}

function overgrown(x: number, y: number): number {
  const moss = patches(x, y) + 0.7 * grit(x, y) - 0.68;
  const light = boulders(x, y);
  return moss > 0 && light > 0.3 ? -light : light;
}

const SMALL_PLATES = plating(16, 8);

/** Bays of armour, grilles, pipes and lamps. */
function bays(x: number, y: number): number {
  const row = Math.floor(y / 16);
  const along = (x + 16 * (row % 2)) % TEXTURE_WIDTH;
  const kind = chance(Math.floor(along / 32), row);
  const right = along % 32;
  const below = y % 16;
  if (right < 1 || below < 1) return 0.08;
  if (right < 2 || below < 2) return 0.72;
  if (right >= 31 || below >= 15) return 0.28;
  const isInset = right >= 5 && right < 28 && below >= 4 && below < 13;
  if (!isInset) return Math.floor(right) % 26 === 3 && Math.floor(below) % 9 === 3 ? 0.9 : 0.5;
  if (kind < 0.22) return right % 3 < 1 ? 0.56 : 0.14;
  if (kind < 0.48) return right % 11 < 2 ? 0.7 : [0.06, 0.8, 0.5, 0.26][Math.floor(below) % 4];
  if (kind < 0.66) return right % 6 < 4 && right > 6 && below >= 7 && below < 10 ? -1 + 0.3 * (below - 7) : 0.14;
  return 0.5 + SMALL_PLATES(x, y);
}

const PIPE_LIGHTS = [0.05, 0.6, 1, 0.75, 0.5, 0.3, 0.05];

/** Great pipes run over the bays, and shells have torn holes in which the wiring glows. */
function machinery(x: number, y: number): number {
  const below = y % 27;
  const hasPipe = below < PIPE_LIGHTS.length && ripple(Math.floor(x / 16) / 4, Math.floor(y / 27), 4) > 0.42;
  if (hasPipe) return PIPE_LIGHTS[Math.floor(below)] * (x % 16 < 1 ? 0.3 : x % 16 < 3 ? 1.2 : 0.85);
  const damage = ripple(x / 16, y / 12 + 9, TEXTURE_WIDTH / 16) + 0.4 * grit(x, y) - 0.66;
  if (damage > 0.13) return x % 5 < 1 ? 0.3 : y % 4 < 1 ? -0.4 : 0.03;
  const light = bays(x, y);
  return light < 0 ? light : light * Math.min(1, 0.9 - 3.5 * damage);
}

function shades(...hexes: number[]): Ramp {
  return rampThrough(9, ...hexes);
}

function accents(...hexes: number[]): Ramp {
  return rampThrough(5, ...hexes);
}

const DUST = accents(0x645044, 0xb8a080, 0xf0e0c0);
const SAND = accents(0x8c4824, 0xdc9c54, 0xffe0a0);
const SNOW = accents(0x4c84c0, 0xa8d8f8, 0xf4fcff);
const MOSS = accents(0x1c4824, 0x5c9c30, 0xc0e868);

// prettier-ignore
export const STONES: Record<StoneName, Stone> = {
  regolith: { body: shades(0x100c14, 0x44343c, 0x84705c, 0xc0ac88), crust: DUST, crustDepth: 2.5, veins: DUST, texture: boulders },
  sandstone: { body: shades(0x1c0a10, 0x642c20, 0xb06430, 0xe8b068), crust: SAND, crustDepth: 3, veins: SAND, texture: strata },
  ice: { body: shades(0x081430, 0x1c4484, 0x4488c4, 0xa8e0f8), crust: SNOW, crustDepth: 4, veins: SNOW, texture: shards(0) },
  moss: { body: shades(0x0c1014, 0x34403c, 0x68745c, 0xacb490), crust: MOSS, crustDepth: 5, veins: MOSS, texture: overgrown },
  basalt: {
    body: shades(0x0c080c, 0x302830, 0x5c5058, 0x9c8884), crust: accents(0x483840, 0x9c8078, 0xe0c0a0), crustDepth: 2.5,
    veins: accents(0x601410, 0xc83c10, 0xf89828), texture: basalt,
  },
  crystal: {
    body: shades(0x0c0a20, 0x302c64, 0x605ca4, 0xb0b0e0), crust: accents(0x5858a0, 0xa8b0e8, 0xe8f0ff), crustDepth: 2,
    veins: accents(0x104858, 0x289898, 0x90e8d8), texture: shards(0.14),
  },
  fortress: {
    body: shades(0x0c0c18, 0x343c54, 0x68748c, 0xb8c4d4), crust: accents(0x242838, 0x8490a8, 0xe0e8f8), crustDepth: 4,
    veins: accents(0x104858, 0x289898, 0x90e8d8), texture: machinery, isBuilt: true,
  },
};
