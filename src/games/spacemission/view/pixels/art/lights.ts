import type { Ramp } from '../../../../../video/pixels/ramp';
import { ripple } from '../clouds';
import { Glow, comet, needle, orb, star } from '../glow';
import { FIRE, GOLD, PINK, PLASMA } from '../palette';
import { animated } from './shapes';

/** Its root is on the right. */
function flames(length: number, height: number, ramp: Ramp): Glow[] {
  return animated(4, (phase) => {
    const reach = 1.45 + 0.55 * ripple(0, 28 * phase);
    return new Glow(length, height, ramp, (x, y) => {
      const along = (1 - x) / reach;
      return 1.15 * (1 - along ** 1.4) - 0.95 * y * y + 0.12 * Math.sin(9 * along - 6 * phase);
    });
  });
}

export const JET = flames(9, 4, FIRE);
export const GREAT_JET = flames(20, 8, FIRE);
export const SHIP_JET = flames(13, 4, FIRE);
export const AFTERBURNER = flames(19, 4, PLASMA);

export const BOLT = new Glow(20, 5, PLASMA, needle);
/** A foe's shot in the normal mode, which flies to the left. */
export const SLUG = new Glow(9, 4, PINK, (x, y) => 0.1 + comet(-x, 0.8 * y));
export const BULLETS = [1.55, 1.25].map(
  (heat) => new Glow(6, 6, PINK, (x, y) => (orb(x, y) > 0 ? 0.2 + 0.8 * heat * orb(x, y) : 0)),
);

export const COLD_STAR = new Glow(11, 11, PLASMA, star);
export const WARM_STAR = new Glow(11, 11, GOLD.slice(4), star);
/** At the muzzle of a foe that is about to fire. */
export const GLINT = new Glow(11, 11, PINK.slice(3), (x, y) => 1.6 * star(x, y));
