import { ball, limb, plate, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { FUR, GLEAM, GOLD, GREEN, INK, RED, STONE, VIOLET } from '../inks';
import { Figure, MARKING, framesOf, wave } from './sprites';

/** It faces right. `gape` opens its jaws. */
function beetle(share: number, eye: Ramp | undefined, gape: number): Figure {
  const legs = (lead: number, light: number): Part[] =>
    [4, 8.5, 13].map((x, leg) => {
      const phase = share + lead + leg / 2;
      const foot = x + 1.8 * wave(phase) + leg - 1.5;
      return limb(
        [
          [x, 9, 0.9],
          [x + leg - 0.5, 11, 0.8],
          [foot, 13.4 - Math.max(0, wave(phase + 0.25)), 0.6],
        ],
        FUR,
        { light },
      );
    });
  return new Figure(24, 14, [
    legs(0.5, 0),
    ball(9, 8.5, 7.5, 2.6, VIOLET, { light: -0.2 }),
    legs(0, 0.35),
    { ...ball(8.5, 7.5, 8.4, 7, GREEN, { light: 0.08 }), bounds: [0, 0, 18, 9] },
    limb(
      [
        [12, 1, 0.5],
        [13, 5, 0.5],
        [12.5, 9, 0.5],
      ],
      GREEN[1],
      MARKING,
    ),
    [
      [4, 6.5],
      [8, 5],
      [10, 7.5],
    ].map(([x, y]) => ball(x, y, 1.2, 1, GREEN[1], MARKING)),
    limb(
      [
        [4, 3.4, 0.5],
        [7, 2, 0.6],
      ],
      GREEN[5],
      MARKING,
    ),
    limb(
      [
        [19, 10, 1],
        [22, 10.5 + gape, 0.9],
        [23.4, 9.4 + gape, 0.5],
      ],
      STONE,
      { light: 0.4 },
    ),
    limb(
      [
        [19, 7.5, 1],
        [22, 6.8 - gape, 0.9],
        [23.4, 8 - gape, 0.5],
      ],
      STONE,
      { light: 0.4 },
    ),
    plate(
      [
        [16, 5],
        [19.5, 1.5],
        [19, 6],
      ],
      STONE,
      { light: 0.3 },
    ),
    ball(17.3, 8, 3.4, 3.2, gape > 1 ? RED : VIOLET),
    eye
      ? [ball(18, 7.4, 1.6, 1.5, eye === RED ? GLEAM : eye[4]), ball(18.6, 7.5, 0.8, 0.9, eye === RED ? RED[3] : INK)]
      : ball(18, 7.5, 1.5, 0.6, INK),
  ]);
}

export const BEETLE = {
  asleep: beetle(0, undefined, -0.5),
  crawling: framesOf(6, (share) => beetle(share, RED, 0.4 * wave(share))),
  rearing: framesOf(2, (share) => beetle(share + 0.25, GOLD, 2.2)),
};

/** In turns, for one that faces right. */
export const REARING_TURN = -0.125;
