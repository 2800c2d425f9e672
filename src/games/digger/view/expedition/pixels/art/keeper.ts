import { range } from '../../../../../../core/numbers';
import { ball, box, leftAndRight, limb, plate, type Part } from '../../../../../../video/pixels/parts';
import { Figure, MARKING } from '../../../pixels/art/sprites';
import { BLUE, FUR, GLEAM, GOLD, INK, PINK, RED, STEEL, STONE } from '../../../pixels/inks';

/** Mrs Mole, from the floor up. She lifts a paw as she talks. */
function keeper(isTalking: boolean): Figure {
  const paw = (x: number, y: number): Part[] => [
    ...range(-1, 1).map((claw) =>
      limb(
        [
          [x + 1.6 * claw, y, 0.9],
          [x + 2.6 * claw, y - 4.6, 0.5],
        ],
        STONE[5],
      ),
    ),
    ball(x, y, 3.6, 3, PINK, { light: 0.25 }),
  ];
  return new Figure(48, 46, [
    leftAndRight(23, ball(15, 44, 5.6, 2.4, PINK, { light: 0.2 })),
    ball(23, 31, 14.6, 13.4, FUR, { light: 0.18 }),
    plate(
      [
        [17, 25],
        [29, 25],
        [30, 31],
        [34, 42],
        [12, 42],
        [16, 31],
      ],
      STEEL,
      { bevel: 3, light: 0.3 },
    ),
    box(19, 34, 8, 5, BLUE, { corner: 1.5, light: 0.2 }),
    limb(
      [
        [11, 27, 3.8],
        [6, 33, 3],
      ],
      FUR,
      { light: 0.2 },
    ),
    paw(6, 34),
    limb(
      [
        [35, 27, 3.8],
        [41, isTalking ? 23 : 31, 3],
      ],
      FUR,
      { light: 0.2 },
    ),
    paw(42, isTalking ? 21 : 31),
    limb(
      [
        [33, 15, 1.4],
        [38, 14, 2.2],
        [41, 16, 0.8],
      ],
      RED,
    ),
    limb(
      [
        [33, 16, 1.4],
        [36, 20, 2],
        [36, 23, 0.8],
      ],
      RED,
    ),
    ball(23, 12, 12.4, 11.6, RED),
    [
      [15, 5],
      [20, 2.6],
      [26, 2.6],
      [31, 5],
      [12.4, 10],
      [33.6, 10],
    ].map(([x, y]) => ball(x, y, 1.1, 1.1, GLEAM, MARKING)),
    ball(23, 16, 11, 10, FUR, { light: 0.25 }),
    leftAndRight(
      23,
      ball(18, 13, 4.4, 4.4, GOLD[3]),
      ball(18, 13, 3.3, 3.3, BLUE[5]),
      ball(18.8, 13.2, 1.4, 1.8, INK),
      box(18, 12, 1, 1, GLEAM),
    ),
    ball(23, 22.4, 3.4, isTalking ? 3 : 1.8, INK),
    leftAndRight(
      23,
      limb(
        [
          [19, 19, 0.35],
          [9, 17.6, 0.35],
        ],
        STEEL[4],
      ),
      limb(
        [
          [19, 20.6, 0.35],
          [10, 22, 0.35],
        ],
        STEEL[4],
      ),
    ),
    box(21.4, 21, 3.2, 3, GLEAM),
    ball(23, 19, 5, 3, PINK, { light: 0.35 }),
    ball(23, 17.6, 2.8, 2.1, PINK),
  ]);
}

export const KEEPER = { resting: keeper(false), talking: keeper(true) };
