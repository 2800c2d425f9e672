import { range } from '../../../../../core/numbers';
import { ball, limb, plate, type Part } from '../../../../../video/pixels/parts';
import { Figure, cycle } from '../../pixels/figure';
import { CHALK, GOLD, INK, IRON, RED } from '../../pixels/palette';

/** How far the beak is below the middle of the picture, in pixels of the rules. */
export const BEAK_DROP = 3;

/** A fan of feathers with dark tips. `lift` runs from -1, down, to 1. */
function wing(x: number, lift: number, light: number): Part[] {
  return range(0, 6).flatMap((feather) => {
    const root = x - 10 + 2 * feather;
    const [tipX, tipY] = [x - 21 + 3.9 * feather, 23 - lift * (11 + 1.7 * feather)];
    const [bendX, bendY] = [(root + 2 * tipX) / 3 + 2.4, (23 + 2 * tipY) / 3];
    return [
      limb(
        [
          [bendX, bendY, 2],
          [tipX, tipY, 1],
        ],
        IRON,
        { light: 0.15 + light },
      ),
      limb(
        [
          [root, 23, 2],
          [bendX, bendY, 2.1],
        ],
        CHALK,
        { bevel: 1, light: light - 0.15, isFlush: feather % 2 === 0 },
      ),
    ];
  });
}

export const HERON = cycle(6, (swing) => {
  const lift = 0.2 + 0.8 * Math.cos(swing);
  return new Figure(70, 46, [
    wing(36, 0.85 * lift + 0.1, -0.2),
    [0, 2].map((leg) =>
      limb(
        [
          [20, 26, 0.8],
          [10, 27 + leg, 0.6],
          [3, 26 + 1.6 * leg, 0.55],
          [0.6, 28 + 1.6 * leg, 0.5],
        ],
        GOLD[2],
      ),
    ),
    plate(
      [
        [20, 21],
        [10, 22],
        [12, 25],
        [20, 27],
      ],
      CHALK,
      { light: -0.25 },
    ),
    ball(29, 24.6, 12.6, 4.8, CHALK, { light: -0.06 }),
    limb(
      [
        [38, 25, 3.4],
        [44, 27.6, 2.4],
        [47.6, 26, 2],
        [47.6, 22, 1.9],
        [52, 20.6, 2.2],
      ],
      CHALK,
      { light: 0.25, isFlush: true },
    ),
    plate(
      [
        [55, 23],
        [68, 29.6],
        [55, 25],
      ],
      GOLD[2],
    ),
    plate(
      [
        [56, 19.6],
        [70.4, 25.6],
        [55, 23.2],
      ],
      GOLD,
      { bevel: 1, light: 0.15 },
    ),
    ball(53.6, 21.6, 4, 3.2, CHALK, { light: 0.3, isFlush: true }),
    limb(
      [
        [56, 20, 0.6],
        [52, 18.8, 1],
        [47, 16.6, 0.6],
        [43, 17.4, 0.4],
      ],
      IRON[1],
    ),
    ball(54.6, 21.6, 1.5, 1.2, RED[3]),
    ball(55, 21.5, 0.6, 0.7, INK),
    wing(32, lift, 0),
  ]);
});
