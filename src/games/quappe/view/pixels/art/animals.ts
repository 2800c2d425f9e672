import { range } from '../../../../../core/numbers';
import { CLEAR } from '../../../../../video/colour';
import { ball, box, leftAndRight, limb, plate, type Joint, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { Figure, cycle, patch, slab } from '../figure';
import { GLASS, GLEAM, GOLD, HIDE, INK, IRON, PAD, PLASTER, RED, ROSE, WOOD } from '../palette';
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

function otter(swing: number, gape: number): Figure {
  const wave = Math.sin(swing);
  return new Figure(
    15,
    12,
    [
      limb(
        [
          [0.7, 8 + 1.5 * wave, 0.7],
          [3.4, 10.4, 1.5],
          [7, 9.6 - wave / 2, 2.6],
          [9.6, 7, 2.4],
        ],
        WOOD,
        { light: -0.12 },
      ),
      ball(6.6, 1.8, 1.4, 1.5, WOOD),
      ball(9.8, 4.4, 4, 3.6, WOOD, { light: -0.02 }),
      ball(11.6, 6.8 + gape, 2.6, 1.8, PLASTER, { light: 0.25 }),
      ball(12.4, 6.4 + gape / 2, 2.2, 0.8 + gape / 2, RED[2]),
      ball(12.2, 4.9, 2.7, 1.4, PLASTER, { light: 0.35 }),
      slab(13, 3.6, 2, 1.4, INK),
      slab(9, 2, 2, 2, GLEAM),
      slab(10, 2.6, 1, 1.4, INK),
      [11, 13].map((x) => slab(x, 6, 1, 2, GLEAM)),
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

function lurkerEyes(y: number, iris: number): Part[] {
  return leftAndRight(
    12,
    ball(6.5, y, 3.3, 3, HIDE, { light: 0.1 }),
    box(5, y - 1, 4, 3, iris, { corner: 1 }),
    slab(7, y - 1, 1, 3, INK),
    limb(
      [
        [4, y - 2.2, 0.6],
        [9.4, y - 0.4, 0.6],
      ],
      HIDE[0],
    ),
  );
}

function fangs(y: number, length: number): Part[] {
  return [5, 8, 10.8].flatMap((x) =>
    leftAndRight(
      12,
      plate(
        [
          [x - 1.3, y],
          [x + 1.3, y],
          [x, y + length],
        ],
        GLEAM,
      ),
    ),
  );
}

/** The crocodile in a home, from the front. */
export const LURKER = {
  warning: new Figure(24, 13, [
    ball(12, 7, 9.6, 3.4, HIDE, { light: -0.1 }),
    lurkerEyes(3, GOLD[4]),
    box(3.6, 9, 16.8, 4, RED[0], { corner: 1.6 }),
    fangs(10, 4),
    box(3.4, 6, 17.2, 4.4, HIDE, { corner: 2 }),
    leftAndRight(12, slab(9, 7, 2, 1, INK)),
  ]),
  deadly: new Figure(24, 18, [
    box(1, 5, 22, 13, HIDE, { corner: 5, bevel: 2 }),
    box(3, 7, 18, 9, RED[2], { corner: 3 }),
    ball(12, 10.6, 5, 2.6, RED[0]),
    ball(12, 14.6, 4, 1.6, RED[4]),
    fangs(16, -3.6),
    fangs(7.4, 4),
    lurkerEyes(3, RED[4]),
    box(2, 4.6, 20, 3.2, HIDE, { corner: 1.6, light: 0.12 }),
    leftAndRight(12, slab(10, 5, 1, 1, INK)),
  ]),
};

function veins(x: number, y: number): number {
  return Math.sin(9 * Math.atan2(2.6 * (y - 4), x - 10)) > 0.6 ? 0 : 0.2;
}

export const LILY_PAD = new Figure(
  20,
  8,
  [
    ball(10, 4.4, 10, 3.6, PAD, { bevel: 1.2, light: veins }),
    plate(
      [
        [11, 4.6],
        [17, 8],
        [13, 9],
      ],
      CLEAR,
    ),
    [-2, 2, 0].map((petal) =>
      limb(
        [
          [3.2, 3.6, 1],
          [3.2 + petal, 0.8 + Math.abs(petal) / 2, 0.8],
        ],
        ROSE,
        { light: 0.3 },
      ),
    ),
    ball(3.2, 3, 1, 0.8, GOLD[4]),
  ],
  { outline: PAD[0] },
);
