import { range } from '../../../../../core/numbers';
import { noise } from '../../../../../video/paint';
import { ball, box, limb, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { BIG_LOG, FLOAT_WIDTHS, SMALL_LOG } from '../../../rules/level';
import { Figure, chance } from '../figure';
import { CHALK, HIDE, PLASTER, WOOD, shades } from '../palette';

interface Wood {
  bark: Ramp;
  /** Added to the bark's light. */
  grain(x: number, y: number, salt: number): number;
  /** What lies on it, and over what share of its length. */
  topping: Ramp;
  share: number;
}

const VARIANTS = 4;

function furrows(x: number, y: number, salt: number): number {
  const furrow = Math.abs(noise(x / 11, y / 1.3, salt) - 0.5) < 0.08 ? -0.26 : 0.02;
  return furrow + 0.22 * (noise(x / 4, y, salt + 1) - 0.5);
}

const scars = (x: number, y: number, salt: number): number => (noise(x / 1.3, y / 3.4, salt) > 0.74 ? -0.6 : 0.24);

const OAK: Wood = { bark: WOOD, grain: furrows, topping: HIDE, share: 0.15 };
const BIRCH: Wood = { ...OAK, bark: PLASTER, grain: scars };
const DRIFTWOOD: Wood = { ...OAK, bark: shades(0x302018, 0x785838, 0xb89464, 0xf0dcb0), share: 0.08 };

function log({ bark, grain, topping, share }: Wood, length: number, salt: number): Figure {
  const [stub, knot] = [1, 2].map((index) => 8 + (length - 22) * chance(index, salt));
  const lumps = (x: number, y: number): number =>
    0.5 * (noise(x / 1.5, y, salt) - 0.55) + (topping === CHALK ? 0.35 : 0);
  const patches = range(0, Math.floor((share * length) / 6)).map((index): Part => {
    const x = 5 + (length - 14) * chance(index + 3, salt);
    return ball(x, 2.6, 6, 1.6 + 1.4 * chance(index, salt + 1), topping, { isMarking: true, bevel: 0, light: lumps });
  });
  return new Figure(length, 11, [
    box(0, 2, length - 2, 9.6, bark, { corner: 3.4, bevel: 4.8, light: (x, y) => grain(x, y, salt) }),
    patches,
    limb(
      [
        [stub, 4.4, 1.8],
        [stub + 2, 1.2, 1.2],
      ],
      bark,
      { isFlush: true },
    ),
    ball(stub + 2.2, 0.9, 1.3, 0.8, WOOD[5]),
    ball(knot, 7, 2.8, 1.7, bark[4]),
    ball(knot, 7.2, 1.9, 1.1, bark[0]),
    ball(length - 3.5, 6.5, 3.5, 4.6, bark[1]),
    ball(length - 3, 6.5, 2.9, 4, WOOD[5]),
    ball(length - 3, 6.5, 1.9, 2.8, WOOD[3]),
    ball(length - 3, 6.5, 1.1, 1.8, WOOD[5]),
    ball(length - 2.8, 6.5, 0.5, 0.7, WOOD[2]),
  ]);
}

/** Logs of these woods take turns. */
function logsOf(...woods: Wood[]): Record<'big-log' | 'small-log', Figure[]> {
  const sized = (item: number): Figure[] =>
    range(1, VARIANTS).map((variant) =>
      log(woods[variant % woods.length], FLOAT_WIDTHS[item] - 1, 10 * item + variant),
    );
  return { 'big-log': sized(BIG_LOG), 'small-log': sized(SMALL_LOG) };
}

export const LOGS = {
  oak: logsOf(OAK),
  mixed: logsOf(OAK, BIRCH, OAK),
  driftwood: logsOf(DRIFTWOOD),
  mossy: logsOf({ ...OAK, share: 0.6 }),
  snowy: logsOf({ ...OAK, topping: CHALK, share: 1.4 }),
};

export type Timber = keyof typeof LOGS;
