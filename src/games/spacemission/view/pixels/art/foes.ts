import { range } from '../../../../../core/numbers';
import { aboveAndBelow, ball, box, leftAndRight, limb, plate } from '../../../../../video/pixels/parts';
import { BLUE, BRONZE, FIRE, GLASS, GOLD, GREEN, HULL, IRON, ORANGE, OUTLINE, RED, STEEL } from '../palette';
import { animated, craft, lens, sheet, slots, stripe, tube } from './shapes';

// Those that both modes have. All face left.

const TURN = 2 * Math.PI;

/** Its wings sweep forwards, and end in blades. */
export const DART = craft(
  26,
  17,
  aboveAndBelow(
    8.5,
    sheet('12,7 13,4 4,1.6 12,0 18,0.6 23,7', BLUE, { bevel: 1.6, light: 0.1 }),
    sheet('1,1.6 11,-0.4 11,2 8,2.6', HULL, { bevel: 0.6, light: 0.2 }),
    stripe(15, 0, 2, 4, GLASS[5]),
  ),
  tube(19, 25, 8.5, 2.4, STEEL),
  sheet('-1,8.5 8,5.2 18,5 22,8.5 18,12 8,11.8', BLUE, { bevel: 2.8, light: 0.14 }),
  slots(16, 7, 2, 3, BLUE[1]),
  sheet('4,8.5 10,6 14,7 14,10 10,11', OUTLINE),
  sheet('5.5,8.5 10,7 13,8 13,9 10,10', FIRE[4]),
  box(9, 8, 3, 1, FIRE[8]),
);

/** A war disc that glares from under its helmet. Its lamps run round. */
export const SAUCERS = animated(4, (phase) =>
  craft(
    22,
    17,
    leftAndRight(11, sheet('3,10 8,11 6.4,14 8,17.4 3.6,14.6', HULL, { bevel: 1 })),
    ball(11, 12, 4, 3.6, STEEL),
    box(10, 13, 2, 3, FIRE[phase < 0.5 ? 7 : 5]),
    ball(11, 6.6, 7.4, 6.6, GREEN, { light: 0.04 }),
    stripe(10, 0, 2, 4, GREEN[2]),
    leftAndRight(
      11,
      sheet('5,3 11,5 11,8 6,8', OUTLINE),
      sheet('6,4 10.2,5.8 10,7 7,7', FIRE[4]),
      box(8, 6, 1, 1, FIRE[8]),
    ),
    sheet('-1,11 4,7.4 11,8.4 18,7.4 23,11 16,12.4 11,13.4 6,12.4', GREEN, { bevel: 1.8, light: 0.08 }),
    box(2, 10, 18, 1, OUTLINE),
    range(0, 3).map((lamp) => box(4 * (lamp - phase) + 5, 10, 2, 1, GOLD[6])),
  ),
);

/** A slit eye under armoured lids, whose pupil roves. */
export const EYES = animated(6, (phase) => {
  const y = 10 + 0.8 * Math.sin(TURN * phase);
  return craft(
    22,
    20,
    aboveAndBelow(
      10,
      sheet('9,3 20,-0.5 16,7', HULL, { bevel: 1 }),
      sheet('15,6 22.6,5 17,10', STEEL, { bevel: 1, light: 0.1 }),
    ),
    ball(10.5, 10, 8, 7.6, STEEL, { light: -0.08 }),
    ball(7.5, 10, 6.4, 5.4, OUTLINE),
    ball(7, 10, 5.4, 4.4, HULL, { light: 0.25 }),
    ball(6.5, y, 2.9, 3, FIRE[3]),
    ball(6.5, y, 0.9, 2.4, OUTLINE),
    aboveAndBelow(
      10,
      sheet('-0.6,7.6 3,3.4 9,1.6 15,3.6 16,8 13,8 8,5', ORANGE, { bevel: 1.6, light: 0.04 }),
      stripe(10, 2, 1, 5, ORANGE[1]),
    ),
  );
});

/** A gunship, with a cannon in its bow and one on each wing. */
export const GUNNER = craft(
  30,
  20,
  aboveAndBelow(
    10,
    tube(22, 30, 6.5, 2.2, STEEL),
    sheet('12,8 14,2 25,2 23,8', STEEL, { light: -0.12 }),
    tube(3, 13, 2.5, 0.9, HULL),
    tube(2, 5, 2.5, 1.5, STEEL, { light: 0.1 }),
    sheet('8,3 11,0 27,-0.4 23,4.6 11,5', RED, { light: -0.08 }),
    ...slots(16, 1, 3, 2, RED[1]),
    stripe(12, 0, 2, 5, GOLD[5]),
  ),
  tube(0, 9, 10, 1.6, STEEL, { light: 0.2 }),
  sheet('4,10 8,6 21,6 26,8 26,12 21,14 8,14', RED, { bevel: 2.6, light: -0.05 }),
  box(17, 8, 7, 4, STEEL, { bevel: 1 }),
  slots(18, 9, 3, 2, OUTLINE),
  sheet('7,10 10,7.4 15,8 15,12 10,12.6', OUTLINE),
  lens(11.5, 10, 2.8, 1.8, GOLD),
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
