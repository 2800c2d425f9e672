import { range } from '../../../../../core/numbers';
import { ball, leftAndRight, limb, type Joint } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { Figure, cycle, patch, slab } from '../figure';
import { GLASS, GLEAM, GOLD, INK, IRON, PAD, PLASTER, RED, ROSE, WOOD } from '../palette';
import { SMALL_FLY, smallOtter } from './small-animals';

const WRIGGLES = 8;

function snake(skin: Ramp, head: Ramp, swing: number): Figure {
  const body = range(0, 11).map((joint): Joint => {
    const wave = Math.sin(1.05 * joint + swing) * Math.min(2.2, 0.9 * (11 - joint));
    return [0.8 + 2.05 * joint, 6 + wave - Math.max(0, joint - 9), Math.min(1.8, 0.6 + 0.35 * joint)];
  });
  const isHissing = Math.sin(swing) >= 0;
  return new Figure(31, 10, [
    limb(body, skin, { light: (x) => (x % 5 < 1.6 ? -0.5 : 0.14) }),
    limb(
      [
        [28, 5, 0.45],
        [isHissing ? 30.6 : 28, 5.6, 0.45],
      ],
      ROSE[3],
    ),
    limb(
      [
        [24.4, 3.4, 2.7],
        [27.8, 3.6, 1.5],
      ],
      head,
      { light: 0.1 },
    ),
    slab(25, 2, 2, 1.4, GOLD[5]),
    slab(26, 2, 1, 1.4, INK),
    slab(27, 5, 1, 2, GLEAM),
  ]);
}

export const SNAKE = cycle(WRIGGLES, (swing) => snake(GOLD, RED, swing));
export const HARMLESS_SNAKE = cycle(WRIGGLES, (swing) => snake(PAD, PAD, swing));

/** Only its head and chest can hit, and they are at the front. The rest trails in the water. */
function otter(swing: number, gape: number): Figure {
  const wave = Math.sin(swing);
  return new Figure(
    30,
    11,
    [
      limb(
        [
          [0.8, 4 + 1.5 * wave, 0.6],
          [4, 7.4, 1.2],
          [9, 8.4, 1.8],
          [15, 7 - wave / 2, 2.8],
          [20, 7.8, 2.6],
          [24, 5.6, 2.4],
        ],
        WOOD,
        { light: 0.08 },
      ),
      ball(22.4, 1.6, 1.2, 1.3, WOOD),
      ball(25, 3.8, 3.6, 3, WOOD, { light: 0.1 }),
      ball(26, 6.4 + gape, 2.6, 1.8, PLASTER, { light: 0.25 }),
      ball(27.4, 5.8 + gape / 2, 2.2, 0.8 + gape / 2, RED[2]),
      ball(27.2, 4.4, 2.7, 1.3, PLASTER, { light: 0.35 }),
      slab(28.4, 3.2, 1.6, 1.2, INK),
      slab(24.4, 2, 2, 1.6, GLEAM),
      slab(25.4, 2.2, 1, 1.4, INK),
      [26, 28].map((x) => slab(x, 5.4, 0.8, 1.6, GLEAM)),
    ],
    { small: smallOtter(wave > 0.1, gape > 0) },
  );
}

export const OTTER = cycle(4, (swing) => otter(swing, 0));
export const LUNGING_OTTER = otter(0, 2.4);

export const FLY = [0, 1].map(
  (beat) =>
    new Figure(
      13,
      10,
      [
        leftAndRight(
          6.5,
          limb(
            [
              [5, 4.4, 0.8],
              [1.8, 1.8 + 2.6 * beat, 1.8],
            ],
            GLASS,
            { light: 0.42 },
          ),
        ),
        leftAndRight(
          6.5,
          limb(
            [
              [5, 7, 0.4],
              [3.4, 9.4, 0.4],
            ],
            IRON[4],
          ),
        ),
        ball(6.5, 6.6, 2.5, 3.2, GLASS, { light: -0.25 }),
        [6, 8].map((y) => patch(4, y, 5, 0.5, IRON[1])),
        leftAndRight(6.5, ball(5.1, 3.2, 1.5, 1.5, RED, { light: 0.15 }), slab(4.2, 2.2, 0.8, 0.8, GLEAM)),
      ],
      { small: SMALL_FLY[beat] },
    ),
);
