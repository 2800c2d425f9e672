import { clamp } from '../../core/numbers';
import { mixed, rgb, type Colour } from '../colour';

/** The shades of one material, from the darkest up. */
export type Ramp = readonly Colour[];

/** Shadows lean to blue and lights to yellow, which keeps shades from looking grey. */
const SHADOW = rgb(0x0a0620);
const LIGHT = rgb(0xfffbe0);

/** Six shades of a colour, which is itself the fourth. The first is dark enough for an outline. */
export function rampOf(hex: number): Ramp {
  const base = rgb(hex);
  const darker = [0.8, 0.52, 0.26].map((share) => mixed(base, SHADOW, share));
  const lighter = [0.3, 0.68].map((share) => mixed(base, LIGHT, share));
  return [...darker, base, ...lighter];
}

/** So many shades, evenly spread over a way through colours that are given as 0xRRGGBB. */
export function rampThrough(steps: number, ...hexes: number[]): Ramp {
  return Array.from({ length: steps }, (_, step) => {
    const place = (step / (steps - 1)) * (hexes.length - 1);
    const from = Math.min(hexes.length - 2, Math.floor(place));
    return mixed(rgb(hexes[from]), rgb(hexes[from + 1]), place - from);
  });
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** A pixel's threshold in an ordered dither, between 0 and 1. */
export function threshold(x: number, y: number): number {
  return (BAYER[4 * (y & 3) + (x & 3)] + 0.5) / 16;
}

/** The shade for a level from 0 to 1. `grain` is how much of the way between two shades is dithered, from 0 to 1. */
export function shadeAt(ramp: Ramp, level: number, x: number, y: number, grain = 0.5): Colour {
  const place = level * (ramp.length - 1) + grain * (threshold(x, y) - 0.5);
  return ramp[clamp(Math.round(place), 0, ramp.length - 1)];
}
