import { range } from '../../../../../../core/numbers';
import { ball, box, leftAndRight, limb, plate, type Part } from '../../../../../../video/pixels/parts';
import { Figure, MARKING, framesOf, wave } from '../../../pixels/art/sprites';
import { CYAN, FLAME, FUR, GLEAM, GOLD, INK, RED, VIOLET, WOOD } from '../../../pixels/inks';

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
  // It hangs by its feet, with its wings half open, since they are what tells a bat.
  asleep: new Figure(20, 16, [
    leftAndRight(
      10,
      box(8, 0, 1, 3, FUR[4]),
      plate(
        [
          [9, 3],
          [6, 4.4],
          [4.6, 2],
          [3, 5],
          [0.4, 3.6],
          [1, 9],
          [3.4, 13],
          [8, 9.6],
        ],
        VIOLET,
        { light: -0.08 },
      ),
      limb(
        [
          [8, 9, 0.6],
          [3.4, 12.4, 0.7],
          [0.8, 4.4, 0.4],
        ],
        VIOLET[4],
      ),
      plate(
        [
          [6.6, 15.6],
          [7, 12],
          [10, 13],
        ],
        FUR,
      ),
    ),
    ball(10, 6.4, 2.6, 4.2, FUR, { light: 0.2 }),
    ball(10, 11.4, 3.2, 2.6, FUR, { light: 0.3 }),
    leftAndRight(10, box(7.4, 12, 2, 1, INK), box(8, 9, 1, 2, GLEAM)),
  ]),
};

function salamander(share: number, gape: number): Figure {
  const legs = (lead: number, light: number): Part[] =>
    [7, 14].map((x, leg) => {
      const foot = x + 1.2 * wave(share + lead + leg / 2);
      return limb(
        [
          [x, 11, 1.6],
          [foot - 0.6, 14, 1],
          [foot + 1.6, 14.2, 0.8],
        ],
        RED,
        { light },
      );
    });
  return new Figure(24, 15, [
    limb(
      [
        [2.4, 5, 2],
        [2.4 + wave(share), 0.4, 0.5],
      ],
      GOLD[4],
    ),
    range(0, 2).map((spike) => ball(7.5 + 3.2 * spike, 6 - gape, 1.3, 2.2, GOLD[3])),
    legs(0.5, -0.3),
    limb(
      [
        [2.4, 6, 1],
        [2.4, 9.4, 1.6],
        [6, 10.4, 2.6],
        [11, 9.6, 3.8],
        [16, 8.4, 3],
      ],
      RED,
      { light: 0.12 },
    ),
    limb(
      [
        [7, 13, 0.8],
        [12, 13, 1.2],
        [17, 11.4, 1],
      ],
      GOLD[4],
      MARKING,
    ),
    legs(0, 0.05),
    gape ? ball(21.4, 8, 2.4, 2.4, GOLD[5]) : [],
    limb(
      [
        [18, 9, 1.8],
        [22.4, 9.4 + 2.6 * gape, 1],
      ],
      GOLD,
      { light: 0.1 },
    ),
    limb(
      [
        [17.6, 6, 3.4],
        [22, 7 - 2.8 * gape, 1.8],
      ],
      RED,
      { light: 0.18 },
    ),
    ball(17.8, 4.2, 2, 2.2, GLEAM),
    box(18, 3, 1, 3, INK),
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
