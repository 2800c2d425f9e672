import type { Size } from '../../../../../core/geometry';
import { clamp, range } from '../../../../../core/numbers';
import { scramble } from '../../../../../core/random';
import { CLEAR, rgb, shaded } from '../../../../../video/colour';
import { noise } from '../../../../../video/paint';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { Model } from '../../../../../video/pixels/model';
import { ball, box } from '../../../../../video/pixels/parts';
import { rampThrough, shadeAt } from '../../../../../video/pixels/ramp';
import type { Mood } from '../../moods';
import { treeOf } from '../art/plants';
import { climateOf, hazed } from './climates';

/** In units. A layer repeats after this width. */
const WIDTH = 480;
export const RANGE_HEIGHT = 84;
const ROWS = 5;
const WOODS_HEIGHT = 136;

/** The air, with the sun, or the moon and the stars. */
export function paintAir(mood: Mood, { width, height }: Size, scale: number): Bitmap {
  const { isNight, sunAt } = climateOf(mood);
  const ramp = rampThrough(14, mood.zenith, mood.horizon, shaded(mood.horizon, rgb(mood.sun), 0.6));
  const sun = { x: sunAt * width, y: Math.max(20 * scale, height / 2 - 62 * scale), radius: 9 * scale };
  const air = Bitmap.painted(width, height, (x, y) => {
    const halo = Math.max(0, 1 - Math.sqrt((x - sun.x) ** 2 + (y - sun.y) ** 2) / (5 * sun.radius));
    return shadeAt(ramp, Math.min(0.62, (1.05 * y) / height) + 0.6 * halo * halo, x, y, 0.7);
  });
  for (const star of isNight ? range(1, width / 4) : []) {
    const place = scramble(star, 3);
    air.plot(place % width, ((place >>> 12) % height) * 0.45, star % 4 ? ramp[9] : rgb(mood.sun));
  }
  air.ellipse(sun.x, sun.y, sun.radius, sun.radius, rgb(mood.sun));
  if (!isNight) return air;
  for (const [x, y, size] of [
    [-3, -2, 2.4],
    [3, 3, 1.8],
    [3, -4, 1.2],
    [-2, 5, 1],
  ])
    air.ellipse(sun.x + x * scale, sun.y + y * scale, size * scale, size * scale, ramp[13]);
  return air;
}

export function cloudsOf({ horizon, zenith, sun }: Mood): Model[] {
  const ramp = rampThrough(5, shaded(horizon, rgb(zenith), 0.5), horizon, shaded(horizon, rgb(sun), 0.85));
  return [64, 40, 52].map((width) => {
    const puffs = range(0, 8).map((puff) => {
      const share = (((puff * 4) % 9) + 1) / 10;
      const radius = 2 + (width / 9) * Math.sin(Math.PI * share) * (0.6 + (scramble(puff, width) % 5) / 10);
      return ball(share * width, 17 - radius * (puff < 5 ? 0.9 : 0.3), 1.4 * radius, radius, ramp, { light: 0.2 });
    });
    return new Model(width, 19, [puffs, box(0, 18, width, 9, CLEAR)], { outline: false });
  });
}

/** Sharp noise from 0 to 1, with so many crests in a layer's width. */
function crags(x: number, crests: number, salt: number): number {
  const place = (x * crests) / WIDTH;
  const left = Math.floor(place);
  const heightAt = (column: number): number => 0.55 * (column & 1) + 0.45 * noise(column, 0, salt, crests);
  return heightAt(left) + (heightAt(left + 1) - heightAt(left)) * (place - left);
}

