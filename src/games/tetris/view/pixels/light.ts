import { brightnessOf } from '../../../../video/colour';
import type { Filter } from '../../../../video/pixels/filter';
import { rampThrough } from '../../../../video/pixels/ramp';

const GLOW_SHADES = 5;

/** Bathes things in a light of a few shades, and so adds few colours. What is as bright as `top` stays as it is. */
export function glowOf(darkest: number, lightest: number, top: number): Filter {
  const ramp = rampThrough(GLOW_SHADES, darkest, lightest);
  return (colour) => {
    const share = brightnessOf(colour) / top;
    return share < 1 ? ramp[Math.floor(GLOW_SHADES * share)] : colour;
  };
}
