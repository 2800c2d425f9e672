// What bars a column of the endless mode, besides bushes and rocks.

import { range } from '../../../../../core/numbers';
import { ball, box, plate } from '../../../../../video/pixels/parts';
import { Figure, patch, slab } from '../figure';
import { PLASTER, WOOD } from '../palette';

export const PALING = new Figure(15, 9, [
  [3, 6].map((y) => slab(0, y, 15, 1, PLASTER[2])),
  range(0, 3).map((post) => {
    const x = 4 * post;
    return plate(
      [
        [x, 9],
        [x, 1.6],
        [x + 1.5, 0],
        [x + 3, 1.6],
        [x + 3, 9],
      ],
      PLASTER,
      { bevel: 0.8 },
    );
  }),
]);

export const STUMP = new Figure(15, 12, [
  plate(
    [
      [0, 12],
      [2.4, 8],
      [2.4, 3],
      [12.6, 3],
      [12.6, 8],
      [15, 12],
    ],
    WOOD,
    { bevel: 3, light: (x) => (Math.floor(x) % 3 ? -0.15 : -0.35) },
  ),
  [4, 2, 4, 2].map((shade, ring) => ball(7.5, 3, 5.2 - 1.3 * ring, 2.8 - 0.7 * ring, WOOD[shade])),
]);

export const WOODPILE = new Figure(15, 13, [
  box(1, 6, 13, 7, WOOD[0], { corner: 2 }),
  [
    [7.5, 2.6],
    [5, 6.5],
    [10, 6.5],
    [2.5, 10.5],
    [7.5, 10.5],
    [12.5, 10.5],
  ].flatMap(([x, y]) => [
    ball(x, y, 2.7, 2.6, WOOD[1]),
    ball(x, y, 1.8, 1.8, WOOD[4]),
    patch(x - 0.5, y - 0.5, 1, 1, WOOD[2]),
  ]),
]);
