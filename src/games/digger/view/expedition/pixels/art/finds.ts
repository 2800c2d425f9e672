import { range } from '../../../../../../core/numbers';
import { Model } from '../../../../../../video/pixels/model';
import { ball, box, leftAndRight, limb, plate, type Joint, type Part } from '../../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../../video/pixels/ramp';
import type { Find } from '../../../../rules/expedition/state';
import { Figure, MARKING, wave } from '../../../pixels/art/sprites';
import { FLINT, NUGGET } from '../../../pixels/art/things';
import { BLUE, CYAN, FUR, GLEAM, GOLD, GREEN, INK, PINK, RED, STEEL, STONE, VIOLET, WOOD } from '../../../pixels/inks';

/** A cut stone of this width, from the middle of its table. */
export function jewel(x: number, y: number, width: number, ramp: Ramp): Part[] {
  const facet = (shade: number, ...corners: [number, number][]): Part =>
    plate(
      corners.map(([across, down]) => [x + (across * width) / 12, y + (down * width) / 12]),
      ramp[shade],
    );
  return [
    facet(3, [-3, 0], [3, 0], [6, 4], [0, 11], [-6, 4]),
    facet(2, [6, 4], [0, 11], [2, 4]),
    facet(4, [-6, 4], [-2, 4], [0, 11]),
    facet(4, [-3, 0], [3, 0], [2, 4], [-2, 4]),
    facet(5, [-3, 0], [-0.5, 0], [-2.5, 4], [-6, 4]),
  ];
}

/** A pointed column, from its foot to its tip. */
export function prism(foot: [number, number], tip: [number, number], half: number, ramp: Ramp): Part[] {
  const shoulder = [foot[0] + 0.72 * (tip[0] - foot[0]), foot[1] + 0.72 * (tip[1] - foot[1])];
  const side = (way: number, shade: number): Part =>
    plate([foot, tip, [shoulder[0] + way * half, shoulder[1]], [foot[0] + 0.7 * way * half, foot[1]]], ramp[shade]);
  return [
    side(-1, 4),
    side(1, 2),
    limb(
      [
        [...foot, 0.4],
        [...tip, 0.5],
      ],
      ramp[5],
    ),
  ];
}

export function heart(x: number, y: number, size: number, ramp: Ramp): Part[] {
  return leftAndRight(
    x,
    limb(
      [
        [x - 0.45 * size, y - 0.3 * size, 0.55 * size],
        [x, y + 0.7 * size, 0.14 * size],
      ],
      ramp,
      { isFlush: true },
    ),
  );
}

function coin(x: number, y: number): Part[] {
  return [ball(x, y + 0.8, 3.4, 1.5, GOLD[2]), ball(x, y, 3.4, 1.2, GOLD[4])];
}

function bubble(x: number, y: number, radius: number): Part[] {
  const gleam = 0.3 * radius;
  return [
    ball(x, y, radius, radius, CYAN[4]),
    ball(x, y, radius - 1, radius - 1, CYAN[2]),
    ball(x - 0.3, y - 0.3, radius - 1.6, radius - 1.6, CYAN[1]),
    ball(x - gleam, y - gleam, gleam, gleam, GLEAM),
  ];
}

const SPIRAL = range(0, 22).map((step): Joint => {
  const radius = 0.3 + 0.2 * step;
  return [6.4 + radius * wave(step / 11 + 0.3), 6 + radius * wave(step / 11 + 0.55), 0.5 + 0.075 * step];
});