/** Far mountains, whose feet are lost in the haze. */
export function paintRange(mood: Mood, scale: number): Bitmap {
  const { peaks, caps, capColour } = climateOf(mood);
  const rock = rampThrough(6, shaded(hazed(mood, 0.5), rgb(mood.zenith), 0.3), hazed(mood, 0.75), hazed(mood, 1));
  const cap = rampThrough(3, shaded(capColour, rgb(hazed(mood, 0.6)), 0.6), capColour);
  const width = Math.round(WIDTH * scale);
  const columns = range(0, width - 1);
  const massif = columns.map((x) => 0.72 * crags(x / scale, 12, peaks) + 0.16 * crags(x / scale, 30, 2));
  const ridge = columns.map((x) => massif[x] + 0.09 * crags(x / scale, 110, 3));
  const zigzag = range(0, 2 * RANGE_HEIGHT * scale).map((row) => noise(row / scale / 4, 0, 4) - 0.4);
  return Bitmap.painted(width, Math.round(RANGE_HEIGHT * scale), (column, row) => {
    const rise = (RANGE_HEIGHT - 14 - row / scale) / peaks;
    if (rise > ridge[column]) return CLEAR;
    // A spur runs down from each crest, and parts its lit side from the other.
    const spur = (ridge[column] - rise) * 34 * zigzag[row + Math.round(26 * scale * massif[column])];
    const along = Math.round(column + scale * spur + width);
    const slope = massif[(along + 2) % width] - massif[(along + width - 2) % width];
    if (rise + 0.012 * spur > caps) return cap[slope > 0 ? 2 : 0];
    const haze = clamp(1 - 2.2 * rise, 0, 1);
    return shadeAt(rock, (slope > 0 ? 0.62 : 0.1) * (1 - haze) + haze, column, row, 0.6);
  });
}

/** Rows of wooded hills, each darker than the one behind it, or the sea. */
export function paintWoods(mood: Mood, scale: number): Bitmap {
  const { trees, hasSea } = climateOf(mood);
  const woods = new Bitmap(Math.round(WIDTH * scale), Math.round(WOODS_HEIGHT * scale));
  const ramp = rampThrough(10, shaded(mood.hills, rgb(mood.shadow), 0.4), hazed(mood, 0.3), hazed(mood, 0.85));
  if (hasSea) return paintSea(woods, mood, scale);
  for (const row of range(0, ROWS - 1)) {
    const shades = ramp.slice(Math.max(0, 5 - Math.round(1.3 * row)));
    const crestAt = (x: number): number =>
      scale * (14 + 17 * row + 1.9 * row * row + 20 * noise(x / scale / 60, 7 * row, 5, WIDTH / 60));
    const leaf = [shades[1], shades[1], shades[1], shades[2], shades[3], shades[3]];
    const models = trees.map((species) => treeOf(species, leaf, leaf));
    // A slope fades into the mist, and the dither repeats after four columns.
    const slope = Bitmap.painted(4, woods.height, (x, y) =>
      shadeAt(shades, (1.8 + Math.min(2.2, y / scale / 9)) / (shades.length - 1), x, y),
    );
    for (let x = 0; x < woods.width; x++) {
      const crest = Math.round(crestAt(x));
      const depth = Math.min(woods.height - crest, 52 * scale);
      for (let y = 0; y < depth; y++) woods.pixels[(crest + y) * woods.width + x] = slope.pixels[4 * y + (x & 3)];
    }
    for (const tree of range(0, 69)) {
      const x = scramble(tree, row) % woods.width;
      if (noise(x / scale / 40, row, 6, WIDTH / 40) < 0.42) continue;
      const sprite = models[tree % models.length].scaled(scale * (0.22 + 0.09 * row + 0.07 * (tree % 2)));
      for (const turn of [0, woods.width])
        woods.draw(sprite, x - turn, crestAt(x + sprite.width / 2) - sprite.height + (2 + (tree % 5)) * scale);
    }
  }
  return woods;
}

function paintSea({ width, height }: Bitmap, { zenith, horizon, hills }: Mood, scale: number): Bitmap {
  const ramp = rampThrough(7, shaded(hills, rgb(zenith), 0.6), shaded(zenith, rgb(horizon), 0.3), horizon);
  return Bitmap.painted(width, height, (x, y) => {
    const near = y / scale - 22;
    if (near < 0) return CLEAR;
    const crest = noise(x / scale / 12, 5 * Math.sqrt(near), 7, WIDTH / 12) > 0.76 ? 0.2 : 0;
    return shadeAt(ramp, Math.max(0.1, 0.75 - near / 90) + crest, x, y);
  });
}
