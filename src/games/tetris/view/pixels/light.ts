import { hexOf, type Colour } from '../../../../video/colour';
import type { Filter } from '../../../../video/pixels/filter';
import { rampThrough } from '../../../../video/pixels/ramp';

const GLOW_SHADES = 5;

/** From 0 to 1. */
export function brightnessOf(colour: Colour): number {
  const hex = hexOf(colour);
  return (3 * (hex >> 16) + 5 * ((hex >> 8) & 255) + 2 * (hex & 255)) / 2550;
}

/** Bathes things in a light of a few shades, and so adds few colours. What is as bright as `top` stays as it is. */
export function glowOf(darkest: number, lightest: number, top: number): Filter {
  const ramp = rampThrough(GLOW_SHADES, darkest, lightest);
  return (colour) => {
    const share = brightnessOf(colour) / top;
    return share < 1 ? ramp[Math.floor(GLOW_SHADES * share)] : colour;
  };
}
