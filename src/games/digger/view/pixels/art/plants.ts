import { range } from '../../../../../core/numbers';
import { scramble } from '../../../../../core/random';
import { Model } from '../../../../../video/pixels/model';
import { ball, box, limb, plate, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { swell } from '../ground/relief';

export type Species = 'oak' | 'fir' | 'palm' | 'cactus' | 'column' | 'snag' | 'toadstool';

const SIZE = { width: 36, height: 48 };
const LEAFY = { light: (x: number, y: number): number => 0.55 * swell(x + 9, y + 9, 2, 2, 3) };

const CROWN = [
  [10, 24, 8],
  [26, 24, 8],
  [18, 10, 9],
  [10, 16, 7],
  [26, 15, 7],
  [18, 21, 8],
];

const FRONDS = [
  [-16, 9],
  [15, 10],
  [-13, -3],
  [13, -4],
  [-4, -9],
  [6, -9],
];

const PARTS: Record<Species, (leaf: Ramp, bark: Ramp) => Part[]> = {
  oak: (leaf, bark) => [
    limb(
      [
        [18, 48, 3.4],
        [18, 42, 2.2],
        [17, 26, 1.8],
      ],
      bark,
    ),
    limb(
      [
        [18, 37, 1.2],
        [25, 28, 1],
      ],
      bark,
    ),
    ...CROWN.map(([x, y, radius]) => ball(x, y, radius + 1, radius, leaf, LEAFY)),
  ],
  fir: (leaf, bark) => [
    box(16, 38, 4, 10, bark),
    ...range(0, 4).map((tier) => {
      const [half, foot] = [14 - 2.4 * tier, 42 - 7.5 * tier];
      const corners: [number, number][] = [
        [18, foot - 13],
        [18 + half, foot - 1],
        [18 + half / 2, foot - 2],
        [18, foot],
        [18 - half / 2, foot - 2],
        [18 - half, foot - 1],
      ];
      return plate(corners, leaf, { ...LEAFY, bevel: 4 });
    }),
  ],
  palm: (leaf, bark) => [
    limb(
      [
        [14, 48, 2.4],
        [15, 32, 1.7],
        [18, 13, 1.4],
      ],
      bark,
      { light: (x, y) => (y % 3 < 1 ? -0.2 : 0) },
    ),
    ...FRONDS.map(([x, y]) =>
      limb(
        [
          [18, 12, 1],
          [18 + 0.55 * x, 8.5 + 0.4 * y, 2.3],
          [18 + x, 12 + y, 0.6],
        ],
        leaf,
        LEAFY,
      ),
    ),
    ball(17, 15, 2, 2, bark),
  ],
  cactus: (leaf) => [
    limb(
      [
        [18, 38, 2],
        [11, 37, 2.2],
        [10, 28, 2.2],
      ],
      leaf,
    ),
    limb(
      [
        [18, 33, 2],
        [25, 32, 2.2],
        [26, 23, 2.2],
      ],
      leaf,
    ),
    limb(
      [
        [18, 48, 3.4],
        [18, 18, 3.2],
      ],
      leaf,
      { light: (x) => (x % 2 < 1 ? -0.12 : 0.05) },
    ),
  ],
  column: (leaf, bark) => [
    plate(
      [
        [13, 45],
        [13, 15],
        [17, 18],
        [20, 13],
        [23, 20],
        [23, 45],
      ],
      bark,
      { bevel: 4, light: (x) => (x % 3 < 1 ? -0.18 : 0) },
    ),
    box(10, 43, 16, 5, bark),
    ...range(0, 6).map((step) => ball(13 + (scramble(step) % 7), 45 - 3.5 * step, 2.6, 2, leaf, LEAFY)),
  ],
  snag: (leaf, bark) => [
    limb(
      [
        [18, 48, 3],
        [17, 36, 2],
        [20, 24, 1.5],
        [17, 11, 0.6],
      ],
      bark,
    ),
    limb(
      [
        [17, 35, 1.4],
        [9, 27, 1],
        [7, 18, 0.6],
      ],
      bark,
    ),
    limb(
      [
        [19, 28, 1.2],
        [27, 22, 0.9],
        [29, 14, 0.6],
      ],
      bark,
    ),
    limb(
      [
        [9, 27, 0.8],
        [3, 25, 0.6],
      ],
      bark,
    ),
  ],
  toadstool: (leaf, bark) => [
    limb(
      [
        [17, 48, 3.4],
        [19, 36, 2.2],
        [18, 25, 2.4],
      ],
      bark,
    ),
    ball(18, 22, 13, 6.5, leaf),
    ...[10, 17, 25].map((x) => ball(x, 19.5 + (x % 2 ? 0 : 2), 2, 1.3, leaf[4])),
  ],
};

export function treeOf(species: Species, leaf: Ramp, bark: Ramp): Model {
  return new Model(SIZE.width, SIZE.height, PARTS[species](leaf, bark));
}

export function bushOf(leaf: Ramp): Model {
  return new Model(18, 9, [
    ball(5, 7, 5, 4.5, leaf, LEAFY),
    ball(13, 7.5, 5, 4, leaf, LEAFY),
    ball(9, 6, 5, 5.5, leaf, LEAFY),
  ]);
}

export function flowersOf(leaf: Ramp, petal: Ramp): Model {
  const flower = (x: number, y: number): Part[] => [
    box(x, y, 1, 8 - y, leaf[2]),
    ball(x + 0.5, y + 0.5, 1.4, 1.4, petal[4]),
    box(x, y, 1, 1, petal[2]),
  ];
  return new Model(10, 8, [flower(2, 3), flower(7, 1), box(4, 5, 1, 3, leaf[3])]);
}
