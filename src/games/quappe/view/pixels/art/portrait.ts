import { range } from '../../../../../core/numbers';
import type { Colour } from '../../../../../video/colour';
import { noise } from '../../../../../video/paint';
import { ball, leftAndRight, limb, plate, type Joint, type Part } from '../../../../../video/pixels/parts';
import { Figure } from '../figure';
import { BELLY, CHALK, GLEAM, GOLD, INK, LIME, RED, ROSE } from '../palette';

const MARK = { isMarking: true };
const SKIN = { light: (x: number, y: number): number => (noise(x / 2.4, y / 2, 3) > 0.74 ? -0.2 : -0.04) };

function toes(x: number, y: number, ...tips: [number, number][]): Part[] {
  return tips.flatMap(([right, down]) => [
    limb(
      [
        [x, y, 1.7],
        [x + right, y + down, 1.1],
      ],
      LIME,
      { isFlush: true },
    ),
    ball(x + right, y + down, 1.9, 1.7, LIME, { light: 0.1, isFlush: true }),
  ]);
}

function eye(x: number): Part[] {
  return [
    ball(x, 9.4, 6.4, 6.8, LIME[0]),
    ball(x, 9.4, 5.7, 6.1, CHALK, { light: 0.36 }),
    ball(x + 1.6, 9.2, 3.5, 3.9, GOLD[2]),
    ball(x + 1.8, 9, 2.6, 3, INK),
    ball(x + 0.6, 7.6, 1.1, 1.1, GLEAM),
  ];
}

/** A part of an ellipse's lower half, as a smile is. */
function curve(y: number, across: number, down: number, colour: Colour): Part {
  const joints = range(-6, 6).map((step): Joint => [32 + (across * step) / 6, y + down * (1 - (step / 6) ** 2), 0.6]);
  return limb(joints, colour);
}

/** Karl at full size. He waves, and looks at something to the right. */
export const PORTRAIT = new Figure(68, 62, [
  leftAndRight(
    32,
    limb(
      [
        [20, 52, 7],
        [9, 42, 6],
        [11, 55, 3.4],
      ],
      LIME,
      SKIN,
    ),
    ...toes(11, 57, [-8.6, 0], [-6, 3], [0, 3.2]),
  ),
  limb(
    [
      [44, 36, 3.4],
      [55, 33, 2.6],
      [59.6, 23, 2],
    ],
    LIME,
  ),
  toes(59.6, 22, [-2.4, -6.4], [2.4, -7], [6.2, -3.4]),
  ball(32, 44, 16, 14.6, LIME, SKIN),
  ball(32, 47, 10.6, 11.4, BELLY, { ...MARK, light: 0.16 }),
  limb(
    [
      [19, 37, 3.4],
      [18, 47, 2.6],
      [24, 56, 2],
    ],
    LIME,
  ),
  toes(24, 56.6, [-4, 3.4], [0.6, 3.8], [5, 2.6]),
  plate(
    [
      [18, 31],
      [6, 29],
      [9, 33],
      [5, 38],
      [17, 35],
    ],
    RED,
  ),
  plate(
    [
      [22, 34],
      [43, 34],
      [33, 45],
    ],
    RED,
    { bevel: 2 },
  ),
  limb(
    [
      [17, 31, 2.6],
      [25, 34, 2.6],
      [39, 34, 2.6],
      [47, 31, 2.4],
    ],
    RED,
  ),
  [
    [29, 38],
    [36, 38],
    [33, 41],
    [22, 33.6],
    [42, 33.6],
  ].map(([x, y]) => ball(x, y, 0.8, 0.8, RED[5])),
  leftAndRight(32, ball(21.6, 9, 8.6, 9, LIME)),
  ball(32, 22, 21.4, 11.6, LIME, { light: 0.02, isFlush: true }),
  ball(32, 31, 14, 4, BELLY, { ...MARK, bevel: 0, light: 0.1 }),
  plate(
    [
      [17, 21.6],
      [25, 23.6],
      [32, 24],
      [39, 23.6],
      [47, 21.6],
      [43, 27],
      [37, 29.8],
      [27, 29.8],
      [21, 27],
    ],
    RED[0],
  ),
  ball(33, 28.4, 5.6, 1.8, ROSE[2]),
  curve(20.6, 16.6, 3.4, LIME[0]),
  leftAndRight(
    32,
    ball(29.4, 19, 0.8, 0.7, LIME[0]),
    limb(
      [
        [14, 21.6, 0.5],
        [16.4, 19.4, 0.5],
      ],
      LIME[0],
    ),
  ),
  eye(22),
  eye(42),
]);
