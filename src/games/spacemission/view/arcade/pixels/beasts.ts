import { range } from '../../../../../core/numbers';
import { aboveAndBelow, ball, leftAndRight, limb } from '../../../../../video/pixels/parts';
import { armour, cannon, twinArmour, visor } from '../../pixels/art/armour';
import { craft, lens, sheet, slots } from '../../pixels/art/shapes';
import { BRONZE, FIRE, GREEN, HULL, IRON, OLIVE, ORANGE, RED, STEEL, TEAL } from '../../pixels/palette';
import { unchanging, vital } from './boss-parts';

// The bosses that are shaped like beasts.

function combs(x: number, y: number): number {
  return y % 4 < 1 || (x + 2.5 * (Math.floor(y / 4) % 2)) % 5 < 1 ? 0.1 : -0.25;
}

/** What is shut of it is still a serpent, and so keeps a colour. */
const DULL_SCALES = [TEAL[0], ...TEAL.slice(0, 6)];

export const SERPENT_BODY = vital(
  {
    size: [21, 20],
    paint: OLIVE,
    weakPoint: [9.5, 10, 2.8],
    build: (paint) => [
      twinArmour(10, '8,3 14,0 21,0 16,6', STEEL, 4),
      armour('12,5 21,7 21,13 12,15', STEEL, 2),
      slots(17, 8, 2, 5),
      twinArmour(10, '0,10 1,5 5,2 13,2 16,6 16,10', paint, 4),
    ],
  },
  DULL_SCALES,
);

export const SERPENT_HEAD = vital(
  {
    size: [32, 24],
    paint: OLIVE,
    weakPoint: [22, 12, 3.2],
    build: (paint) => [
      twinArmour(12, '17,4 24,0 33,0 27,7', STEEL, 4),
      sheet('9,10 18,9 18,18 9,18', FIRE[1]),
      cannon(5, 14, 11),
      [1, 5, 9].map((x) => sheet(`${x},10 ${x + 3},10 ${x + 1},${15 - x / 4}`, HULL[6])),
      [3, 7].map((x) => sheet(`${x},19 ${x + 3},19 ${x + 1},16`, HULL[5])),
      armour('1,19 13,18 18,15 24,21 7,22', STEEL, 3),
      armour('15,8 19,3 27,4 31,9 31,16 27,20 19,20 15,16', paint, 3),
      armour('-1,11 3,6 13,2 20,3 16,11', paint, 4),
      visor(8, 7, 6),
    ],
  },
  DULL_SCALES,
);

export const HIVE_CORE = vital({
  size: [38, 38],
  paint: ORANGE,
  weakPoint: [19, 19, 6.4],
  build: (paint) => [
    leftAndRight(
      19,
      ...aboveAndBelow(
        19,
        limb(
          [
            [11, 11, 3],
            [4, 7, 1.8],
            [2, 1.5, 0.6],
          ],
          RED,
        ),
      ),
    ),
    sheet('1,19 10,3 28,3 37,19 28,35 10,35', paint, { bevel: 3.4 }),
    sheet('5.5,19 12.4,7 25.6,7 32.5,19 25.6,31 12.4,31', BRONZE, { bevel: 0, light: combs }),
    range(0, 5).flatMap((corner) =>
      lens(19 + 15 * Math.cos((Math.PI * corner) / 3), 19 + 15 * Math.sin((Math.PI * corner) / 3), 2.2, 2.2, GREEN),
    ),
  ],
});

export const HIVE_PLATE = unchanging({
  frames: [
    craft(
      18,
      17,
      sheet('-0.4,8.5 4.4,0 13.6,0 18.4,8.5 13.6,17 4.4,17', TEAL, { bevel: 3, light: 0.06 }),
      sheet('4,8.5 6.5,4 11.5,4 14,8.5 11.5,13 6.5,13', IRON, { bevel: 0, light: -0.2 }),
      lens(9, 8.5, 2.6, 2.6, RED),
    ),
  ],
});

/** Of a tendon. It is harmless, and so it is dim. */
export const LINKS = {
  serpent: craft(8, 8, ball(4, 4, 4, 4, OLIVE, { light: -0.3 })),
  hive: craft(3, 3, ball(1.5, 1.5, 1.6, 1.6, IRON)),
};
