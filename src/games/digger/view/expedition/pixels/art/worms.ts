import { ball, box, limb, plate } from '../../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../../video/pixels/ramp';
import { Figure, MARKING } from '../../../pixels/art/sprites';
import { GLEAM, GOLD, INK, PINK, RED, STEEL, STONE, VIOLET } from '../../../pixels/inks';

/** It faces right. Its eye is shut while it is stunned. */
function wormHead(skin: Ramp, gape: number, isStunned: boolean): Figure {
  const jaw = 2.6 + 4.4 * gape;
  const fangs = [13, 16].flatMap((x) => {
    const lip = (jaw * (x - 8)) / 11;
    return [-1, 1].map((side) =>
      plate(
        [
          [x - 1.3, 11 + side * lip],
          [x + 1.3, 11 + side * (lip + 1)],
          [x, 11 + side * (lip - 3)],
        ],
        GLEAM,
        MARKING,
      ),
    );
  });
  return new Figure(20, 20, [
    ball(10, 10, 9.6, 8.6 + gape, skin, { light: 0.05 }),
    plate(
      [
        [7, 11],
        [20, 11 - jaw],
        [20, 11 + jaw],
      ],
      INK,
      MARKING,
    ),
    ball(13, 11 + jaw / 4, 3, jaw / 4, RED[2], MARKING),
    fangs,
    isStunned
      ? box(7, 5, 5, 1, INK)
      : [
          ball(9.4, 5.6, 2.4, 2.2, GOLD[5]),
          ball(10.2, 5.8, 1, 1.4, INK),
          limb(
            [
              [6.6, 2.8, 0.6],
              [12, 4.6, 0.6],
            ],
            skin[1],
          ),
        ],
  ]);
}

function wormOf(skin: Ramp, spines: Ramp): WormArt {
  return {
    skin,
    ring: new Figure(16, 18, [
      plate(
        [
          [5, 5],
          [8, -0.6],
          [11, 5],
        ],
        spines,
        { light: 0.25 },
      ),
      ball(8, 9.4, 7.6, 7.4, skin, { light: 0.05 }),
      ball(8, 16.4, 6, 3, skin, { ...MARKING, light: 0.2 }),
      ball(6, 6, 2, 1, skin[5]),
    ]),
    chewing: [0, 0.25, 0.5, 0.25].map((gape) => wormHead(skin, gape, false)),
    gaping: wormHead(skin, 1, false),
    stunned: wormHead(skin, 0.15, true),
  };
}

interface WormArt {
  skin: Ramp;
  ring: Figure;
  chewing: Figure[];
  gaping: Figure;
  stunned: Figure;
}

export const WORM = wormOf(PINK, STONE);
export const QUEEN = wormOf(VIOLET, GOLD);
export const HARDENED_QUEEN = wormOf(STEEL, VIOLET);