export const FINDS: Record<Exclude<Find['kind'], 'relic'>, Model> = {
  nugget: NUGGET,
  flint: FLINT,
  ore: new Figure(12, 11, [
    plate(
      [
        [3, 0],
        [9, 1],
        [12, 6],
        [10, 11],
        [2, 11],
        [0, 5],
      ],
      STEEL,
      { bevel: 3.5, light: -0.15 },
    ),
    [
      [4, 3.5, 2.4],
      [8.5, 6.5, 2.4],
      [3.5, 8.5, 1.6],
    ].map(([x, y, size]) => ball(x, y, size, 0.85 * size, RED, { light: 0.22 })),
  ]),
  obsidian: new Figure(11, 13, [
    plate(
      [
        [6, 0],
        [11, 6],
        [9, 13],
        [2, 13],
        [0, 6],
      ],
      BLUE[1],
    ),
    plate(
      [
        [6, 0],
        [5, 7],
        [0, 6],
      ],
      BLUE[3],
    ),
    plate(
      [
        [5, 7],
        [9, 13],
        [2, 13],
        [0, 6],
      ],
      VIOLET[1],
    ),
    limb(
      [
        [1, 6, 0.5],
        [5.6, 1, 0.5],
        [5, 7, 0.5],
        [8, 12, 0.3],
      ],
      BLUE[5],
    ),
  ]),
  gem: new Figure(12, 11, [jewel(6, 0, 12, PINK)]),
  crystal: new Figure(13, 14, [
    prism([5, 14], [1, 4], 2.2, CYAN),
    prism([8, 14], [12, 5], 2.2, CYAN),
    prism([6.5, 14], [6.5, 0], 2.8, CYAN),
  ]),
  fossil: new Figure(13, 12, [
    ball(6.6, 6, 5, 4.8, STONE[1]),
    limb(SPIRAL, STONE, { light: (x, y) => 0.3 + 0.14 * Math.sin(13 * Math.atan2(y - 6, x - 6.4)) }),
  ]),
  chest: new Figure(15, 13, [
    box(0, 0, 15, 9, WOOD, { corner: 3.5, light: 0.1 }),
    box(0, 6, 15, 7, WOOD, { light: (x, y) => (y % 3 < 1 ? -0.25 : 0) }),
    [2, 11].map((x) => box(x, 0, 2, 13, GOLD, { isMarking: true, bevel: 1 })),
    box(0, 5, 15, 1, GOLD[4]),
    box(6, 4, 3, 5, GOLD[4]),
    box(7, 6, 1, 2, INK),
  ]),
  coins: new Figure(13, 11, [
    [9, 7, 5, 3, 1.2].flatMap((y) => coin(4, y)),
    ball(9.4, 7.4, 3.5, 3.6, GOLD[1]),
    ball(9.6, 7.4, 3, 3.2, GOLD, { bevel: 1, light: 0.2 }),
    box(9, 6, 1, 3, GOLD[2]),
  ]),
  air: new Figure(13, 13, [bubble(5, 8.4, 4.6), bubble(10, 4.4, 3), bubble(4.4, 2, 2)]),
  herb: new Figure(13, 14, [
    box(6, 6, 1, 8, GREEN[3]),
    leftAndRight(
      6.5,
      limb(
        [
          [6, 13, 0.6],
          [3, 11, 1.7],
          [0.6, 8.6, 0.6],
        ],
        GREEN,
        { light: 0.1 },
      ),
    ),
    heart(6.5, 3.4, 4, RED),
    box(4, 1, 1, 1, GLEAM),
  ]),
  shard: new Figure(9, 14, [
    plate(
      [
        [4.5, 0],
        [9, 7],
        [4.5, 14],
        [0, 7],
      ],
      GREEN[2],
    ),
    plate(
      [
        [4.5, 0],
        [4.5, 14],
        [0, 7],
      ],
      GREEN[3],
    ),
    plate(
      [
        [4.5, 0],
        [9, 7],
        [0, 7],
      ],
      GREEN[4],
    ),
    plate(
      [
        [4.5, 0],
        [4.5, 7],
        [0, 7],
      ],
      GREEN[5],
    ),
  ]),
  charm: new Figure(13, 14, [
    ball(6.5, 7.5, 6.4, 6.4, GOLD, { bevel: 1.6 }),
    box(5, 0, 3, 2, GOLD),
    ball(6.5, 7.5, 4.8, 4.8, FUR[1]),
    [
      [4.5, 7.5],
      [8.5, 7.5],
      [6.5, 5.5],
      [6.5, 9.5],
    ].map(([x, y]) => ball(x, y, 1.9, 1.9, GREEN, { light: 0.2 })),
  ]),
  key: new Figure(16, 9, [
    box(6, 3, 10, 2.4, GOLD, { bevel: 1, light: 0.15 }),
    [11, 14].map((x) => box(x, 5, 2, 3, GOLD, { bevel: 1 })),
    ball(4, 4.4, 4, 4.2, GOLD, { bevel: 2, light: 0.15 }),
    ball(4, 4.4, 1.6, 1.7, INK),
    box(2, 1, 2, 1, GLEAM, MARKING),
  ]),
};
