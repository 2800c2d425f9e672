import { range } from '../../../../../core/numbers';
import { ball, limb, plate, type Joint, type Part } from '../../../../../video/pixels/parts';
import type { Threat } from '../../../rules/world';
import { Figure, cycle, patch, slab } from '../figure';
import { GLEAM, GOLD, HIDE, INK, RED } from '../palette';

const STROKES = 4;

/** A jaw from the hinge to its tip, with teeth that point down or up. */
function jaw(from: Joint, to: Joint, teeth: number): Part[] {
  const tooth = (share: number): Part => {
    const [x, y, radius] = from.map((value, index) => value + share * (to[index] - value));
    const root = y + Math.sign(teeth) * (radius - 0.6);
    return plate(
      [
        [x - 1.1, root],
        [x + 1.1, root],
        [x, root + teeth],
      ],
      GLEAM,
    );
  };
  return [limb([from, to], HIDE, { isFlush: true }), ...(teeth ? [0.28, 0.5, 0.72, 0.94].map(tooth) : [])];
}

function mouth(threat: Threat): Part[] {
  const tip = { none: 11.4, warning: 7, deadly: 2.4 }[threat];
  const bite = threat === 'none' ? 0 : 3;
  return [
    plate(
      [
        [47, 11],
        [58, tip + 1],
        [threat === 'deadly' ? 55 : 59, 11],
        [59, 14],
      ],
      RED[threat === 'deadly' ? 2 : 1],
    ),
    limb(
      [
        [50, 12.8, 0.9],
        [55, 12.6, 0.8],
      ],
      RED[4],
    ),
    ...jaw([47, 14, 1.8], [61.4, 14.8, 1.2], threat === 'deadly' ? -bite : 0),
    ...jaw([47, 10.6, 2.4], [61, tip, 1.5], bite),
    ball(60.6, tip - 1.1, 1.6, 1.2, HIDE, { light: 0.15, isFlush: true }),
    slab(60, Math.round(tip) - 1, 1, 1, INK),
    ...(bite ? [] : [slab(49, 13, 13, 1, INK), slab(48, 12, 1, 1, INK), slab(50, 14, 12, 1, HIDE[4])]),
  ];
}

function crocodile(threat: Threat, swing: number): Figure {
  const wag = Math.sin(swing);
  const scales = (x: number, y: number): number => (Math.floor(x) % 3 && Math.floor(y) % 3 ? 0.03 : -0.16);
  const spine: Joint[] = [
    [0.8, 11 + 2 * wag, 0.7],
    [7, 12 - wag, 1.8],
    [14, 12, 3],
    [24, 11.6, 4.4],
    [36, 11.6, 4.4],
    [45, 11.8, 3.4],
  ];
  const scute = (x: number): Part => {
    const top = 5.2 + Math.max(0, 23 - x) / 5.4 + Math.max(0, x - 37) / 5;
    return plate(
      [
        [x - 2, top + 3],
        [x - 0.4, top],
        [x + 2, top + 3],
      ],
      HIDE,
      { bevel: 1, light: 0.1 },
    );
  };
  return new Figure(63, 16, [
    range(2, 10).map((index) => scute(4 * index + 1)),
    limb(spine, HIDE, { light: scales, isFlush: true }),
    range(5, 10).map((index) => patch(4 * index - 1, 9, 2, 1, HIDE[5])),
    [21, 38].map((x) =>
      limb(
        [
          [x, 12.6, 1.8],
          [x - 2 + wag, 14.8, 1.2],
          [x + 2 + wag, 15.2, 0.8],
        ],
        HIDE,
        { light: 0.12 },
      ),
    ),
    mouth(threat),
    ball(47, 8, 2.9, 2.8, HIDE, { light: 0.1, isFlush: true }),
    ball(47.6, 8.2, 1.8, 1.4, threat === 'none' ? GOLD[3] : RED[3]),
    slab(47.6, 7, 1, 2.4, INK),
    limb(
      [
        [45, 6, 0.5],
        [49.6, 7, 0.5],
      ],
      HIDE[0],
    ),
  ]);
}

export const CROCODILE: Record<Threat, Figure[]> = {
  none: cycle(STROKES, (swing) => crocodile('none', swing)),
  warning: cycle(STROKES, (swing) => crocodile('warning', swing)),
  deadly: cycle(STROKES, (swing) => crocodile('deadly', swing)),
};

function lurker(threat: Threat): Figure {
  const isGaping = threat === 'deadly';
  const tip = isGaping ? 1.8 : 7.4;
  return new Figure(29, 16, [
    [2, 5].map((x) => ball(x, 10.6 - x / 2, 1.2, 1.8, HIDE, { light: 0.1 })),
    limb(
      [
        [2.4, 13.4, 2.4],
        [8, 11.4, 4.2],
      ],
      HIDE,
    ),
    plate(
      [
        [9, 11],
        [25, tip + 1],
        [isGaping ? 20 : 14, 11],
        [25, 14],
      ],
      RED[isGaping ? 2 : 1],
    ),
    jaw([10, 14, 2], [27.4, 14.6, 1.3], isGaping ? -3 : 0),
    jaw([11, 9.6, 2.6], [27, tip, 1.5], 3.2),
    ball(26.6, tip - 0.6, 1.8, 1.2, HIDE, { light: 0.15, isFlush: true }),
    ball(9, 6, 3.2, 3.2, HIDE, { light: 0.15, isFlush: true }),
    ball(9.6, 6.2, 2.1, 1.7, isGaping ? RED[3] : GOLD[4]),
    slab(9.6, 5, 1, 2.6, INK),
  ]);
}

/** The head of the crocodile in a home. */
export const LURKER = { warning: lurker('warning'), deadly: lurker('deadly') };
