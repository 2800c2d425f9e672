import { Model } from '../../../../../video/pixels/model';
import { ball, box, leftAndRight, limb, plate } from '../../../../../video/pixels/parts';
import { CYAN, FUR, GOLD, STEEL, WOOD } from '../inks';

// What the tunnels are furnished with. None of it means anything, so it is small and dull.

const PLAIN = { outline: false as const };

/** One cell of it. */
export const LADDER = new Model(12, 12, [
  [1, 5, 9].flatMap((y) => [box(3, y, 6, 1, WOOD[3]), box(3, y + 1, 6, 1, WOOD[1])]),
  [2, 9].flatMap((x) => [box(x, 0, 1, 12, WOOD[x < 6 ? 3 : 2])]),
]);

/** A post with a cap and braces, for a tunnel of this height. */
export function pitPropOf(height: number): Model {
  const grain = { light: (x: number, y: number): number => ((y + 5 * Math.floor(x)) % 7 < 1 ? -0.3 : -0.12) };
  return new Model(
    16,
    height,
    [
      leftAndRight(
        8,
        limb(
          [
            [7.5, 7, 0.9],
            [3, 2, 0.9],
          ],
          WOOD,
          { light: -0.25 },
        ),
      ),
      box(6, 0, 4, height, WOOD, grain),
      box(0, 0, 16, 3, WOOD, { light: -0.12 }),
      box(7, 1, 1, 1, STEEL[2]),
    ],
    PLAIN,
  );
}

/** One cell of it. */
export const POST = new Model(5, 16, [
  box(0, 0, 5, 16, WOOD[1]),
  box(0, 0, 4, 16, WOOD[2]),
  box(0, 0, 1, 16, WOOD[3]),
  box(2, 3, 1, 6, WOOD[1]),
]);

export const LANTERN = new Model(5, 9, [
  box(2, 0, 1, 3, STEEL[1]),
  box(0, 3, 5, 5, GOLD[2], { corner: 1 }),
  box(1, 4, 3, 3, GOLD[4]),
  box(2, 5, 1, 2, GOLD[5]),
  box(1, 2, 3, 1, STEEL[2]),
  box(0, 8, 5, 1, STEEL[1]),
]);

export const HANGING = [
  new Model(
    12,
    9,
    [
      plate(
        [
          [0, 0],
          [5, 0],
          [3, 6],
        ],
        FUR,
      ),
      plate(
        [
          [4, 0],
          [10, 0],
          [7.5, 9.5],
        ],
        FUR,
      ),
    ],
    PLAIN,
  ),
  new Model(
    10,
    7,
    [
      plate(
        [
          [1, 0],
          [6, 0],
          [3.5, 7.5],
        ],
        FUR,
      ),
      plate(
        [
          [6, 0],
          [10, 0],
          [8, 4],
        ],
        FUR,
      ),
    ],
    PLAIN,
  ),
  new Model(10, 10, [
    limb(
      [
        [2, 0, 0.8],
        [3, 4, 0.6],
        [1.5, 7, 0.5],
      ],
      WOOD[2],
    ),
    limb(
      [
        [7, 0, 0.9],
        [6, 4, 0.6],
        [8, 7, 0.5],
        [7, 10, 0.5],
      ],
      WOOD[2],
    ),
  ]),
];

export const STANDING = [
  new Model(
    11,
    7,
    [
      plate(
        [
          [0, 7],
          [3.5, 0],
          [7, 7],
        ],
        FUR,
      ),
      plate(
        [
          [5, 7],
          [8.5, 3],
          [11, 7],
        ],
        FUR,
      ),
    ],
    PLAIN,
  ),
  new Model(10, 4, [ball(3, 3, 3, 2.4, FUR), ball(7.5, 3.4, 2, 1.6, FUR)], PLAIN),
  new Model(
    10,
    7,
    [
      box(2, 2, 1, 5, STEEL[2]),
      box(7, 4, 1, 3, STEEL[2]),
      ball(2.5, 2, 2.6, 1.5, CYAN, { light: -0.2 }),
      ball(7.5, 4, 2, 1.1, CYAN, { light: -0.2 }),
    ],
    PLAIN,
  ),
];
