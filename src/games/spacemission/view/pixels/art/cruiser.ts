import { ball, box, limb } from '../../../../../video/pixels/parts';
import { FIRE, GLASS, GOLD, HULL, IRON, RED, STEEL, VIOLET } from '../palette';
import { craft, lens, plating, sheet, slots, stripe, tube } from './shapes';

const PLATES = plating(11, 5);

/** The boss of the normal mode: a shark of a ship. */
export const CRUISER = craft(
  90,
  24,
  sheet('66,8 77,0 86,0 81,9', VIOLET, { light: -0.1 }),
  sheet('62,17 76,24 86,24 80,16', VIOLET, { light: -0.15 }),
  [8, 13, 18].map((y) => tube(76, y === 13 ? 90 : 88, y, 2.4, STEEL)),
  stripe(85, 5, 1, 16, IRON[2]),
  [27, 45].flatMap((x) => [tube(x - 8, x, 22, 0.8, STEEL, { light: 0.2 }), ball(x + 1, 20.6, 4.4, 3.2, STEEL)]),
  tube(21, 32, 3.5, 0.8, STEEL, { light: 0.2 }),
  ball(33, 5, 4.4, 3.2, STEEL),
  box(58, 0, 1, 5, STEEL[5]),
  sheet('40,7 46,1 56,1 64,7', STEEL, { light: 0.08 }),
  sheet('44.5,4.4 46.5,2.4 55,2.4 56,4.4', GLASS, { light: 0.15, bevel: 0 }),
  slots(48, 2, 4, 3, GLASS[2]),
  box(8, 11, 70, 7, IRON, { light: (x) => (x % 3 < 1 ? -0.2 : 0.05) }),
  stripe(8, 12, 16, 5, FIRE[1]),
  tube(0, 18, 14, 1, STEEL, { light: 0.2 }),
  [7, 11, 15, 19].map((x) => sheet(`${x},11 ${x + 3},11 ${x + 1},15`, HULL[6])),
  [10, 14, 18].map((x) => sheet(`${x - 1},18 ${x + 2},18 ${x + 0.5},14.5`, HULL[4])),
  sheet('6,17.5 24,17 29,15.5 80,15.5 78,19.5 58,21 14,20.5', VIOLET, {
    bevel: 2,
    light: (x, y) => PLATES(x, y) - 0.05,
  }),
  sheet('1,11.5 10,7 30,5.5 72,5 81,8 81,12.5 29,13 24,11.5', VIOLET, {
    bevel: 3,
    light: (x, y) => PLATES(x, y) + 0.1,
  }),
  [66, 70].map((x) => sheet(`${x + 3},5 ${x + 5},5 ${x + 2},13 ${x},13`, GOLD, { isMarking: true, bevel: 0 })),
  slots(32, 14, 9, 1, GOLD[6]),
  slots(56, 14, 9, 1, GOLD[6]),
  limb(
    [
      [13, 9, 1.6],
      [21, 8.4, 1.9],
    ],
    VIOLET[1],
  ),
  lens(17, 9, 3.6, 1.3, RED),
);
