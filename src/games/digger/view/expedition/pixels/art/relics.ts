import { range } from '../../../../../../core/numbers';
import { ball, box, leftAndRight, limb, plate } from '../../../../../../video/pixels/parts';
import { Figure, MARKING, wave } from '../../../pixels/art/sprites';
import { BLUE, CYAN, FLAME, GLEAM, GOLD, INK, PINK, RED, STEEL, STONE, WOOD } from '../../../pixels/inks';
import { heart, jewel } from './finds';

const SIZE = 30;

/** By stage: the bell, the pearl, the lantern, the hammer, the cup, the mask, the heart and the crown. */
export const RELICS = [
  [
    ball(15, 3.5, 3.4, 3.4, GOLD),
    ball(15, 3.2, 1.4, 1.4, INK),
    ball(16, 27, 3, 3, STEEL),
    plate(
      [
        [11, 5],
        [19, 5],
        [22.5, 9],
        [24, 19],
        [28, 25],
        [2, 25],
        [6, 19],
        [7.5, 9],
      ],
      GOLD,
      { bevel: 8, light: 0.1 },
    ),
    box(0, 17, 30, 2.4, RED, MARKING),
    [9, 15, 21].map((x) => ball(x, 18.2, 0.9, 0.9, GOLD[5])),
    box(1, 23, 28, 3.4, GOLD, { corner: 1.7, light: 0.1 }),
    limb(
      [
        [11.5, 8.5, 0.8],
        [10, 14, 0.7],
      ],
      GLEAM,
    ),
  ],
  [
    [-3, 3, -2, 2, -1, 1, 0].map((rib) =>
      limb(
        [
          [15, 22, 1.5],
          [15 + 12 * wave(rib / 17), 17 - 13 * wave(rib / 17 + 0.25), 3.4],
        ],
        PINK,
      ),
    ),
    ball(15, 23.5, 13.5, 6, PINK, { light: (x) => (x % 4 < 1 ? -0.25 : 0) }),
    ball(15, 21.6, 12, 2.8, PINK[1]),
    ball(15, 17, 6.4, 6.4, STEEL, { light: 0.28 }),
    ball(12.8, 14.6, 1.6, 1.4, GLEAM),
  ],
  [
    ball(15, 3.4, 3.4, 3.4, GOLD),
    ball(15, 3.2, 1.8, 1.8, INK),
    plate(
      [
        [6.5, 10],
        [23.5, 10],
        [21.5, 26],
        [8.5, 26],
      ],
      FLAME[3],
    ),
    ball(15, 18, 6, 7.5, GOLD[3]),
    limb(
      [
        [15, 20.5, 3],
        [15.4, 13, 0.6],
      ],
      GOLD[5],
    ),
    leftAndRight(
      15,
      limb(
        [
          [6.8, 10, 1],
          [8.8, 26, 1],
        ],
        BLUE,
      ),
      limb(
        [
          [11.4, 10, 0.4],
          [12, 26, 0.4],
        ],
        BLUE[1],
      ),
    ),
    plate(
      [
        [12, 5],
        [18, 5],
        [26, 11.5],
        [4, 11.5],
      ],
      BLUE,
      { bevel: 3 },
    ),
    box(6, 25, 18, 4.5, BLUE, { corner: 1.5 }),
    [10, 15, 20].map((x) => ball(x, 27.2, 0.9, 0.9, GOLD[4])),
  ],
  [
    box(12.8, 12, 4.4, 16, WOOD, { bevel: 2, light: (x, y) => ((x + y) % 3 < 1 ? -0.25 : 0.05) }),
    ball(15, 27.6, 3.4, 2.4, GOLD),
    box(1, 1, 28, 14, STEEL, { corner: 2.6, bevel: 3 }),
    leftAndRight(15, box(5, 0, 2.4, 16, GOLD, { bevel: 1 })),
    plate(
      [
        [17, 2],
        [11, 9],
        [14.6, 9],
        [13, 14.5],
        [19.5, 6.6],
        [15.8, 6.6],
      ],
      BLUE[2],
    ),
  ],
  [
    leftAndRight(
      15,
      limb(
        [
          [7, 6, 1],
          [2, 7, 1],
          [2.5, 12, 1],
          [9, 15, 1],
        ],
        GOLD,
      ),
    ),
    box(13, 16, 4, 11, GOLD, { bevel: 2 }),
    ball(15, 22, 3.4, 2, GOLD),
    plate(
      [
        [12, 25],
        [18, 25],
        [23, 30],
        [7, 30],
      ],
      GOLD,
      { bevel: 2 },
    ),
    plate(
      [
        [5, 4],
        [25, 4],
        [24, 12],
        [19, 18],
        [11, 18],
        [6, 12],
      ],
      CYAN,
      { bevel: 6 },
    ),
    ball(15, 4, 10.6, 3.2, GOLD[4]),
    ball(15, 4, 9, 2, BLUE[3]),
    limb(
      [
        [15, 9, 0.4],
        [15, 13, 2.2],
      ],
      BLUE,
      { light: -0.1 },
    ),
  ],
  [
    leftAndRight(
      15,
      limb(
        [
          [5, 9, 1.4],
          [1.6, 14, 1.2],
          [3, 20, 1.3],
          [1, 26, 0.7],
        ],
        RED,
      ),
    ),
    limb(
      [
        [15, 11, 10.6],
        [15, 22, 7.6],
      ],
      STONE,
      { light: 0.3 },
    ),
    box(0, 0, 30, 4.6, GOLD, MARKING),
    leftAndRight(
      15,
      limb(
        [
          [7.5, 12, 0.8],
          [10, 9.6, 1.3],
          [12.5, 12, 0.8],
        ],
        INK,
      ),
      ball(8, 16, 2.2, 1.7, PINK[4]),
    ),
    plate(
      [
        [8.5, 18.6],
        [15, 20],
        [21.5, 18.6],
        [19, 24.6],
        [15, 26.4],
        [11, 24.6],
      ],
      INK,
    ),
    ball(15, 24.6, 3, 1.4, RED[3]),
    ball(15, 15, 1.8, 2.6, STONE, { light: 0.3 }),
  ],
  [
    [
      [8, 3],
      [15, 0],
      [22, 2],
    ].flatMap(([x, y]) => [
      limb(
        [
          [x, 11, 4],
          [x + 1, y, 0.4],
        ],
        FLAME[3],
      ),
      limb(
        [
          [x, 12, 2.6],
          [x + 0.6, y + 4, 0.4],
        ],
        GOLD[4],
      ),
    ]),
    heart(15, 18.6, 13, RED),
    limb(
      [
        [16, 14, 0.5],
        [13.5, 18, 0.8],
        [17, 21, 0.8],
        [15, 26, 0.4],
      ],
      GOLD[4],
    ),
    ball(7.6, 12.6, 2, 1.5, RED[5]),
  ],
  [
    ball(15, 16, 10, 8, RED),
    plate(
      [
        [1.5, 8],
        [8.5, 16],
        [15, 4],
        [21.5, 16],
        [28.5, 8],
        [26, 25],
        [4, 25],
      ],
      GOLD,
      { bevel: 3, light: 0.1 },
    ),
    [
      [2.2, 7],
      [15, 3],
      [27.8, 7],
    ].map(([x, y]) => ball(x, y, 2.2, 2.2, STEEL, { light: 0.25 })),
    box(3, 22, 24, 6, GOLD, { corner: 2 }),
    range(0, 3).map((gem) => ball(7.5 + 5 * gem, 25, 1.5, 1.6, gem % 3 ? CYAN : RED)),
    jewel(15, 14, 7, RED),
  ],
].map((parts) => new Figure(SIZE, SIZE, parts));
