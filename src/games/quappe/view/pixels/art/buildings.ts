import { range } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import type { Colour } from '../../../../../video/colour';
import { ball, box, limb, plate, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { Figure, slab } from '../figure';
import { BRICK, GLASS, GOLD, IRON, PLASTER, WOOD } from '../palette';

/** Tiles, bricks or boards. */
function courses(x: number, y: number): number {
  const course = Math.floor(y);
  return course % 2 ? -0.12 : Math.floor(x + course) % 4 ? 0.06 : -0.06;
}

export function house(wall: Ramp, roof: Ramp, window: Colour): Figure {
  const sash = (x: number): Part[] => [
    slab(x - 1, 11, 5, 3, WOOD[1]),
    slab(x, 11, 3, 3, window),
    slab(x + 1.2, 11, 0.6, 3, WOOD[1]),
  ];
  return new Figure(24, 17, [
    box(2, 8, 20, 9, wall, { bevel: 0, light: (x, y) => (y < 10 ? -0.25 : 0.08 - x / 110 + courses(x, y) / 3) }),
    slab(17, 0, 3, 4, BRICK[2]),
    plate(
      [
        [4, 2],
        [20, 2],
        [24, 9],
        [0, 9],
      ],
      roof,
      { bevel: 1, light: courses },
    ),
    plate(
      [
        [9, 7],
        [9, 5],
        [12, 3],
        [15, 5],
        [15, 7],
      ],
      wall,
      { bevel: 0 },
    ),
    slab(11, 5, 2, 2, window),
    sash(4),
    sash(17),
    box(10, 11, 4, 7, WOOD[1], { corner: 1.4 }),
    slab(12.4, 14, 0.8, 0.8, GOLD[3]),
  ]);
}

export function block(wall: Ramp, width: number, height: number): Figure {
  const columns = Math.floor((width - 2) / 4);
  const windows = range(0, columns * Math.floor((height - 4) / 4) - 1).map((index) =>
    slab(
      2 + 4 * (index % columns),
      4 + 4 * Math.floor(index / columns),
      2,
      2.6,
      chance(index, width) < 0.55 ? GOLD[4] : GLASS[1],
    ),
  );
  const light = (x: number, y: number): number => courses(x, y) / 2 - (x > width - 2 ? 0.35 : 0.1);
  return new Figure(width, height, [
    slab(3, 0, 3, 2, wall[2]),
    box(0, 1, width, height, wall, { bevel: 0, light }),
    slab(0, 1, width, 1, wall[4]),
    windows,
  ]);
}

export const WINDMILL = new Figure(20, 21, [
  plate(
    [
      [7.4, 7],
      [12.6, 7],
      [15, 21],
      [5, 21],
    ],
    PLASTER,
    { bevel: 4, light: 0.1 },
  ),
  ball(10, 7, 3.6, 3, BRICK),
  box(9, 17, 2, 5, WOOD[1], { corner: 1 }),
  [
    [7, -5.6],
    [-7, 5.6],
    [5.6, 6.2],
    [-5.6, -6.2],
  ].flatMap(([x, y]) => [
    limb(
      [
        [10 + 0.45 * x - y / 7, 7.4 + 0.45 * y + x / 7, 1],
        [10 + x - y / 7, 7.4 + y + x / 7, 1.2],
      ],
      PLASTER[5],
    ),
    limb(
      [
        [10, 7.4, 0.5],
        [10 + x, 7.4 + y, 0.5],
      ],
      WOOD[1],
    ),
  ]),
]);

export const CHURCH = new Figure(24, 21, [
  box(7, 13, 16, 8, PLASTER, { bevel: 0, light: (x, y) => courses(x, y) / 2 }),
  plate(
    [
      [7, 8],
      [21, 8],
      [24, 14],
      [7, 14],
    ],
    BRICK,
    { bevel: 1, light: courses },
  ),
  box(1, 7, 7, 14, PLASTER, { bevel: 1.4, light: 0.15 }),
  plate(
    [
      [4.5, -1],
      [9, 8],
      [0, 8],
    ],
    GLASS,
    { bevel: 3, light: -0.15 },
  ),
  ball(4.5, 10.5, 1.6, 1.6, GOLD[3]),
  box(3, 16, 3, 6, WOOD[1], { corner: 1.5 }),
  [10, 14, 18].map((x) => box(x, 16, 2, 3, GLASS[1], { corner: 0.6 })),
]);

export const LIGHTHOUSE = new Figure(10, 21, [
  plate(
    [
      [2.6, 6],
      [7.4, 6],
      [9.4, 21],
      [0.6, 21],
    ],
    PLASTER,
    { bevel: 4, light: 0.3 },
  ),
  [9, 15].map((y) => box(0, y, 10, 3, BRICK, { bevel: 0, isMarking: true, light: (x) => 0.35 - x / 14 })),
  slab(3, 2, 4, 3, GOLD[4]),
  slab(1, 5, 8, 1, IRON[2]),
  plate(
    [
      [5, -0.4],
      [8.4, 2.4],
      [1.6, 2.4],
    ],
    BRICK,
  ),
  slab(4, 18, 2, 3, WOOD[1]),
]);
