import type { Point, Size } from '../../../core/geometry';
import { clamp, range, wrap } from '../../../core/numbers';
import { scramble } from '../../../core/random';
import { BLUE, DARK_GREY, GREEN, GREY, MAGENTA, RED, WHITE, type Colour } from '../../../video/colour';
import { noise } from '../../../video/paint';

// What is where in the sky, for both kinds of picture.

/** The sky of one stretch of the campaign. All of it is dim, so that nothing in it is taken for a foe. */
export interface Theme {
  space: number;
  nebula: number;
  planet: number;
  /** The planet's, in text mode. */
  textColour: Colour;
  hasRing?: boolean;
  hasBelt?: boolean;
}

const THEMES: Theme[] = [
  { space: 0x060818, nebula: 0x142454, planet: 0x204070, textColour: BLUE },
  { space: 0x0c0610, nebula: 0x3c1430, planet: 0x502838, textColour: RED, hasBelt: true },
  { space: 0x040e10, nebula: 0x0c3838, planet: 0x304840, textColour: GREEN, hasRing: true },
  { space: 0x0a0418, nebula: 0x30145c, planet: 0x402c6c, textColour: MAGENTA, hasRing: true, hasBelt: true },
];
const LEVELS_PER_THEME = 3;
/** Steps in which each layer crosses the screen. */
const CROSSING_STEPS = { nebula: 4800, planet: 2600, belt: 900 };
const STAR_LAYERS = [
  { fg: WHITE, cellsPerStar: 520, speed: 0.003 },
  { fg: GREY, cellsPerStar: 190, speed: 0.0013 },
  { fg: DARK_GREY, cellsPerStar: 70, speed: 0.0005 },
];
/** As a share of the sky's height. */
export const PLANET_TOP = 0.48;

export function stretchOf(level: number): number {
  return Math.floor((level - 1) / LEVELS_PER_THEME);
}

export function themeOf(stretch: number): Theme {
  return THEMES[stretch % THEMES.length];
}

/** Whole columns keep the colours from clashing, and most frames from changing the sky at all. */
export function shiftOf(layer: keyof typeof CROSSING_STEPS, steps: number, width: number): number {
  return Math.floor((steps * width) / CROSSING_STEPS[layer]);
}

/** From 0 to 3. The place is in widths and heights of the sky, and the nebula repeats after two widths. */
export function nebulaDensity(x: number, y: number, salt: number): number {
  const [across, down] = [3 * x, 2.4 * y];
  const density = 0.68 * noise(across, down, salt, 6) + 0.32 * noise(3 * across, 3 * down, salt + 1, 18);
  return clamp(Math.floor(9 * (density - 0.42)), 0, 3);
}

/** Both in dots. */
export function planetRadius(skyHeight: number): number {
  return Math.round(skyHeight / 4.4);
}

export function planetColumn(steps: number, skyWidth: number, width: number): number {
  const start = Math.floor(0.55 * skyWidth + 0.25);
  return wrap(start + width - shiftOf('planet', steps, skyWidth), skyWidth + width) - width;
}

/** What there is of a planet at a place, which is in radii from its middle. The light is from about 0 to 1. */
export function planetSpot(
  across: number,
  down: number,
  salt: number,
  hasRing = false,
): { light: number; isRing: boolean } | undefined {
  const isGlobe = across ** 2 + down ** 2 < 1;
  const aboveRing = down + 0.22 * across;
  const fromRing = across ** 2 + (4.2 * aboveRing) ** 2;
  if (hasRing && fromRing > 1.9 && fromRing < 3.6 && (aboveRing > 0 || !isGlobe)) return { light: 0.55, isRing: true };
  if (!isGlobe) return undefined;
  const clouds = 0.45 * (noise(1.5 * across + 9, 5 * down + 9, salt) - 0.5);
  return { light: 0.55 - 0.4 * across - 0.25 * down + clouds, isRing: false };
}

export function beltRocks({ width, height }: Size, steps: number): (Point & { width: number })[] {
  return range(0, Math.ceil(width / 2.5) - 1).map((rock) => {
    const bits = scramble(rock, 7);
    const y = 0.12 * height + (height * ((bits & 63) + ((bits >> 6) & 63))) / 640;
    return {
      x: wrap((bits >>> 16) - shiftOf('belt', steps, width), width),
      y: Math.floor(y),
      width: bits & 4096 ? 2 : 1,
    };
  });
}

/** For a sky of this many cells. `shift` is how many columns a layer has moved to the left. */
export function starLayers({ width, height }: Size, steps: number): { count: number; fg: Colour; shift: number }[] {
  return STAR_LAYERS.map(({ fg, cellsPerStar, speed }) => {
    const count = Math.min(Math.round((width * height) / cellsPerStar), 6000 / cellsPerStar);
    return { count, fg, shift: steps * speed * width };
  });
}
