import { range } from '../../../../../core/numbers';
import { scramble } from '../../../../../core/random';
import { ball, box, leftAndRight, limb, plate, type Part } from '../../../../../video/pixels/parts';
import { FUR, GOLD, INK, RED, STEEL, STONE, WOOD } from '../inks';
import { Figure } from './sprites';

function shingles(x: number, y: number): number {
  const row = Math.floor(y / 3);
  const along = x + 2 * (row % 2);
  if (y % 3 >= 2) return -0.34;
  return (along % 4 < 1 ? -0.24 : -0.08) + (scramble(Math.floor(along / 4), row) % 3) * 0.07;
}

function pane(x: number, y: number): Part[] {
  return [
    box(x - 1, y - 1, 9, 9, WOOD[1]),
    box(x, y, 7, 7, GOLD[3]),
    box(x, y, 7, 3, GOLD[4]),
    box(x + 1, y + 1, 1, 2, GOLD[5]),
    box(x + 3, y, 1, 7, WOOD[2]),
    box(x, y + 3, 7, 1, WOOD[2]),
    box(x - 2, y + 7, 11, 2, WOOD, { light: 0.25 }),
  ];
}

export const HUT = new Figure(56, 48, [
  box(39, 2, 7, 16, STONE, { light: (x, y) => (y % 3 < 1 || (x + 2 * Math.floor(y / 3)) % 4 < 1 ? -0.25 : 0) }),
  box(38, 1, 9, 2, STONE, { light: 0.15 }),
  range(0, 5).map((log) =>
    box(5 + (log % 2), 21 + 4 * log, 46 - 2 * (log % 2), 4, WOOD, { corner: 2, light: log ? 0 : -0.3 }),
  ),
  range(0, 5).flatMap((log) => leftAndRight(28, ball(7, 23 + 4 * log, 2, 2, WOOD, { light: 0.3, bevel: 1 }))),
  plate(
    [
      [9, 7],
      [47, 7],
      [56, 23],
      [0, 23],
    ],
    RED,
    { light: shingles },
  ),
  box(8, 5.5, 40, 2, RED, { corner: 1, light: 0.1 }),
  plate(
    [
      [28, 9],
      [39, 24],
      [17, 24],
    ],
    WOOD,
    { light: (x) => (x % 3 < 1 ? -0.3 : -0.1) },
  ),
  leftAndRight(
    28,
    limb(
      [
        [28, 8.5, 1.2],
        [16, 24, 1.2],
      ],
      WOOD,
      { light: 0.3 },
    ),
  ),
  ball(28, 19.5, 4.4, 4.4, GOLD, { bevel: 1.5, light: 0.1 }),
  [
    [27, 17, 3, 1],
    [26, 18, 1, 1],
    [27, 19, 2, 1],
    [29, 20, 1, 1],
    [26, 21, 3, 1],
    [27.6, 16, 0.9, 7],
  ].map(([x, y, width, height]) => box(x, y, width, height, GOLD[1])),
  pane(10, 29),
  pane(39, 29),
  // The door stands open, so that the miner shows well in front of it.
  box(20, 26, 16, 24, WOOD, { corner: 4, light: 0.25 }),
  box(21.5, 27.5, 13, 22, FUR[1], { corner: 3 }),
  box(21.5, 27.5, 13, 4, INK, { corner: 2 }),
  range(0, 8).map((stone) => box(1 + 6 * stone, 45, 6, 3, STONE, { corner: 1, light: -0.08 * (stone % 3) })),
]);

/** Where the smoke comes out, from the middle of the hut's floor. */
export const CHIMNEY = { x: 14.5, y: -48 };

export const CART = new Figure(20, 16, [
  [
    [6, 4.5],
    [14, 4.5],
    [10, 3],
  ].map(([x, y]) => ball(x, y, 3.6, 3, GOLD, { light: 0.1 })),
  plate(
    [
      [1, 5],
      [19, 5],
      [17, 13],
      [3, 13],
    ],
    STEEL,
    { light: -0.2 },
  ),
  box(0, 5, 20, 2, STEEL),
  [5, 10, 15].map((x) => box(x, 9, 1, 1, STEEL[4])),
  leftAndRight(10, ball(5.5, 13.4, 2.6, 2.6, FUR), ball(5.5, 13.4, 0.8, 0.8, STEEL[3])),
]);

export const BARREL = new Figure(10, 12, [
  box(0, 0, 10, 12, WOOD, { corner: 3, light: (x) => (x % 3 < 1 ? -0.15 : 0.05) }),
  [2, 9].map((y) => box(0, y, 10, 1, STEEL[2], { isMarking: true })),
  box(4, 5, 2, 2, INK),
]);
