import { clamp, range } from '../../../../core/numbers';
import { CLEAR } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { Drawing, type Projection } from '../../../../video/pixels/drawing';
import { shadeAt } from '../../../../video/pixels/ramp';
import { animated } from './art/shapes';
import { chance, clouds } from './clouds';
import { FIRE, SMOKE } from './palette';

const PUFFS = 24;
const ARMS = 7;
const FRAMES = 18;

interface Puff {
  x: number;
  y: number;
  radius: number;
  heat: number;
}

/** Where a puff ends up, and its size. `outwards` runs from 1 for the first puff to 0 for the last. */
type Shape = (puff: number, outwards: number, salt: number) => { angle: number; reach: number; radius: number };

const billow: Shape = (puff, outwards) => ({
  angle: 2.4 * puff,
  reach: 0.72 * Math.sqrt(outwards),
  radius: 0.38 - 0.16 * outwards,
});

/** Arms of fire, which thin out. */
const splash: Shape = (puff, outwards, salt) => ({
  angle: 0.9 * (puff % ARMS) + 0.8 * chance(puff % ARMS, salt),
  reach: 0.9 * outwards,
  radius: 0.38 - 0.26 * outwards,
});

/** A wreath of smoke around a small, hot heart. */
const wreath: Shape = (puff, outwards) => ({
  angle: 2.4 * puff,
  reach: outwards > 0.25 ? 0.5 + 0.25 * outwards : 0.8 * outwards,
  radius: outwards > 0.25 ? 0.22 : 0.34,
});

const SHAPES = [billow, splash, wreath, splash];

/** The outer ones come first, and cool first. The heart stays white. */
function puffsAt(progress: number, salt: number): Puff[] {
  const growth = 1 - (1 - progress) ** 7;
  return range(0, PUFFS - 1).map((puff) => {
    const outwards = 1 - puff / (PUFFS - 1);
    const { angle, reach, radius } = SHAPES[salt](puff, outwards, salt);
    const way = reach * (0.68 + 0.24 * growth + 0.08 * progress);
    return {
      x: way * Math.cos(angle + salt),
      y: way * Math.sin(angle + salt),
      radius: (0.9 + 0.1 * growth) * radius * (0.85 + 0.3 * chance(puff, salt + 9)),
      heat: 1.2 - 0.72 * outwards - progress * (1.4 + 0.7 * outwards * chance(puff, salt + 5)),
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

const FIREBALLS = SHAPES.map((_, salt) => animated(FRAMES, (progress) => new Fireball(progress, salt)));

/** `progress` runs from 0 up to 1. Sizes come in steps, so that explosions share their sprites. */
export function fireballOf(radius: number, progress: number, salt: number): Bitmap {
  const size = 6 * Math.max(1, Math.round(radius / 3));
  return FIREBALLS[salt % FIREBALLS.length][Math.floor(FRAMES * progress)].sprite(size, size);
}
