import { range } from '../../../../../core/numbers';
import { ball, box, leftAndRight, limb, plate } from '../../../../../video/pixels/parts';
import { Figure, patch, slab } from '../figure';
import { BRICK, CHALK, GOLD, INK, IRON, PLASTER, RED, WOOD } from '../palette';

export const PARASOL = new Figure(16, 14, [
  slab(7.5, 3, 1, 11, PLASTER[4]),
  plate(
    [
      [0, 6],
      [2.6, 2],
      [8, 0],
      [13.4, 2],
      [16, 6],
    ],
    PLASTER,
    { bevel: 2, light: 0.35 },
  ),
  leftAndRight(
    8,
    plate(
      [
        [8, 0],
        [3, 6],
        [6.4, 6],
      ],
      RED[2],
      { isMarking: true },
    ),
  ),
]);

export const TENT = new Figure(22, 12, [
  plate(
    [
      [6, 0],
      [17, 1],
      [22, 12],
      [6, 12],
    ],
    BRICK,
    { bevel: 1, light: (x, y) => (Math.floor(x - y / 2) % 4 ? 0 : -0.15) },
  ),
  plate(
    [
      [6, 0],
      [12, 12],
      [0, 12],
    ],
    BRICK,
    { bevel: 0, light: 0.3 },
  ),
  plate(
    [
      [6, 4],
      [8.6, 12],
      [3.4, 12],
    ],
    GOLD[3],
  ),
]);

export const SNOWMAN = new Figure(
  14,
  17,
  [
    leftAndRight(
      7,
      limb(
        [
          [4, 11, 0.5],
          [0.5, 8, 0.5],
        ],
        WOOD[2],
      ),
    ),
    ball(7, 13, 4.8, 4.2, CHALK, { light: 0.25 }),
    ball(7, 6.4, 3.4, 3.1, CHALK, { light: 0.3 }),
    slab(4, 9, 6, 1, RED[2]),
    slab(5, 0, 4, 3, IRON[2]),
    slab(3, 3, 8, 1, IRON[1]),
    leftAndRight(7, slab(5, 5, 1, 1, INK)),
    slab(7, 6, 3, 1, GOLD[2]),
    [12, 14].map((y) => patch(7, y, 1, 1, IRON[2])),
  ],
  { outline: CHALK[0] },
);

export const FENCE = new Figure(
  18,
  6,
  [
    [1, 4].map((y) => slab(0, y, 18, 1, PLASTER[3])),
    range(0, 3).map((post) => box(1 + 5 * post, 0, 1.4, 6, PLASTER[5])),
  ],
  { outline: PLASTER[0] },
);

export const LANTERN = new Figure(5, 17, [
  slab(2, 4, 1, 13, IRON[4]),
  slab(1, 14, 3, 3, IRON[3]),
  plate(
    [
      [0.4, 1],
      [4.6, 1],
      [3.8, 5],
      [1.2, 5],
    ],
    GOLD[5],
  ),
  slab(0, 0, 5, 1.2, IRON[3]),
]);
