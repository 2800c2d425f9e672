import { range } from '../../../../../../core/numbers';
import { ball, box, leftAndRight, limb, plate, type Part } from '../../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../../video/pixels/ramp';
import { Figure, MARKING, framesOf, wave } from '../../../pixels/art/sprites';
import { CYAN, FLAME, FUR, GLEAM, GOLD, GREEN, INK, PINK, RED, STEEL, VIOLET, WOOD } from '../../../pixels/inks';

// Each faces right.

function bat(lift: number, isAngry: boolean): Figure {
  const skin = isAngry ? RED : VIOLET;
  const wrist: [number, number] = [5, 6 - 4.5 * lift];
  const tip: [number, number] = [0, 9 - 6 * lift];
  return new Figure(22, 16, [
    leftAndRight(
      11,
      plate(
        [
          [10, 7],
          wrist,
          tip,
          [2.4, 11.5 - 4 * lift],
          [4, 10 - 2.6 * lift],
          [6, 12.6 - 2 * lift],
          [7.4, 10.6],
          [10, 12],
        ],
        skin,
        { light: -0.08 },
      ),
      limb(
        [
          [10, 7, 0.7],
          [...wrist, 0.7],
          [...tip, 0.5],
        ],
        skin[4],
      ),
      plate(
        [
          [7.4, 1.4],
          [11, 6],
          [7.8, 7],
        ],
        VIOLET,
        { light: 0.2 },
      ),
    ),
    ball(11, 9, 3.8, 4.4, VIOLET, { light: 0.1 }),
    leftAndRight(11, box(8, 7, 2, 2, GOLD[4]), box(9, 8, 1, 1, RED[2])),
    box(9, 10, 4, isAngry ? 3 : 1, INK),
    leftAndRight(11, box(9, 10, 1, 2, GLEAM)),
  ]);
}

export const BAT = {
  flying: framesOf(6, (share) => bat(wave(share + 0.04), false)),
  hovering: [1, 0.3].map((lift) => bat(lift, true)),
  asleep: new Figure(10, 16, [
    leftAndRight(
      5,
      box(3, 0, 1, 3, FUR[4]),
      plate(
        [
          [1.6, 16],
          [2, 11],
          [5, 13],
        ],
        VIOLET,
      ),
    ),
    ball(5, 11.4, 3.4, 2.8, VIOLET, { light: 0.2 }),
    leftAndRight(
      5,
      limb(
        [
          [4.4, 3, 1],
          [3, 7, 2.8],
          [4, 9, 1.4],
        ],
        VIOLET,
      ),
      box(2, 12, 2, 1, INK),
    ),
  ]),
};

function salamander(share: number, gape: number): Figure {
  const legs = (lead: number, light: number): Part[] =>
    [8, 14].map((x, leg) => {
      const foot = x + 1.4 * wave(share + lead + leg / 2);
      return limb(
        [
          [x, 9, 1.3],
          [foot - 1, 12.4, 0.9],
          [foot + 1.4, 13.2, 0.7],
        ],
        RED,
        { light },
      );
    });
  return new Figure(23, 14, [
    legs(0.5, -0.25),
    range(0, 3).map((spike) =>
      plate(
        [
          [6 + 3 * spike, 7],
          [6.6 + 3 * spike, 2.4 - wave(share + spike / 3) - gape],
          [9.4 + 3 * spike, 7],
        ],
        GOLD[4],
      ),
    ),
    limb(
      [
        [2 + wave(share), 2.4, 0.6],
        [1.4, 6.6, 1.2],
        [5, 9, 2],
        [11, 8.6, 3.1],
        [16, 7.4, 2.4],
      ],
      FLAME,
      { light: -0.1 },
    ),
    limb(
      [
        [7, 11, 0.7],
        [12, 11.2, 0.9],
        [16, 10, 0.8],
      ],
      GOLD[4],
      MARKING,
    ),
    [6, 9, 12].map((x) => ball(x, 8, 1, 0.9, INK, MARKING)),
    legs(0, 0.1),
    gape ? ball(20.6, 7.4, 2.2, 2.2, GOLD[5]) : [],
    limb(
      [
        [17, 8, 1.6],
        [21.4, 8 + 2.4 * gape, 1],
      ],
      FLAME,
      { light: -0.2 },
    ),
    limb(
      [
        [17, 5.6, 2.8],
        [21.4, 6.4 - 2.4 * gape, 1.4],
      ],
      FLAME,
    ),
    box(17, 3, 2, 3, GLEAM),
    box(18, 4, 1, 2, INK),
  ]);
}

