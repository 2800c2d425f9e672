import { range } from '../../../../../core/numbers';
import type { Model } from '../../../../../video/pixels/model';
import { aboveAndBelow, ball, box, limb, plate } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { BRONZE, FIRE, GOLD, GREEN, HULL, IRON, ORANGE, OUTLINE, RED, STEEL } from '../palette';
import { animated, craft, lens, sheet, slots, stripe, tube } from './shapes';

// Those that both modes have. All face left.

const TURN = 2 * Math.PI;

/** Its dark wings sweep forwards, and end in blades. */
export function dart(paint: Ramp): Model {
  return craft(
    26,
    17,
    aboveAndBelow(
      8.5,
      sheet('13,7 14,4 6,2 12,0 19,0.6 24,7', STEEL, { bevel: 1.2, light: -0.1 }),
      sheet('1,2.4 11,-0.4 19,0 20,2.6 9,3', paint, { bevel: 1, light: 0.16 }),
    ),
    tube(19, 25, 8.5, 2.4, STEEL),
    sheet('-1,8.5 8,5.2 18,5 22,8.5 18,12 8,11.8', paint, { bevel: 2.8, light: 0.06 }),
    slots(16, 7, 2, 3, OUTLINE),
    sheet('4,8.5 10,6 14,7 14,10 10,11', OUTLINE),
    sheet('5.5,8.5 10,7 13,8 13,9 10,10', FIRE[4]),
    box(9, 8, 3, 1, FIRE[8]),
  );
}

/** A war disc from the side, with a visor in its dome and a gun under its rim. Its lamps run round. */
export const SAUCERS = animated(4, (phase) =>
  craft(
    24,
    17,
    sheet('12,5 22,-0.4 19,8', STEEL, { bevel: 1, light: 0.15 }),
    sheet('13,12 21,17.4 19,10', STEEL, { bevel: 1, light: 0.05 }),
    tube(1, 11, 14.5, 0.9, HULL),
    ball(12, 12.5, 6, 4.2, STEEL),
    ball(11.5, 7, 7, 5.8, GREEN, { light: 0.06 }),
    sheet('4.6,3.6 13,3 10.6,7 4,7', OUTLINE),
    sheet('5,5 11.6,3.8 10,6.2 5,6.2', FIRE[4]),
    box(6, 5, 3, 1, FIRE[8]),
    sheet('-1,11 5,7 19,7 25,10.6 19,13 5,13', GREEN, { bevel: 2, light: 0.04 }),
    box(2, 10, 20, 1, OUTLINE),
    range(0, 3).map((lamp) => box(4 * (lamp - phase) + 6, 10, 2, 1, GOLD[6])),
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
  24,
  14,
  tube(0, 24, 7, 2.4, STEEL, { light: 0.1 }),
  box(2, 1, 20, 12, RED, { corner: 5, bevel: 5, light: 0.04 }),
  [4, 19].map((x) => stripe(x, 0, 1, 14, RED[1])),
  ball(12, 7, 6.6, 7, HULL, { bevel: 2.5, light: 0.2 }),
  box(11, 3, 2, 8, RED[4]),
  box(8, 6, 8, 2, RED[4]),
);
