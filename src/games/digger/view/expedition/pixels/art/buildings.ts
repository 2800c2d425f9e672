import { range } from '../../../../../../core/numbers';
import { CLEAR } from '../../../../../../video/colour';
import { Model } from '../../../../../../video/pixels/model';
import { ball, box, leftAndRight, limb, plate, type Joint } from '../../../../../../video/pixels/parts';
import { Figure, framesOf, wave } from '../../../pixels/art/sprites';
import { CYAN, FLAME, GLEAM, GOLD, GREEN, INK, RED, STEEL, STONE, VIOLET, WOOD } from '../../../pixels/inks';

/** Of each crystal: how far across its foot is, the place of its tip, and half its width. */
const SPIKES = [
  [4.5, 1, 2.5, 2.2],
  [10.5, 14, 2, 2.2],
  [7.5, 7.5, -0.5, 2.8],
];

/** Crystals stand out of a bowl of stone, so that its outline is not a boulder's. */
export const GEODE = new Figure(15, 15, [
  ball(7.5, 10, 7.5, 5, STONE),
  ball(7.5, 8.6, 6, 2.8, VIOLET[1]),
  SPIKES.flatMap(([foot, tipX, tipY, half]) =>
    [-1, 1].map((side) =>
      plate(
        [
          [foot, 11],
          [tipX, tipY],
          [(foot + 3 * tipX) / 4 + side * half, tipY + 3.5],
          [foot + 0.7 * side * half, 10],
        ],
        VIOLET[side < 0 ? 4 : 2],
      ),
    ),
  ),
]);

/** It overlaps its posts. */
export const PORTCULLIS = new Figure(24, 16, [
  [2, 6, 11, 16, 20].map((x) => box(x, 0, 2, 16, STEEL, { bevel: 1 })),
  [1, 12].map((y) => box(0, y, 24, 3, GOLD, { bevel: 1 })),
  box(8, 4, 8, 8, GOLD, { corner: 2, light: 0.15 }),
  ball(12, 7, 1.4, 1.4, INK),
  box(11.4, 7, 1.2, 3.4, INK),
]);

/** An arch that stands open. */
export const DOORWAY = new Figure(18, 18, [
  box(0, 0, 18, 28, CYAN, { corner: 8, bevel: 2, light: (x, y) => (y % 4 < 1 ? -0.25 : 0) }),
  box(3, 3, 12, 28, CLEAR, { corner: 6 }),
  plate(
    [
      [6.6, 0],
      [11.4, 0],
      [10.4, 4.4],
      [7.6, 4.4],
    ],
    GOLD,
    { light: 0.2 },
  ),
]);

export const CAGE = new Figure(20, 22, [
  ball(10, 1.6, 2, 1.6, STEEL),
  leftAndRight(
    10,
    ...[1, 7].map((x) =>
      limb(
        [
          [x + 0.5, 20, 0.55],
          [x + 0.5, 7, 0.55],
          [10, 2.6, 0.55],
        ],
        STEEL[3],
      ),
    ),
  ),
  box(0, 19, 20, 3, STEEL),
  box(1, 7, 18, 1, STEEL[2]),
]);

/** They hold a key, and have the colour of the shards that open them. */
export const CLAMPS = new Figure(20, 16, [
  leftAndRight(
    10,
    limb(
      [
        [5, 1.4, 1],
        [1.4, 3.6, 1.2],
        [1.4, 12.4, 1.2],
        [5, 14.6, 1],
      ],
      GREEN,
    ),
    ball(1.8, 8, 1.8, 1.8, GREEN, { light: 0.3 }),
  ),
]);

const FISSURES: Joint[][] = [
  [
    [8, 8, 0.8],
    [5, 6, 0.6],
    [4, 2, 0.4],
  ],
  [
    [8, 8, 0.8],
    [11, 10, 0.6],
    [14, 9, 0.4],
  ],
  [
    [8, 8, 0.8],
    [6, 11, 0.7],
    [7, 15, 0.4],
  ],
  [
    [8, 8, 0.8],
    [11, 5, 0.7],
    [11, 1, 0.4],
  ],
  [
    [5, 6, 0.6],
    [3, 9, 0.6],
    [0, 9, 0.4],
  ],
  [
    [11, 10, 0.7],
    [12, 13, 0.6],
    [15, 15, 0.4],
  ],
];

/** More of them with each stroke. */
export const CRACKS = [2, 4, 6].map((count) => {
  const shown = FISSURES.slice(0, count);
  const lips = shown.map((joints) =>
    limb(
      joints.map(([x, y, radius]) => [x + 0.6, y + 0.8, radius]),
      STONE[5],
    ),
  );
  return new Model(16, 16, [lips, shown.map((joints) => limb(joints, INK))]);
});

/** Tongues of flame that fill this width. */
function fireOf(width: number, height: number, tongues: number): Model[] {
  return framesOf(6, (share) => {
    const layers = [RED[2], FLAME[3], GOLD[4], GLEAM].flatMap((colour, inward) =>
      range(0, tongues - 1).map((tongue) => {
        const x = (width * (tongue + 1)) / (tongues + 1);
        const phase = share + 0.37 * tongue;
        const radius = (1 - 0.24 * inward) * (width / (tongues + 1));
        const tip = height * (0.14 + 0.13 * wave(phase) + 0.19 * inward);
        return limb(
          [
            [x, height - radius, radius],
            [x + wave(phase + 0.3), (tip + height) / 2, 0.7 * radius],
            [x - 1.4 * wave(phase + 0.2), tip, 0.3],
          ],
          colour,
        );
      }),
    );
    return new Model(width, height, layers);
  });
}

export const FIRE = fireOf(18, 20, 3);
export const TORCH_FLAME = fireOf(5, 8, 1);
export const TORCH = new Figure(4, 6, [box(1, 1, 2, 5, WOOD[2]), box(0, 0, 4, 2, STEEL, { light: -0.15 })]);
