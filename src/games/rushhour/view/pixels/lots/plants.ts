import { range } from '../../../../../core/numbers';
import { CLEAR } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { outlined } from '../../../../../video/pixels/drawing';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { LEAVES, NEEDLES, SNOW, WOOD, shade } from '../palette';
import { inked, speckle } from '../sprites';
import type { Site } from '../town/site';

const VARIANTS = 3;
const CLUMPS = 7;
const FRONDS = 8;

/** A heap of round clumps, each lit from the top left. */
function crown(radius: number, leaves: Ramp, variant: number): Bitmap {
  const clumps = range(0, CLUMPS).map((clump) => {
    const angle = (2 * Math.PI * (clump + speckle(clump, variant) / 2)) / CLUMPS + variant;
    const away = clump < CLUMPS ? 0.52 : 0.1;
    const size = 0.42 + 0.12 * speckle(clump, variant, 1);
    return { x: away * Math.cos(angle), y: away * Math.sin(angle), size };
  });
  clumps.sort((a, b) => a.y - b.y);
  return Bitmap.painted(2 * radius, 2 * radius, (column, row) => {
    const [x, y] = [(column + 0.5) / radius - 1, (row + 0.5) / radius - 1];
    const clump = clumps.find((each) => (x - each.x) ** 2 + (y - each.y) ** 2 < each.size ** 2);
    if (!clump) return CLEAR;
    const onClump = (0.5 * (x - clump.x) + 0.85 * (y - clump.y)) / clump.size;
    const foliage = speckle((column + (row % 2)) >> 1, row, variant) - 0.5;
    return shade(leaves, Math.max(1, 3.3 - 1.1 * onClump - 0.6 * x - 0.7 * y + 1.2 * foliage));
  });
}

function leafTree(radius: number, leaves: Ramp, variant: number): Bitmap {
  const trunk = Math.max(1, Math.round(radius / 4));
  const paint = (sprite: Bitmap): void => {
    sprite.rect(radius - trunk / 2, radius, trunk, 2 * radius, WOOD[2]);
    sprite.draw(crown(radius, leaves, variant), 0, 0);
  };
  return inked(2 * radius, 2.35 * radius, paint, leaves[0]);
}

function fir(radius: number, hasSnow: boolean, variant: number): Bitmap {
  const height = Math.round(2.4 * radius);
  const tiers = radius > 7 ? 4 : 3;
  const sprite = Bitmap.painted(2 * radius - 1, height + 1, (column, row) => {
    const x = column - radius + 1;
    if (row === height) return x ? CLEAR : WOOD[2];
    const tier = Math.floor((row * tiers) / height);
    const down = (row * tiers) / height - tier;
    const half = (radius * (0.55 * tier + 1.35 * down + 0.15)) / (0.55 * tiers + 0.85);
    if (Math.abs(x) > half) return CLEAR;
    const side = x / (half + 1);
    const rough = speckle(column, row >> 1, variant);
    const isSnowy = hasSnow && (down > 0.2 || !tier) && down + 0.4 * rough + 0.3 * side < 0.85;
    if (isSnowy) return SNOW[side < 0.2 ? 5 : 2];
    return shade(NEEDLES, Math.max(1, 1.4 + 2 * down - 1.6 * side + rough));
  });
  return outlined(sprite, NEEDLES[0]);
}

function palm(radius: number, variant: number): Bitmap {
  const top = { x: radius + 1, y: 0.75 * radius };
  const thick = Math.max(1, Math.round(radius / 4.5));
  const paint = (sprite: Bitmap): void => {
    for (let y = Math.round(top.y); y < sprite.height; y++) {
      const lean = (variant - 0.8) * 0.4 * radius * ((y - top.y) / (sprite.height - top.y)) ** 0.6;
      sprite.rect(top.x + lean - thick / 2, y, thick, 1, WOOD[3 + (y % 2)]);
    }
    for (const frond of range(0, FRONDS - 1)) {
      const angle = (2 * Math.PI * (frond + variant / 3)) / FRONDS;
      for (let out = 0; out <= 1; out += 0.5 / radius) {
        const x = top.x + (radius + 0.5) * out * Math.cos(angle) - 0.5;
        const y = top.y + radius * out * (0.72 * Math.sin(angle) - 0.5 + 0.62 * out);
        sprite.rect(x, y, 1, 1 + thick * Math.sin(Math.PI * out), LEAVES[2]);
        sprite.plot(x, y, LEAVES[Math.cos(angle) + Math.sin(angle) < 0.3 ? 5 : 4]);
      }
    }
  };
  return inked(2 * radius + 3, 2.35 * radius, paint, LEAVES[0]);
}

/** With its foot at `x`, `y`. Its radius is in units of the art, and it is about 2.4 times as high. */
export function plantTree(site: Site, x: number, y: number, units = 5 + site.roll(3)): void {
  const { leaves, hasSnow = false } = site.materials;
  const [kind, variant, radius] = [site.roll(leaves.length), site.roll(VARIANTS), site.px(units)];
  const sprite = site.sprites.get(`tree ${kind} ${variant} ${radius}`, () => {
    const species = leaves[kind];
    if (species === 'fir') return fir(radius, hasSnow, variant);
    return species === 'palm' ? palm(radius, variant) : leafTree(radius, species, variant);
  });
  site.stand(sprite, x, y);
}

export function bush(site: Site): Bitmap {
  const kind = site.roll(site.materials.leaves.length);
  const species = site.materials.leaves[kind];
  const leaves = site.materials.hasSnow ? SNOW : typeof species === 'string' ? LEAVES : species;
  const radius = site.px(2 + site.roll(2));
  return site.sprites.get(`bush ${kind} ${radius}`, () => outlined(crown(radius, leaves, 1), leaves[0]));
}

/** A clipped one, from left to right. */
export function hedge(site: Site, length: number): Bitmap {
  const height = site.px(3);
  return Bitmap.painted(Math.max(1, Math.round(length)), height + 1, (x, y) => {
    const rough = speckle(x, y, length);
    if (!y && rough < 0.3) return CLEAR;
    if (site.materials.hasSnow && y < height / 2) return SNOW[5];
    return shade(LEAVES, y === height ? 0 : 3.4 - (3 * y) / height + 1.3 * rough);
  });
}
