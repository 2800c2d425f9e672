import type { Size } from '../../../../../core/geometry';
import { clamp, range } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { mixed, rgb } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { rampThrough, threshold, type Ramp } from '../../../../../video/pixels/ramp';
import { clouds, ripple } from '../clouds';
import type { Theme } from './themes';

const SHADES = 11;
/** The clouds repeat after so many of their largest features, which makes a strip of this shape. */
const PERIOD = 8;
const STRIP_ASPECT = 3.4;
const PIXELS_PER_STAR = 260;
/** Pixels of the smallest window from a place to the one that shades it. */
const RELIEF = 2;

/** From the dimmest up. */
export const STARLIGHT: Ramp = [0x3c4468, 0x68749c, 0xa0acd0, 0xe0e8ff].map(rgb);

/** The two gases, with their mixture between them. */
function rampsOf({ space, gases }: Theme): Ramp[] {
  const [first, second] = gases.map((gas) => rampThrough(SHADES, space, ...gas));
  return [first, first.map((colour, shade) => mixed(colour, second[shade], 0.5)), second];
}

function densitiesOf({ width, height }: Size, salt: number): Float32Array {
  const densities = new Float32Array(width * height);
  const unit = PERIOD / width;
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const across = x * unit;
      const down = 1.25 * y * unit + salt;
      const swirl = ripple(2 * across, 2 * down + 40, 2 * PERIOD) - 0.5;
      densities[y * width + x] = clouds(across + 0.45 * swirl + 0.4 * down, down - 0.35 * swirl, 5, PERIOD);
    }
  return densities;
}

function scatterStars(strip: Bitmap, salt: number): void {
  for (const star of range(1, (strip.width * strip.height) / PIXELS_PER_STAR)) {
    const x = Math.floor(chance(star, salt) * strip.width);
    const y = Math.floor(chance(star, salt + 1) * strip.height);
    const size = chance(star, salt + 2);
    if (size > 0.985)
      for (const reach of [3, 1]) {
        strip.rect(x - reach, y, 2 * reach + 1, 1, STARLIGHT[reach > 1 ? 0 : 2]);
        strip.rect(x, y - reach, 1, 2 * reach + 1, STARLIGHT[reach > 1 ? 0 : 2]);
      }
    strip.plot(x, y, STARLIGHT[Math.floor(STARLIGHT.length * size ** 3)]);
  }
}

/** Billows of gas that are lit from the top left, and the farthest stars. `dawn` brightens it towards the bottom. */
export function paintNebula(height: number, theme: Theme, salt: number, dawn: number): Bitmap {
  const width = 4 * Math.round((STRIP_ASPECT * height) / 4);
  const relief = Math.max(1, Math.round((RELIEF * height) / 176));
  const densities = densitiesOf({ width, height: height + relief }, 9.7 * salt);
  const ramps = rampsOf(theme);
  const strip = new Bitmap(width, height);
  for (let y = 0; y < height; y++) {
    const glow = dawn * (y / height) ** 2;
    for (let x = 0; x < width; x++) {
      const density = densities[y * width + x];
      const slope = densities[(y + relief) * width + ((x + relief) % width)] - density;
      const thickness = clamp(2.6 * (density - 0.33), 0, 1);
      const level = 0.04 + 0.6 * thickness ** 1.5 + 4.6 * slope * thickness + glow;
      const hue = 3.4 * (ripple((4 * x) / width, (1.5 * y) / height + 3 * salt, 4) + 0.7 * density + glow - 0.85) + 1;
      const grain = threshold(x, y) - 0.5;
      const ramp = ramps[clamp(Math.round(hue + 0.5 * grain), 0, 2)];
      strip.pixels[y * width + x] = ramp[clamp(Math.round(level * (SHADES - 1) - 0.4 * grain), 0, SHADES - 1)];
    }
  }
  scatterStars(strip, 3 * salt);
  return strip;
}
