import { chance } from '../../../../../core/random';
import type { Colour } from '../../../../../video/colour';
import { ball, limb, plate } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { Figure } from '../figure';
import { WOOD } from '../palette';
import { berries, foliage, leafy } from './plants';

export function tree(leaves: Ramp, salt: number, fruit?: Colour): Figure {
  const trunk = limb(
    [
      [10, 20, 1.9],
      [10, 17, 1.2],
      [10.4, 10, 1.2],
    ],
    WOOD,
    { light: -0.18 },
  );
  return new Figure(20, 20, [trunk, foliage(10, 7.6, 9.6, 7.4, leaves, salt), berries(7, 20, 14, 1.1, fruit)], {
    outline: leaves[0],
  });
}

export function fir(needles: Ramp, snow?: Ramp): Figure {
  const tiers = [3, 2, 1, 0].flatMap((tier) => {
    const [top, reach] = [3.6 * tier, 2.8 + 1.4 * tier];
    const light = (x: number, y: number): number => 0.6 * leafy(x, y) - 0.05 * (x - 6);
    const bough = plate(
      [
        [7, top],
        [7 + reach, top + 6.6],
        [7, top + 7.6],
        [7 - reach, top + 6.6],
      ],
      needles,
      { bevel: 0, light },
    );
    const cap: [number, number][] = [
      [7, top],
      [6 + reach, top + 5],
      [7, top + 4.6],
      [7.4 - reach, top + 6],
    ];
    return snow ? [bough, plate(cap, snow, { bevel: 0, light: (x) => 0.3 - 0.05 * (x - 5), isFlush: true })] : [bough];
  });
  return new Figure(
    14,
    20,
    [
      limb(
        [
          [7, 20, 1],
          [7, 14, 1],
        ],
        WOOD,
        { light: -0.25 },
      ),
      tiers,
    ],
    { outline: needles[0] },
  );
}

export function palm(leaves: Ramp): Figure {
  const tips = [
    [-9, 5],
    [9, 5],
    [-9, -1],
    [9, 0],
    [-4, -3.6],
    [5, -3.6],
    [-4, 7],
    [4.6, 7],
  ];
  const fronds = tips.map(([x, y]) =>
    limb(
      [
        [11, 5, 0.7],
        [11 + 0.55 * x, 3.4 + 0.45 * y, 1.3],
        [11 + x, 5 + y, 0.5],
      ],
      leaves,
      { light: leafy },
    ),
  );
  const trunk = limb(
    [
      [7, 21, 1.6],
      [8, 13, 1.1],
      [11, 5, 1],
    ],
    WOOD,
    { light: (_, y) => (Math.floor(y) % 2 ? 0.1 : -0.15) },
  );
  return new Figure(22, 21, [trunk, fronds, ball(10, 7, 1.2, 1.2, WOOD[1]), ball(12.2, 6.8, 1.2, 1.2, WOOD[2])], {
    outline: leaves[0],
  });
}

export function willow(leaves: Ramp): Figure {
  const strands = [0, 8, 1, 7, 2, 6, 3, 5, 4].map((strand) => {
    const x = 1.4 + 2.4 * strand;
    const end = 11 + 1.3 * Math.abs(strand - 4) + 2 * chance(strand, 2);
    const light = (px: number, y: number): number => leafy(2 * px, y / 2) + 0.16 - y / 60;
    return limb(
      [
        [11, 2, 1.8],
        [(11 + 4 * x) / 5, 4 + Math.abs(strand - 4) / 3, 1.8],
        [x, end, 0.7],
      ],
      leaves,
      { light },
    );
  });
  return new Figure(
    22,
    20,
    [
      limb(
        [
          [11, 20, 2.2],
          [11.6, 9, 1.4],
        ],
        WOOD,
        { light: -0.25 },
      ),
      strands,
    ],
    { outline: leaves[0] },
  );
}
