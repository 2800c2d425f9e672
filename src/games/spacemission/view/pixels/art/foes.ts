import { range } from '../../../../../core/numbers';
import type { Model } from '../../../../../video/pixels/model';
import { aboveAndBelow, ball, box } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { BRONZE, FIRE, GOLD, HULL, IRON, OLIVE, ORANGE, OUTLINE, RED, STEEL } from '../palette';
import { armour, cannon, nozzle, twinArmour, visor } from './armour';
import { animated, craft, slots, stripe, tube } from './shapes';

// Those that both modes have. All face left, and are bare metal under plates of their own colour.

/** An interceptor with a needle nose, and wings that sweep forwards into blades. */
export function dart(paint: Ramp): Model {
  return craft(
    25,
    17,
    twinArmour(8.5, '11,7 15,2 21,2 21,7', STEEL, 2),
    twinArmour(8.5, '6,2.6 15,0 25,0 21,4 14,4', STEEL, 4),
    aboveAndBelow(8.5, stripe(16, 1, 3, 3, paint[3])),
    nozzle(21, 6, 5),
    armour('-1,8.6 9,5 18,5 21,7 21,10 18,12 9,12', paint, 4),
    slots(15, 8, 3, 2),
    visor(7, 8, 5),
  );
}

/** A flat gun platform with a bridge, a mast and a turret under its belly. Its lamps run round. */
export const SAUCERS = animated(4, (phase) =>
  craft(
    24,
    17,
    box(16, 0, 1, 4, STEEL[5]),
    armour('17,7 22,1 24,1 22,9', STEEL, 3),
    cannon(0, 14, 10),
    armour('8,11 19,11 17,15 15,17 10,17 8,15', STEEL, 3),
    slots(12, 14, 2, 2),
    armour('5,7 9,2 16,2 19,7', STEEL, 4),
    visor(8, 4, 6),
    armour('0,10 24,10 20,13 4,13', IRON, 3),
    armour('-1,10 5,6 20,6 25,10', OLIVE, 4),
    [9, 16].map((x) => stripe(x, 6, 1, 4, OLIVE[1])),
    range(0, 3).map((lamp) => box(4 * (lamp - phase) + 7, 11, 2, 1, FIRE[6])),
  ),
);

/** A sentry with two guns, whose sight roves in a slot between its plates. */
export const EYES = animated(6, (phase) => {
  const y = 10 + Math.round(Math.sin(2 * Math.PI * phase));
  return craft(
    22,
    20,
    twinArmour(10, '12,3 19,0 22,0 18,8', STEEL, 3),
    cannon(0, 2, 10),
    cannon(0, 16, 10),
    nozzle(19, 8, 4),
    armour('3,8 7,4 16,4 19,8 19,12 16,16 7,16 3,12', STEEL, 4),
    slots(14, 9, 2, 3),
    twinArmour(10, '4,6 8,1 13,1 17,7 12,7 10,5', ORANGE, 4),
    ball(8, 10, 4.2, 3.8, OUTLINE),
    ball(7.5, y, 2.6, 2.4, FIRE[2]),
    ball(7, y, 1.6, 1.5, FIRE[5]),
    box(6, y - 1, 1, 1, FIRE[9]),
  );
});

/** A gunboat from the side: a ram bow, a turret on deck, a bridge, and a rack of rockets under its keel. */
export const GUNNER = craft(
  32,
  17,
  box(24, 0, 1, 3, STEEL[5]),
  nozzle(29, 5, 4),
  nozzle(29, 10, 4),
  cannon(3, 2, 10),
  armour('10,6 11,1 16,1 18,6', STEEL, 4),
  armour('18,6 20,2 26,2 29,6', STEEL, 3),
  box(20, 3, 4, 1, GOLD[6]),
  cannon(4, 15, 9),
  armour('11,13 26,13 23,17 12,17', STEEL, 3),
  slots(15, 15, 4, 1),
  armour('3,10 29,6 29,14 7,14', STEEL, 3),
  slots(12, 12, 7, 1, FIRE[6]),
  armour('18,6 28,6 29,11 16,11', RED, 3),
  armour('-1,11 7,6 17,6 15,11', RED, 3),
  slots(21, 8, 3, 2, RED[1]),
  visor(7, 8, 5),
);

/** A heavy assault craft, with a cannon between shears that open and close. */
export const CLAWS = animated(4, (phase) => {
  const tip = 6 + Math.round(Math.sin(2 * Math.PI * phase));
  return craft(
    32,
    22,
    nozzle(29, 5, 4),
    nozzle(29, 13, 4),
    twinArmour(11, `-1,${tip + 1} 4,2 12,0 13,5 6,4.6`, STEEL, 4),
    cannon(3, 10, 9),
    armour('10,8 14,3 27,3 29,5 29,17 27,19 14,19 10,14', STEEL, 2),
    twinArmour(11, '20,1 29,0 26,7 19,7', BRONZE, 4),
    twinArmour(11, '9,3 12,0 19,0 20,6 12,6', BRONZE, 4),
    aboveAndBelow(11, ...slots(13, 2, 3, 2, BRONZE[1])),
    armour('9,11 13,7 22,7 27,9 27,13 22,15 13,15', STEEL, 4),
    slots(21, 10, 3, 3),
    visor(13, 10, 5, 2),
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
