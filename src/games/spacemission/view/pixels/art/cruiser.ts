import { box, type Part } from '../../../../../video/pixels/parts';
import { FIRE, GOLD, IRON, STEEL, VIOLET } from '../palette';
import { armour, cannon, nozzle, visor } from './armour';
import { craft, sheet, slots, stripe } from './shapes';

/** From its top left corner. */
function turret(x: number, y: number): Part[] {
  const housing = `${x},${y + 5} ${x + 2},${y} ${x + 8},${y} ${x + 10},${y + 5}`;
  return [...cannon(x - 9, y + 1, 11), ...armour(housing, STEEL, 4), ...slots(x + 4, y + 2, 2, 2)];
}

/** The boss of the normal mode: a battleship with four turrets, and a great gun between the prongs of its bow. */
export const CRUISER = craft(
  90,
  24,
  nozzle(85, 5, 6),
  nozzle(85, 15, 6),
  nozzle(87, 10, 6),
  turret(26, 3),
  turret(44, 1),
  turret(32, 19),
  turret(54, 19),
  armour('68,19 84,19 86,24 74,24', VIOLET, 2),
  box(73, 0, 1, 5, STEEL[5]),
  armour('56,8 58,3 61,3 60,0 69,0 71,4 78,4 82,8', STEEL, 3),
  visor(62, 2, 6),
  slots(61, 5, 7, 1, GOLD[6]),
  box(14, 10, 73, 7, IRON[2]),
  slots(30, 13, 24, 3, IRON[4]),
  box(9, 13, 16, 2, FIRE[3]),
  cannon(2, 13, 12),
  slots(16, 13, 4, 2, FIRE[7]),
  slots(34, 14, 7, 1, GOLD[6]),
  armour('4,16 28,16 30,17 70,17 68,20 16,21', STEEL, 3),
  [28, 44, 58].map((x) => stripe(x, 17, 1, 4, IRON[1])),
  armour('52,7 76,7 76,15 57,15 52,12', VIOLET, 3),
  armour('34,8 40,6 54,6 52,13 34,13', STEEL, 3),
  slots(40, 9, 5, 2),
  armour('-2,12 12,8 36,7 33,13 26,13 24,12', VIOLET, 3),
  visor(15, 10, 8),
  [62, 66].map((x) => sheet(`${x + 3},8 ${x + 5},8 ${x + 2},14 ${x},14`, GOLD[4])),
  armour('74,7 77,5 85,5 85,12 74,12', STEEL, 4),
  armour('70,15 74,13 85,13 85,21 74,21', STEEL, 3),
  [8, 16].flatMap((y) => slots(77, y, 4, 3)),
);
