import { clamp, range } from '../../../../core/numbers';
import { CLEAR } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { Drawing, type Projection } from '../../../../video/pixels/drawing';
import { shadeAt } from '../../../../video/pixels/ramp';
import { animated } from './art/shapes';
import { chance, clouds } from './clouds';
import { FIRE, SMOKE } from './palette';

const PUFFS = 16;
const FRAMES = 18;

interface Puff {
  x: number;
  y: number;
  radius: number;
  heat: number;
}

/** The outer ones come first, and cool first. */
function puffsAt(progress: number, salt: number): Puff[] {
  const growth = 1 - (1 - progress) ** 6;
  return range(0, PUFFS - 1).map((puff) => {
    const outwards = Math.sqrt(1 - puff / (PUFFS - 1));
    const angle = 2.4 * puff + salt + chance(puff, salt);
    const reach = outwards * (0.2 + 0.4 * growth + 0.08 * progress);
    return {
      x: reach * Math.cos(angle),
      y: reach * Math.sin(angle),
      radius: (0.5 + 0.5 * growth) * (0.4 - 0.14 * outwards + 0.1 * chance(puff, salt + 9)),
      heat: 1.06 - 0.12 * outwards - progress * (1.25 + 0.6 * outwards * chance(puff, salt + 5)),
    };
  });
}

/** One moment of an explosion: billows that swell, cool into smoke, and tear apart. */
class Fireball extends Drawing {
  constructor(
    private readonly progress: number,
    private readonly salt: number,
  ) {
    super(2, 2);
  }

  protected render({ width, height, xAt, yAt }: Projection): Bitmap {
    const { progress, salt } = this;
    const puffs = puffsAt(progress, salt);
    const decay = clamp(1.25 * (progress - 0.42), 0, 1);
    const fineness = 2 + Math.sqrt(width) / 2.2;
    return Bitmap.painted(width, height, (x, y) => {
      const across = xAt(x, y) - 1;
      const down = yAt(x, y) - 1;
      const rough = clouds(fineness * across + 9 * salt, fineness * down + progress, 2);
      if (rough < 1.05 * decay) return CLEAR;
      for (let index = PUFFS - 1; index >= 0; index--) {
        const puff = puffs[index];
        const right = (across - puff.x) / puff.radius;
        const below = (down - puff.y) / puff.radius;
        const inside = 0.6 + 0.8 * rough - right * right - below * below;
        if (inside < 0) continue;
        const heat = puff.heat + 0.42 * (Math.sqrt(inside) - 0.7) - 0.13 * (right + below) + 0.3 * (rough - 0.5);
        return heat > 0 ? shadeAt(FIRE, heat, x, y) : shadeAt(SMOKE, 0.2 + 0.4 * inside - 0.3 * (right + below), x, y);
      }
      return CLEAR;
    });
  }
}

const FIREBALLS = [1, 2].map((salt) => animated(FRAMES, (progress) => new Fireball(progress, salt)));

/** `progress` runs from 0 up to 1. Sizes come in steps, so that explosions share their sprites. */
export function fireballOf(radius: number, progress: number, salt: number): Bitmap {
  const size = 6 * Math.max(1, Math.round(radius / 3));
  return FIREBALLS[salt % FIREBALLS.length][Math.floor(FRAMES * progress)].sprite(size, size);
}