export const SALAMANDER = { lurking: framesOf(4, (share) => salamander(share, 0)), spitting: salamander(0, 1) };

export const KOBOLD = framesOf(4, (share) => {
  const leg = (phase: number, light: number): Part =>
    limb(
      [
        [10, 13, 1.2],
        [10 + 3 * wave(phase), 16.4, 0.9],
        [12 + 3 * wave(phase), 17, 0.8],
      ],
      CYAN,
      { light },
    );
  return new Figure(19, 18, [
    ball(4.4, 9.6, 4.4, 4.6, WOOD, { light: 0.25 }),
    ball(4, 4.6, 2, 1.6, GOLD, { light: 0.2 }),
    leg(share + 0.6, -0.25),
    leg(share + 0.1, 0),
    ball(10, 12, 3, 3, VIOLET),
    plate(
      [
        [6, 3.6],
        [11, 6],
        [10, 9],
      ],
      CYAN,
    ),
    ball(12.4, 7, 3.8, 3.4, CYAN),
    limb(
      [
        [15, 7, 1.2],
        [18.4, 8, 0.7],
      ],
      CYAN,
      { light: 0.15 },
    ),
    limb(
      [
        [6 + wave(share), 1.4, 0.6],
        [10, 1.8, 1.6],
        [13, 3.4, 2.2],
      ],
      RED,
    ),
    box(12, 5, 3, 2, GOLD[5]),
    box(14, 6, 1, 1, INK),
    box(11, 8, 4, 2, INK),
    box(12, 8, 3, 1, GLEAM),
    limb(
      [
        [10, 11, 0.9],
        [6.6, 8, 0.9],
      ],
      CYAN,
    ),
  ]);
});

/** A kobold under the earth. Only his cap and his eyes show. */
export const MOUND = framesOf(
  2,
  (share) =>
    new Figure(16, 13, [
      limb(
        [
          [5 + 2 * share, 0.8, 0.6],
          [8, 4, 2.6],
        ],
        RED,
      ),
      ball(8, 7, 4, 2.6, CYAN),
      leftAndRight(8, box(5, 6, 2, 1, GOLD[5])),
      [
        [3, 11],
        [13, 11],
        [6 + 2 * share, 10.4],
        [10, 11],
      ].map(([x, y]) => ball(x, y, 3, 2.4, WOOD)),
    ]),
);

export const FIREBALL = framesOf(
  3,
  (share) =>
    new Figure(16, 10, [
      limb(
        [
          [0.6, 5 + 2 * wave(share), 0.4],
          [6, 5 - wave(share), 2.4],
          [11, 5, 4.6],
        ],
        RED[3],
      ),
      limb(
        [
          [4, 5 + wave(share), 0.4],
          [11.4, 5, 3.4],
        ],
        FLAME[3],
      ),
      limb(
        [
          [8, 5, 0.6],
          [12, 5, 2.2],
        ],
        GOLD[5],
      ),
    ]),
);

/** A worm's head. Its eye is shut while it is stunned. */
function wormHead(skin: Ramp, gape: number, isStunned: boolean): Figure {
  const jaw = 1.4 + 5 * gape;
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
    ring: new Figure(16, 16, [
      ball(8, 8, 7.4, 7.4, skin),
      ball(6, 5, 1.8, 1.2, skin[5]),
      ball(10, 9.6, 1.7, 1.7, spines),
      ball(5.4, 10.6, 1, 1, spines),
    ]),
    chewing: [0, 0.25, 0.5, 0.25].map((gape) => wormHead(skin, gape, false)),
    gaping: wormHead(skin, 1, false),
    stunned: wormHead(skin, 0.15, true),
  };
}

export interface WormArt {
  skin: Ramp;
  ring: Figure;
  chewing: Figure[];
  gaping: Figure;
  stunned: Figure;
}

export const WORM = wormOf(PINK, RED);
export const QUEEN = wormOf(VIOLET, GREEN);
export const HARDENED_QUEEN = wormOf(STEEL, VIOLET);
