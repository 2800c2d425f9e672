// What lies in a home for a frog to sit on.

import { CLEAR } from '../../../../../video/colour';
import { ball, box, plate } from '../../../../../video/pixels/parts';
import { Figure, patch } from '../figure';
import { CHALK, GLASS, PAD, PLASTER, WOOD } from '../palette';
import type { Theme } from '../theme';

function veins(x: number, y: number): number {
  return Math.sin(9 * Math.atan2(2.6 * (y - 4), x - 11)) > 0.6 ? 0 : 0.25;
}

const LILY_PAD = new Figure(
  22,
  8,
  [
    ball(11, 4, 11, 4, PAD, { bevel: 1.2, light: veins }),
    plate(
      [
        [12, 4.2],
        [19, 8],
        [14, 9],
      ],
      CLEAR,
    ),
  ],
  { outline: PAD[0] },
);

const ICE = new Figure(22, 8, [
  box(0, 2, 22, 6, GLASS, { corner: 3, light: (x) => (x % 4 < 1 ? 0 : 0.25) }),
  ball(11, 3, 11, 3, CHALK, { bevel: 1, light: 0.3 }),
  patch(5, 2, 5, 0.8, GLASS[4]),
  patch(12, 3.4, 6, 0.8, GLASS[4]),
]);

const FLAT_STONE = new Figure(22, 8, [
  box(0, 2, 22, 6, PLASTER, { corner: 3, light: -0.25 }),
  ball(11, 3, 11, 3, PLASTER, { bevel: 1, light: 0.2 }),
  patch(4, 2, 4, 0.8, PLASTER[2]),
  patch(13, 3.4, 5, 0.8, PLASTER[2]),
]);

const JETTY = new Figure(22, 8, [
  [2, 18].map((x) => box(x, 4, 2, 4, WOOD, { light: -0.2 })),
  box(0, 0, 22, 6, WOOD, { bevel: 1, light: (x) => (x % 4.4 < 1 ? -0.2 : 0.2) }),
]);

export const PERCHES: Record<Theme['cover'], Figure> = {
  grass: LILY_PAD,
  mown: LILY_PAD,
  sand: FLAT_STONE,
  snow: ICE,
  slabs: JETTY,
  planks: JETTY,
};

/** One stands on either side of a home's mouth. */
export const PILLAR = new Figure(3, 10, [
  box(0, 0, 3, 10, WOOD, { bevel: 1.4, light: 0.1 }),
  patch(0, 0, 3, 1.4, PLASTER[5]),
  patch(0, 4, 3, 1, PLASTER[4]),
]);
