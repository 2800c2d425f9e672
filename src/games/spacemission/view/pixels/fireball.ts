import { clamp, range } from '../../../../core/numbers';
import { chance } from '../../../../core/random';
import { CLEAR, type Colour } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { Drawing, type Projection } from '../../../../video/pixels/drawing';
import { animated } from './art/shapes';
import { ripple } from './clouds';
import { FIRE, SMOKE } from './palette';

const LOBES = 13;
const FRAMES = 18;
const SHAPES = 4;
/** How far eddies bend the lobes, which would else be berries. */
const ROUGHNESS = 0.14;
/** From cold to hot. A lobe shows a few neighbours of these. */
const HEATS = [SMOKE[0], SMOKE[2], SMOKE[1], FIRE[1], FIRE[3], FIRE[5], FIRE[6], FIRE[7], FIRE[9]];

interface Lobe {
  x: number;
  y: number;
  radius: number;
  /** The place of its face in `HEATS`. */
  heat: number;
}

/** From the heart outwards. The outer ones are small and cool first. In the end all drift apart and shrink. */
function lobesAt(progress: number, salt: number): Lobe[] {
  const growth = 1 - (1 - progress) ** 6;
  const decay = clamp((progress - 0.4) / 0.6, 0, 1);
  return range(0, LOBES - 1).map((lobe) => {
    const outwards = Math.sqrt((lobe + 0.7) / LOBES);
    const angle = 2.4 * lobe + salt + 0.7 * chance(lobe, salt);
    const way = outwards * (0.44 + 0.26 * growth + 0.1 * progress) + 0.3 * decay * (1 - outwards);
    const size = (0.42 - 0.19 * outwards) * (0.8 + 0.4 * chance(lobe, salt + 9));
    return {
      x: way * Math.cos(angle),
      y: way * Math.sin(angle),
      radius: size * (0.75 + 0.25 * growth) * (1 - decay ** 1.5 * (0.6 + 0.4 * chance(lobe, salt + 3))),
      heat: Math.max(
        1,
        Math.round(8.7 - 2 * outwards - progress * (6.2 + 3.4 * outwards * (1 + chance(lobe, salt + 5)))),
      ),
    };
  });
}

/** Flat rings of colour around a hot spot, and a dark crescent that parts it from the lobe behind. */
function colourOn({ x, y, radius, heat }: Lobe, across: number, down: number): Colour {
  const [right, below] = [(across - x) / radius, (down - y) / radius];
  if (right * right + below * below > 1) return CLEAR;
  const fromSpot = Math.hypot(right + 0.2 + 0.25 * x, below + 0.28 + 0.25 * y);
  const steps = Math.floor(Math.max(0, 2 * fromSpot ** 2 + 0.6 * fromSpot + 0.3));
  return HEATS[clamp(heat + 1 - steps, 0, HEATS.length - 1)];
}

/** One moment of an explosion: billows that swell, cool into smoke, and drift apart. */
class Fireball extends Drawing {
  constructor(
    private readonly progress: number,
    private readonly salt: number,
  ) {
    super(2, 2);
  }

  protected render({ width, height, xAt, yAt }: Projection): Bitmap {
    const lobes = lobesAt(this.progress, this.salt);
    return Bitmap.painted(width, height, (x, y) => {
      const [across, down] = [xAt(x, y), yAt(x, y)];
      const right = ROUGHNESS * (ripple(6 * across + this.salt, 6 * down) - 0.5);
      const below = ROUGHNESS * (ripple(6 * across, 6 * down + 30) - 0.5);
      for (const lobe of lobes) {
        const colour = colourOn(lobe, across + right - 1, down + below - 1);
        if (colour !== CLEAR) return colour;
      }
      return CLEAR;
    });
  }
}

const FIREBALLS = range(0, SHAPES - 1).map((salt) => animated(FRAMES, (progress) => new Fireball(progress, salt)));

/** `progress` runs from 0 up to 1. Sizes come in steps, so that explosions share their sprites. */
export function fireballOf(radius: number, progress: number, salt: number): Bitmap {
  const size = 6 * Math.max(1, Math.round(radius / 3));
  return FIREBALLS[salt % FIREBALLS.length][Math.floor(FRAMES * progress)].sprite(size, size);
}
