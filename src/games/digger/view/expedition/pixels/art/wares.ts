import { ball, box, leftAndRight, limb, plate } from '../../../../../../video/pixels/parts';
import type { Ware } from '../../../../rules/expedition/shop';
import { pickParts } from '../../../pixels/art/miner';
import { Figure } from '../../../pixels/art/sprites';
import { BLUE, CYAN, FLAME, GLEAM, GOLD, GREEN, RED, STEEL, WOOD } from '../../../pixels/inks';
import { heart } from './finds';

const SIZE = 32;

export const WARES: Record<Ware, Figure> = {
  pick: new Figure(SIZE, SIZE, [
    pickParts({ x: 7, y: 26 }, 0.11, 2.15),
    limb(
      [
        [4.6, 29, 2],
        [8.6, 24, 2],
      ],
      RED,
    ),
  ]),
  lamp: new Figure(SIZE, SIZE, [
    leftAndRight(
      16,
      limb(
        [
          [16, 1, 0.8],
          [10, 3, 0.8],
          [7, 10, 1],
          [7.5, 26, 1.2],
        ],
        STEEL,
      ),
    ),
    ball(16, 18, 7, 8, FLAME[3]),
    ball(16, 18, 5.6, 6.8, GOLD[4]),
    limb(
      [
        [16, 20, 2.4],
        [16.4, 13.6, 0.4],
      ],
      GLEAM,
    ),
    plate(
      [
        [13, 5],
        [19, 5],
        [23, 11.6],
        [9, 11.6],
      ],
      RED,
      { bevel: 3 },
    ),
    box(6, 25, 20, 7, RED, { corner: 3 }),
    ball(16, 28.4, 1.6, 1.6, GOLD),
  ]),
  bag: new Figure(SIZE, SIZE, [
    leftAndRight(16, box(1, 17, 8, 12, WOOD, { corner: 3, light: -0.1 })),
    box(5, 6, 22, 26, WOOD, { corner: 6, light: 0.1 }),
    box(5, 6, 22, 12, WOOD, { corner: 4, light: 0.25 }),
    box(3, 0, 26, 7, GREEN, { corner: 3.5 }),
    leftAndRight(16, box(9, 0, 3, 24, WOOD[1]), box(8, 16, 5, 4, GOLD, { bevel: 1 })),
  ]),
  air: new Figure(SIZE, SIZE, [
    box(13, 0, 6, 4, STEEL),
    box(3, 24, 26, 8, GOLD, { corner: 4, light: -0.15 }),
    leftAndRight(16, box(1.5, 11, 5, 8, STEEL)),
    ball(16, 14.6, 12.4, 12.4, GOLD),
    ball(16, 15, 8.6, 8.6, STEEL, { bevel: 2 }),
    ball(16, 15, 6.6, 6.6, CYAN, { light: -0.1 }),
    limb(
      [
        [12.4, 14, 0.7],
        [15, 11.2, 0.7],
      ],
      GLEAM,
    ),
    [7, 13, 19, 25].map((x) => ball(x, 29, 1, 1, STEEL[4])),
  ]),
  flints: new Figure(SIZE, SIZE, [
    limb(
      [
        [16, 8, 0.8],
        [17, 4, 0.8],
        [22, 3, 0.8],
      ],
      WOOD[4],
    ),
    [ball(23.6, 3, 3, 3, FLAME[3]), ball(23.6, 3, 1.6, 1.6, GOLD[5])],
    [
      [16, 13],
      [9, 17],
      [23, 17],
    ].flatMap(([x, y]) => [
      box(x - 2, y - 8, 4, 3, GOLD),
      ball(x, y, 6.4, 6.4, STEEL, { light: -0.24 }),
      box(x - 6.2, y - 0.5, 12.4, 2.4, RED[3]),
      ball(x - 2.4, y - 2.6, 1.3, 1.1, GLEAM),
    ]),
    box(1, 20, 30, 12, WOOD, { light: (x, y) => (y % 4 < 1 ? -0.25 : 0.05) }),
    leftAndRight(16, box(1, 20, 3, 12, STEEL, { bevel: 1 })),
  ]),
  life: new Figure(SIZE, SIZE, [
    [9, 16, 23].map((x) =>
      limb(
        [
          [x, 12, 1],
          [x - 1.6, 8, 1.1],
          [x + 1, 4, 0.9],
          [x, 1, 0.5],
        ],
        STEEL[4],
      ),
    ),
    box(10, 28, 12, 4, BLUE),
    { ...ball(16, 16, 15, 14, BLUE, { light: 0.2 }), bounds: [0, 16, SIZE, SIZE] },
    ball(16, 16, 15, 3.8, STEEL[4]),
    ball(16, 16, 13, 2.6, FLAME[3]),
    [10, 17, 22].map((x) => ball(x, 15.4 + (x % 2), 1.4, 0.8, GREEN[3])),
    heart(16, 24, 4.6, RED),
  ]),
  leave: new Figure(SIZE, SIZE, [
    box(13, 0, 5, 31, WOOD, { light: -0.1 }),
    plate(
      [
        [2, 4],
        [24, 4],
        [32, 11],
        [24, 18],
        [2, 18],
      ],
      WOOD,
      { light: (x, y) => (y % 5 < 1 ? 0 : 0.22) },
    ),
    plate(
      [
        [6, 9.4],
        [19, 9.4],
        [19, 6],
        [26, 11],
        [19, 16],
        [19, 12.6],
        [6, 12.6],
      ],
      RED[2],
    ),
    [9, 22, 15].map((x) => ball(x, 31, 5, 3.4, GREEN)),
  ]),
};
