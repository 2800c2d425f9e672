import { range } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { noise } from '../../../../../video/paint';
import { ball, box, limb, plate, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { BIG_LOG, FLOAT_WIDTHS, SMALL_LOG } from '../../../rules/level';
import { Figure } from '../figure';
import { CHALK, GLASS, HIDE, WOOD, shades } from '../palette';
import { smallLog } from './small-logs';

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
const BIRCH: Wood = { ...OAK, bark: shades(0x40280c, 0x6c4820, 0xd8b880, 0xf0dcb0, 0xfcf4d8, 0xfffcf0), grain: scars };
const DRIFTWOOD: Wood = { ...OAK, bark: shades(0x381808, 0x8c5018, 0xd89c48, 0xfce8a8), share: 0.08 };

function log({ bark, grain, topping, share }: Wood, length: number, salt: number): Figure {
  const [stub, knot] = [1, 2].map((index) => 8 + (length - 22) * chance(index, salt));
  const lumps = (x: number, y: number): number =>
    0.5 * (noise(x / 1.5, y, salt) - 0.55) + (topping === CHALK ? 0.35 : 0);
  const patches = range(0, Math.floor((share * length) / 6)).map((index): Part => {
    const x = 5 + (length - 14) * chance(index + 3, salt);
    return ball(x, 1.8, 6, 1.6 + 1.4 * chance(index, salt + 1), topping, { isMarking: true, bevel: 0, light: lumps });
  });
  return new Figure(
    length,
    11,
    [
      box(0, 1.2, length - 2, 10.4, bark, { corner: 3.4, bevel: 4.8, light: (x, y) => grain(x, y, salt) }),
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
    ],
    { small: smallLog(bark, topping, share, length, salt) },
  );
}

/** A slab of ice with snow on it, and a broken edge. */
function floe(length: number, salt: number): Figure {
  const teeth = Math.round(length / 7);
  const edge = (y: number, side: number): [number, number][] =>
    range(0, teeth).map((tooth) => [2 + ((length - 4) * tooth) / teeth, y + 2 * chance(tooth + side, salt)]);
  const shape = (drop: number): [number, number][] => [
    [0, 3.6 + drop],
    ...edge(drop, 0),
    [length, 4 + drop],
    ...edge(5 + drop, 20).reverse(),
  ];
  const drifts = (x: number, y: number): number => (noise(x / 7, y / 1.6, salt) > 0.6 ? -0.05 : 0.3);
  return new Figure(length, 11, [
    [5, 2.5].map((drop) =>
      plate(shape(drop), GLASS, { bevel: 0, light: (x) => 0.4 * noise(x / 1.5, 0, salt), isFlush: true }),
    ),
    plate(shape(0), CHALK, { bevel: 0, light: drifts, isFlush: true }),
  ]);
}

type Build = (length: number, salt: number) => Figure;

const trunkOf =
  (wood: Wood): Build =>
  (length, salt) =>
    log(wood, length, salt);

/** Floats of these builds take turns. */
function logsOf(...builds: Build[]): Record<'big-log' | 'small-log', Figure[]> {
  const sized = (item: number): Figure[] =>
    range(1, VARIANTS).map((variant) => builds[variant % builds.length](FLOAT_WIDTHS[item] - 1, 10 * item + variant));
  return { 'big-log': sized(BIG_LOG), 'small-log': sized(SMALL_LOG) };
}

export const LOGS = {
  oak: logsOf(...[OAK, OAK, { ...OAK, share: 0.4 }].map(trunkOf)),
  mixed: logsOf(...[OAK, BIRCH, OAK].map(trunkOf)),
  driftwood: logsOf(trunkOf(DRIFTWOOD)),
  mossy: logsOf(trunkOf({ ...OAK, share: 0.6 })),
  snowy: logsOf(floe, floe, trunkOf({ ...OAK, topping: CHALK, share: 1.4 })),
};

export type Timber = keyof typeof LOGS;
