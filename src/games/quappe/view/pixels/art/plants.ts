// Each takes its colours from a scenery.

import { range } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import type { Colour } from '../../../../../video/colour';
import { noise } from '../../../../../video/paint';
import { ball, box, limb, plate, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { Figure } from '../figure';
import { HIDE, WOOD } from '../palette';

export const leafy = (x: number, y: number): number => 0.42 * (noise(x / 1.4, y / 1.1, 5) - 0.55);

/** Clumps of leaves in an ellipse, of which the lower lie in front and in the shade. */
export function foliage(x: number, y: number, across: number, down: number, leaves: Ramp, salt: number): Part[] {
  const clumps = range(0, 8).map((clump): [number, number] => {
    const angle = 2.4 * clump + salt;
    const reach = Math.sqrt(clump / 8);
    return [0.64 * across * reach * Math.cos(angle), 0.62 * down * reach * Math.sin(angle)];
  });
  return clumps
    .sort((a, b) => a[1] - b[1])
    .map(([right, below]) => {
      const sun = 0.04 - (0.2 * below) / down - (0.14 * right) / across;
      return ball(x + right, y + below, 0.44 * across, 0.46 * down, leaves, { light: (px, py) => sun + leafy(px, py) });
    });
}

export function berries(count: number, width: number, height: number, radius: number, colour?: Colour): Part[] {
  if (colour === undefined) return [];
  const berry = (index: number): Part => {
    const reach = 0.36 * Math.sqrt((index + 0.6) / count);
    const x = Math.floor(width * (0.5 + reach * Math.cos(2.4 * index)));
    const y = Math.floor(height * (0.5 + reach * Math.sin(2.4 * index)));
    return ball(x + 0.5, y + 0.5, radius, radius, colour, { isMarking: true });
  };
  return range(0, count - 1).map(berry);
}

export function bush(leaves: Ramp, salt: number, blossom?: Colour): Figure {
  return new Figure(14, 8, [foliage(7, 4.6, 6.8, 4.4, leaves, salt), berries(6, 14, 8, 0.7, blossom)], {
    outline: leaves[0],
  });
}

/** It fills a column of the endless mode. */
export function thicket(leaves: Ramp, salt: number, blossom?: Colour): Figure {
  const heart = ball(8, 13, 7.4, 3, leaves, { light: (x, y) => leafy(x, y) - 0.15 });
  return new Figure(16, 16, [heart, foliage(8, 8, 8.4, 8, leaves, salt), berries(9, 16, 15, 0.7, blossom)]);
}

/** So many columns long. */
export function clippedHedge(leaves: Ramp, columns = 1): Figure {
  const length = 16 * columns - 1;
  const light = (x: number, y: number): number => 1.4 * leafy(x, y) + (y < 8 ? 0.14 : -0.035 * (y - 3));
  const sprigs = range(0, 4 * columns - 2).map((sprig) =>
    ball(3.5 + 4 * sprig, 2 + chance(sprig, columns), 2.4, 2, leaves, { bevel: 0, light, isFlush: true }),
  );
  return new Figure(length, 17, [box(0, 1.6, length, 15.4, leaves, { corner: 3, bevel: 1.4, light }), sprigs], {
    outline: leaves[0],
  });
}

export function cactus(skin: Ramp): Figure {
  const ribbed = { light: (x: number): number => (Math.floor(x) % 2 ? 0.1 : -0.06) };
  return new Figure(
    14,
    18,
    [
      limb(
        [
          [6, 11.6, 1.4],
          [1.8, 10.6, 1.6],
          [1.7, 5.4, 1.6],
        ],
        skin,
        ribbed,
      ),
      limb(
        [
          [8, 9, 1.4],
          [12.2, 8, 1.6],
          [12.3, 3.6, 1.6],
        ],
        skin,
        ribbed,
      ),
      limb(
        [
          [7, 18, 2.3],
          [7, 2.3, 2.3],
        ],
        skin,
        ribbed,
      ),
    ],
    { outline: skin[0] },
  );
}

export function rock(stone: Ramp, width: number, height: number): Figure {
  const light = (x: number, y: number): number => 0.3 * (noise(x / 3, y / 1.4, width) - 0.55);
  const face = (bevel: number, ...corners: [number, number][]): Part =>
    plate(
      corners.map(([x, y]) => [x * width, (y + (y < 1 ? 0.34 * chance(100 * x, width * height) - 0.04 : 0)) * height]),
      stone,
      { bevel: bevel * height, light },
    );
  return new Figure(
    width,
    height,
    [
      face(0.3, [0.04, 1], [0.1, 0.35], [0.3, 0], [0.62, 0.05], [0.84, 0.4], [0.9, 1]),
      face(0.2, [0.5, 1], [0.58, 0.58], [0.82, 0.48], [1, 0.75], [0.98, 1]),
      face(0.15, [0, 1], [0.03, 0.76], [0.22, 0.68], [0.36, 1]),
    ],
    { outline: stone[0] },
  );
}

/** Bulrushes from close by. */
export const REED_BED = new Figure(24, 40, [
  range(0, 5).map((blade) =>
    limb(
      [
        [3 + 2.4 * blade, 40, 1.4],
        [2 + 3.2 * blade, 27, 1.2],
        [4.4 * blade + 1, 13 + 9 * chance(blade, 3), 0.4],
      ],
      HIDE,
      { light: blade % 2 ? -0.2 : 0.05 },
    ),
  ),
  [
    [5, 2],
    [12, 8],
  ].flatMap(([x, y]) => [
    limb(
      [
        [x - 1, 40, 0.6],
        [x + 0.4, y - 2, 0.5],
      ],
      HIDE[4],
    ),
    limb(
      [
        [x + 0.2, y + 2, 1.8],
        [x, y + 9, 1.8],
      ],
      WOOD,
      { light: -0.1 },
    ),
  ]),
]);
