import { range } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { ball, box, limb, plate, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { Figure, cycle, patch, slab } from '../../pixels/figure';
import { BLUE, BRICK, CHALK, GLEAM, GOLD, INK, IRON, PAD, RED, WOOD } from '../../pixels/palette';

const [LENGTH, HEIGHT] = [63, 21];
/** They are drawn lower than they are built, so that trains on neighbouring tracks stay apart. */
const LOW = { size: { width: LENGTH, height: 16 } };

function wheel(x: number, radius: number, swing: number, paint: Ramp): Part[] {
  const y = HEIGHT - radius;
  const spoke = (angle: number): Part => {
    const [right, down] = [(radius - 1) * Math.cos(angle), (radius - 1) * Math.sin(angle)];
    return limb(
      [
        [x - right, y - down, 0.45],
        [x + right, y + down, 0.45],
      ],
      paint[4],
    );
  };
  return [
    ball(x, y, radius + 0.7, radius + 0.5, INK, { isMarking: true }),
    ball(x, y, radius, radius, paint[3]),
    ball(x, y, radius - 1, radius - 1, paint[0]),
    spoke(swing),
    spoke(swing + Math.PI / 2),
  ];
}

export const ENGINE = cycle(6, (swing) => {
  const [right, down] = [2 * Math.cos(swing), 2 * Math.sin(swing)];
  return new Figure(
    LENGTH,
    HEIGHT,
    [
      plate(
        [
          [46.6, 8],
          [45, 0],
          [53, 0],
          [51.4, 8],
        ],
        IRON,
        { bevel: 3, light: 0.15 },
      ),
      slab(45, 1, 8, 1, GOLD[3]),
      ball(36, 5, 3, 3.4, GOLD),
      ball(27, 5.4, 2, 2.6, GOLD),
      box(16, 5, 42, 11, PAD, { corner: 4, bevel: 5.5 }),
      box(46, 5, 12, 11, IRON, { corner: 4, bevel: 5.5, light: 0.15, isMarking: true }),
      patch(19, 7, 26, 1, PAD[5]),
      [23, 31, 40, 45].map((x) => patch(x, 5, 1, 11, GOLD[3])),
      box(2, 3, 16, 13, RED, { bevel: 1, light: (_, y) => 0.1 - y / 50 }),
      box(0, 1, 20, 3, IRON, { corner: 1, light: 0.25 }),
      [4, 11].map((x) => slab(x, 5, 5, 4, GOLD[4])),
      ball(13.6, 7.6, 1.6, 1.6, BRICK[4]),
      slab(12, 5.4, 4, 1.2, BLUE[1]),
      patch(4, 11, 12, 1, GOLD[3]),
      slab(0, 15, 59, 2, IRON[2]),
      plate(
        [
          [55, 14],
          [58, 14],
          [63, 21],
          [55, 21],
        ],
        RED,
        { bevel: 0, light: (x) => (Math.floor(x) % 2 ? 0.1 : -0.3) },
      ),
      box(56, 5, 5, 4, GOLD, { corner: 1 }),
      slab(59, 6, 2, 2, GLEAM),
      [6, 51].flatMap((x) => wheel(x, 2.6, swing, RED)),
      [17.5, 28.5, 39.5].flatMap((x) => wheel(x, 4.5, swing, RED)),
      limb(
        [
          [17.5 + right, 16.5 + down, 0.6],
          [39.5 + right, 16.5 + down, 0.6],
          [47, 15, 0.6],
        ],
        CHALK[4],
      ),
      box(44, 13, 7, 4, IRON, { corner: 1, light: 0.3 }),
    ],
    LOW,
  );
});

function wagon(load: (Part | Part[])[]): Figure[] {
  const wheels = (swing: number): Part[] => [7.5, 14.5, 48.5, 55.5].flatMap((x) => wheel(x, 2.6, swing / 4, IRON));
  return cycle(
    2,
    (swing) =>
      new Figure(
        LENGTH,
        HEIGHT,
        [slab(0, 15, LENGTH, 1, IRON[3]), ...load, slab(2, 15, 59, 2, IRON[2]), wheels(swing)],
        LOW,
      ),
  );
}

export const WAGONS = [
  wagon([
    box(2, 4, 59, 11, BLUE, { bevel: 1, light: (_, y) => 0.06 - y / 45 }),
    box(1, 1, 61, 4.4, CHALK, { corner: 2, light: -0.1 }),
    range(0, 6).flatMap((seat) => [
      slab(5 + 8 * seat, 6, 5, 4, GOLD[4]),
      slab(5 + 8 * seat, 6, 5, 1, GOLD[2]),
      slab(7 + 8 * seat, 6, 1, 4, BLUE[1]),
    ]),
    patch(2, 12, 59, 1, GOLD[3]),
  ]),
  wagon([
    box(2, 4, 59, 11, RED, { bevel: 1, light: (x) => (Math.floor(x) % 3 ? -0.12 : -0.35) }),
    box(1, 1, 61, 4.4, IRON, { corner: 2, light: 0.25 }),
    box(23, 5, 17, 10, WOOD, { bevel: 1 }),
    [
      limb(
        [
          [24, 6, 0.5],
          [39, 14, 0.5],
        ],
        WOOD[5],
      ),
      limb(
        [
          [24, 14, 0.5],
          [39, 6, 0.5],
        ],
        WOOD[5],
      ),
    ],
    patch(7, 8, 9, 2, CHALK[4]),
  ]),
  wagon([
    range(0, 23).map((lump) =>
      ball(6 + 2.2 * lump, 7 - 4 * chance(lump, 1) * Math.sin((lump + 1) / 8), 2.6, 2.2, IRON),
    ),
    plate(
      [
        [1, 7],
        [62, 7],
        [59, 15],
        [4, 15],
      ],
      GOLD,
      { bevel: 1, light: (x, y) => (y < 8 ? 0.2 : Math.floor(x) % 8 ? -0.12 : -0.4) },
    ),
  ]),
];

function signal(...lamps: boolean[]): Figure {
  return new Figure(
    13,
    12,
    [
      box(5.5, 3, 2, 9, CHALK, { bevel: 0, light: (_, y) => (y % 4 < 2 ? 0.3 : -0.5) }),
      box(0, 0, 13, 7, CHALK[2], { corner: 3.4 }),
      box(0.8, 0.8, 11.4, 5.4, IRON[0], { corner: 2.6 }),
      lamps.flatMap((isLit, lamp) => [
        ball(3.5 + 6 * lamp, 3.5, 2.3, 2.3, RED[isLit ? 3 : 0]),
        ball(3.5 + 6 * lamp, 3.5, 1.1, 1.1, isLit ? GOLD[5] : RED[1]),
      ]),
    ],
    { size: { width: 17, height: 14 } },
  );
}

export const SIGNAL = { off: signal(false, false), on: [signal(true, false), signal(false, true)] };
