import type { Point } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import { CLEAR, channels, distance, rgb, type Colour } from '../../../../../video/colour';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { threshold } from '../../../../../video/pixels/ramp';
import { ASPHALT, LAMPLIGHT, NEON } from '../palette';

/** What is left of red, green and blue, and the blue that is added. */
type Tint = [red: number, green: number, blue: number, haze: number];

/** Even by day, a town is a little dimmer than its cars and lights. */
export const DAY: Tint[] = [[0.9, 0.9, 0.87, 6]];
/** From the dark to the middle of a lamp's pool. */
export const NIGHT: Tint[] = [
  [0.46, 0.49, 0.6, 16],
  [0.64, 0.6, 0.62, 13],
  [0.85, 0.73, 0.64, 10],
  [1.05, 0.87, 0.66, 8],
];
/** Bonus mode is blue in any town. */
export const BLUE_HOUR: Tint[] = [
  [0.46, 0.64, 0.9, 46],
  [0.72, 0.76, 0.86, 34],
  [1.05, 0.96, 0.82, 18],
];

/** The share of its contrast that scenery loses, and the share of its colour that it keeps. */
const FLATTENING = 0.3;
const SATURATION = 0.92;
const SHINING = new Set([...LAMPLIGHT, ...NEON]);

function tinted(colour: Colour, tint: Tint): Colour {
  if (colour === CLEAR || SHINING.has(colour)) return colour;
  const [red, green, blue] = channels(colour).map((value, index) =>
    Math.min(255, Math.round(value * tint[index] + (index === 2 ? tint[3] : 0))),
  );
  return rgb((red << 16) | (green << 8) | blue);
}

function lightnessOf(colour: Colour): number {
  const [red, green, blue] = channels(colour);
  return 0.3 * red + 0.55 * green + 0.15 * blue;
}

function softened(colour: Colour, ground: Colour): Colour {
  const lightness = lightnessOf(colour);
  const grey = lightness + FLATTENING * (lightnessOf(ground) - lightness);
  const [red, green, blue] = channels(colour).map((value) =>
    clamp(Math.round(grey + SATURATION * (value - lightness)), 0, 255),
  );
  return rgb((red << 16) | (green << 8) | blue);
}

/** Brings the scenery nearer to the ground's lightness. Black and white are left to the traffic. */
export function soften({ pixels }: Bitmap, ground: Colour): void {
  const known = new Map([...SHINING, ...ASPHALT].map((colour) => [colour, colour]));
  for (let at = 0; at < pixels.length; at++) {
    let colour = known.get(pixels[at]);
    if (colour === undefined) known.set(pixels[at], (colour = softened(pixels[at], ground)));
    pixels[at] = colour;
  }
}

/** Dims a picture, but for pools of light of this radius. */
export function darken({ width, height, pixels }: Bitmap, tints: Tint[], lamps: Point[], radius: number): void {
  const light = new Float32Array(pixels.length);
  for (const lamp of lamps) {
    for (let y = Math.max(0, Math.ceil(lamp.y - radius)); y < Math.min(height, lamp.y + radius); y++) {
      for (let x = Math.max(0, Math.ceil(lamp.x - radius)); x < Math.min(width, lamp.x + radius); x++) {
        const away = Math.sqrt((x - lamp.x) ** 2 + 1.3 * (y - lamp.y) ** 2) / radius;
        light[y * width + x] += Math.max(0, 1 - away);
      }
    }
  }
  const known = tints.map(() => new Map<Colour, Colour>());
  for (let at = 0; at < pixels.length; at++) {
    const dither = 0.6 * threshold(at % width, Math.floor(at / width));
    const level = Math.min(tints.length - 1, Math.floor(light[at] * tints.length + dither));
    let colour = known[level].get(pixels[at]);
    if (colour === undefined) known[level].set(pixels[at], (colour = tinted(pixels[at], tints[level])));
    pixels[at] = colour;
  }
}

/** Merges rare colours into common ones that are like them, which leaves room for those of the traffic. */
export function limitColours({ pixels }: Bitmap, most: number): void {
  const counts = new Map<Colour, number>();
  for (let at = 0, start = 0; at < pixels.length; start = at) {
    while (pixels[at] === pixels[start]) at++;
    counts.set(pixels[start], (counts.get(pixels[start]) ?? 0) + at - start);
  }
  if (counts.size <= most) return;
  const all = [...counts].map(([colour, count]) => ({ colour, weight: Math.sqrt(count), kept: colour, error: 1e9 }));
  for (let round = 0; round < most; round++) {
    const { colour } = all.reduce((worst, each) =>
      each.weight * each.error > worst.weight * worst.error ? each : worst,
    );
    for (const each of all) {
      const error = distance(each.colour, colour);
      if (error < each.error) Object.assign(each, { error, kept: colour });
    }
  }
  const keptFor = new Map(all.map(({ colour, kept }) => [colour, kept]));
  for (let at = 0; at < pixels.length; at++) pixels[at] = keptFor.get(pixels[at])!;
}
