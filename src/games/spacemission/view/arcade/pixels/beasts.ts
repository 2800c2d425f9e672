import { range } from '../../../../../core/numbers';
import { aboveAndBelow, ball, leftAndRight, limb } from '../../../../../video/pixels/parts';
import { craft, lens, sheet, stripe } from '../../pixels/art/shapes';
import { BRONZE, GOLD, GREEN, HULL, IRON, ORANGE, OUTLINE, RED, TEAL } from '../../pixels/palette';
import { armour, vital } from './boss-parts';

// The bosses that are alive.

/** Rows of scales, each lit at its front. */
function scales(x: number, y: number): number {
  return 0.14 - 0.08 * ((x + 2 * (Math.floor(y / 3) % 2)) % 4);
}

function combs(x: number, y: number): number {
  return y % 4 < 1 || (x + 2.5 * (Math.floor(y / 4) % 2)) % 5 < 1 ? 0.1 : -0.25;
}

/** What is shut of it is still a serpent, and so keeps a colour. */
const DULL_SCALES = [TEAL[0], ...TEAL.slice(0, 6)];

export const SERPENT_BODY = vital(
  {
    size: [21, 20],
    paint: GREEN,
    weakPoint: [9.5, 10, 2.8],
    build: (paint) => [
      aboveAndBelow(10, sheet('6,4 13,0 20,0 15,6', RED, { bevel: 1.2 })),
      ball(13, 10, 7.6, 6.4, paint, { light: -0.15 }),
      ball(9.5, 10, 9, 7.8, paint, { light: scales }),
    ],
  },
  DULL_SCALES,
);

export const SERPENT_HEAD = vital(
  {
    size: [32, 24],
    paint: GREEN,
    weakPoint: [22, 12, 3.2],
    build: (paint) => [
      sheet('16,5 24,0 32,0 27,4 32,7 26,9', RED, { bevel: 1.2 }),
      sheet('18,19 27,24 32,23 28,20 32,16 26,15', RED, { bevel: 1.2 }),
      sheet('5,11 18,9 18,18 6,18', RED[1]),
      limb(
        [
          [16, 15, 1.2],
          [8, 14.4, 0.8],
          [3, 15, 0.5],
        ],
        RED,
      ),
      [1.5, 6, 10].map((x) => sheet(`${x},9 ${x + 3},9 ${x + 1},${15 - x / 4}`, HULL[6])),
      [4, 8.5].map((x) => sheet(`${x},20 ${x + 2.6},20 ${x + 1},15.5`, HULL[5])),
      limb(
        [
          [3.5, 20.4, 1.5],
          [13, 20, 2.4],
          [21, 17, 4],
        ],
        paint,
        { light: -0.08 },
      ),
      ball(22, 12, 9, 8.6, paint, { light: scales }),
      sheet('0,10 1,6 8,4 13,1.5 20,3 17,10 13,11', paint, { bevel: 2.6, light: 0.1 }),
      sheet('7.5,8.4 15,3.6 15,8.4', OUTLINE),
      sheet('9.5,7.8 14.2,5 14.2,7.8', GOLD[6]),
      stripe(12, 6, 1, 2, RED[3]),
      stripe(3, 7, 2, 1, OUTLINE),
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

export const HIVE_PLATE = armour({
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
  serpent: craft(8, 8, ball(4, 4, 4, 4, GREEN, { light: -0.3 })),
  hive: craft(3, 3, ball(1.5, 1.5, 1.6, 1.6, IRON)),
};
