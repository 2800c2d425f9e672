import { range } from '../../../../../core/numbers';
import { aboveAndBelow, ball, box, limb, plate } from '../../../../../video/pixels/parts';
import { BLUE, BRONZE, FIRE, GLASS, GOLD, GREEN, HULL, IRON, ORANGE, OUTLINE, RED, SPARK, STEEL } from '../palette';
import { animated, craft, lens, sheet, slots, stripe, tube } from './shapes';

// Those that both modes have. All face left.

const TURN = 2 * Math.PI;

export const DART = craft(
  22,
  14,
  aboveAndBelow(
    7,
    sheet('7,5.5 15,0 22,0 18,3 18,6', BLUE, { bevel: 1.2 }),
    sheet('9.5,3.4 14.5,0 22,0 20.5,1.2 15,1.2 10.5,4.4', HULL, { isMarking: true, bevel: 0 }),
  ),
  tube(16, 21, 7, 2, STEEL),
  limb(
    [
      [0.5, 7, 0.7],
      [8, 7, 2.5],
      [16, 7, 2.6],
    ],
    BLUE,
    { light: 0.14 },
  ),
  slots(13, 6, 2, 2, BLUE[1]),
  ball(8, 7, 3.6, 1.9, OUTLINE),
  lens(8, 7, 3, 1.3, ORANGE),
);

/** Its lamps run round, and its pilot looks out. */
export const SAUCERS = animated(4, (phase) =>
  craft(
    18,
    14,
    ball(9, 11, 4.6, 2.8, IRON, { light: 0.15 }),
    box(7, 13, 4, 1, GREEN[6]),
    ball(9, 5, 4.8, 5, GLASS, { light: 0.1 }),
    ball(9, 4.6, 2.3, 2.4, GREEN[2]),
    [7, 9].map((x) => box(x, 4, 1, 1, GOLD[6])),
    ball(6.8, 2, 1, 0.8, SPARK),
    ball(9, 9, 9.2, 3.1, GREEN, { light: 0.1 }),
    stripe(0, 9, 18, 1, GREEN[1]),
    range(0, 4).map((lamp) => stripe(4 * (lamp - phase) + 1, 9, 2, 1, GOLD[6])),
  ),
);

/** An eye in a ring of armour, whose pupil roves. */
export const EYES = animated(6, (phase) => {
  const y = 8 + 1.1 * Math.sin(TURN * phase);
  return craft(
    16,
    16,
    aboveAndBelow(8, sheet('9,1 16,0 15,7', STEEL, { light: 0.05 })),
    ball(8, 8, 7.6, 7.6, ORANGE, { light: 0.08, bevel: 4 }),
    ball(7, 8, 5.4, 5.2, ORANGE[1]),
    ball(7, 8, 4.5, 4.3, HULL[4]),
    ball(6.6, 7.5, 4, 3.7, SPARK),
    ball(5.8, y, 2.6, 2.6, RED[4]),
    ball(5.4, y, 1.3, 1.5, OUTLINE),
  );
});

export const GUNNER = craft(
  26,
  14,
  aboveAndBelow(7, sheet('14,5 19,0 25,0 23,5', RED, { light: -0.1 }), tube(19, 26, 4.6, 1.6, STEEL)),
  tube(1, 12, 7, 1.2, STEEL, { light: 0.2 }),
  tube(0, 3, 7, 2, STEEL),
  tube(9, 23, 7, 3, RED, { light: 0.06 }),
  slots(16, 6, 3, 2, RED[1]),
  aboveAndBelow(7, tube(3, 9, 1.5, 0.7, STEEL, { light: 0.2 })),
  sheet('5.5,7 7,1.5 9,0 13,0 14.5,7 13,14 9,14 7,12.5', RED, { light: 0.1, bevel: 2.4 }),
  aboveAndBelow(7, stripe(6, 2, 9, 1, HULL[5])),
  ball(10, 7, 2.7, 3, RED[1]),
  lens(10, 7, 1.9, 2.2, GOLD),
);

/** A beetle whose jaws open and close. */
export const CLAWS = animated(6, (phase) => {
  const bite = 1.1 - 1.1 * Math.cos(TURN * phase);
  return craft(
    26,
    16,
    tube(21, 26, 8, 2.2, STEEL),
    aboveAndBelow(
      8,
      limb(
        [
          [19, 4, 1],
          [22, 1.2, 0.9],
          [25, 1, 0.6],
        ],
        BRONZE,
        { light: -0.1 },
      ),
      plate(
        [
          [0, 3.6 + bite],
          [3, 1 + bite / 2],
          [9, 0.4],
          [9, 4],
          [4.5, 3.4 + bite / 2],
        ],
        HULL,
        { bevel: 1 },
      ),
      limb(
        [
          [8, 2.4, 2],
          [12, 2.8, 2.3],
          [16, 5, 2],
        ],
        BRONZE,
        { light: 0.1 },
      ),
    ),
    ball(17.5, 8, 6.4, 5.2, BRONZE, { light: (x) => (x > 16 && x % 3 < 1 ? -0.2 : 0.1) }),
    ball(11.5, 8, 3.9, 3.5, IRON),
    ball(11, 8, 2.6, 2.2, FIRE[3]),
    ball(10.7, 7.8, 1.5, 1.2, FIRE[7]),
  );
});

export const MEDIKIT_CASE = craft(
  22,
  14,
  box(7, 0, 8, 4, STEEL, { corner: 1.5, light: 0.15 }),
  box(9, 1, 4, 1, OUTLINE),
  box(0, 2, 22, 12, HULL, { corner: 2.2, light: 0.16 }),
  [2, 19].map((x) => stripe(x, 2, 1, 12, HULL[3])),
  [1, 18].map((x) => box(x, 7, 3, 2, GOLD, { bevel: 0.6 })),
  stripe(9, 4, 4, 8, RED),
  stripe(7, 6, 8, 4, RED),
);
