import { range } from '../../../../../core/numbers';
import type { Model } from '../../../../../video/pixels/model';
import { aboveAndBelow, ball, box, limb } from '../../../../../video/pixels/parts';
import type { FoeName } from '../../../rules/arcade/script';
import { armour, cannon, nozzle, twinArmour, visor } from '../../pixels/art/armour';
import { dart } from '../../pixels/art/foes';
import { PEBBLE } from '../../pixels/art/rocks';
import { animated, craft, lens, sheet, slots, stripe, tube } from '../../pixels/art/shapes';
import { FLYERS, type Flyer } from '../../pixels/flyers';
import { BLUE, FIRE, GLASS, GOLD, HULL, OLIVE, OUTLINE, RED, STEEL, TEAL, VIOLET } from '../../pixels/palette';

// Those that only the arcade mode has. All face left.

/** A ram behind two blast doors, which slide back from its gun. */
function bulwark(isShut: boolean): Flyer {
  const door = isShut ? '0,10 1,5 6,0 11,0 7,6 7,10' : '1,5 6,0 15,0 12,5';
  const model = craft(
    26,
    20,
    nozzle(23, 4, 4),
    nozzle(23, 12, 4),
    cannon(0, 9, 9),
    armour('7,6 10,2 21,2 23,4 23,16 21,18 10,18 7,14', STEEL, 2),
    twinArmour(10, '13,1 20,1 23,7 12,7', TEAL, 4),
    aboveAndBelow(10, ...slots(16, 3, 3, 2, TEAL[1])),
    armour('7,8 20,8 22,10 20,13 7,13', STEEL, 3),
    visor(10, 9, 5, 2),
    twinArmour(10, door, STEEL, 4),
    aboveAndBelow(
      10,
      ...[0, 1, 2].map((mark) =>
        isShut ? stripe(2 + mark, 7 - 2 * mark, 3, 1, GOLD[4]) : stripe(5 + 3 * mark, 2, 2, 2, GOLD[4]),
      ),
    ),
  );
  return {
    frames: [model],
    jets: [
      [13, -4],
      [13, 4],
    ],
  };
}

export const SHUT_BULWARK = bulwark(true);

/** A rail gun with an engine. A charge runs along between its rails. */
const SNIPERS = animated(3, (phase) =>
  craft(
    32,
    17,
    twinArmour(8.5, '18,6 25,0 31,0 27,6', VIOLET, 3),
    box(3, 8, 16, 1, FIRE[2]),
    box(12 - 12 * phase, 8, 4, 1, FIRE[8]),
    twinArmour(8.5, '-1,8 3,6 13,6 14,4 19,4 19,8', STEEL, 3),
    nozzle(29, 6, 5),
    armour('15,8.5 19,4 26,5 29,7 29,10 26,12 19,13', STEEL, 4),
    armour('24,5 29,7 29,10 24,12', VIOLET, 3),
    visor(19, 8, 4),
  ),
);

/** Its foot reaches into the ground. */
const BUNKER = craft(
  18,
  18,
  armour('2,13 3,7 6,4 12,4 15,7 16,13', OLIVE, 4),
  stripe(12, 5, 1, 7, OLIVE[1]),
  visor(6, 8, 4),
  armour('2,12 16,12 18,15 18,18 0,18 0,15', STEEL, 3),
  stripe(2, 14, 14, 2, GOLD[4]),
  [3, 7, 11].map((x) => sheet(`${x + 1},14 ${x + 3},14 ${x + 2},16 ${x},16`, OUTLINE)),
);

/** It turns about its middle, which is the bunker's. */
export const BARREL = craft(24, 4, tube(1, 10, 2, 1.2, STEEL, { light: 0.2 }), tube(0, 3, 2, 2, STEEL, { light: 0.1 }));

const MINES = animated(6, (phase) =>
  craft(
    17,
    17,
    range(0, 7).map((spike) => {
      const angle = (Math.PI * (spike + phase)) / 4;
      return limb(
        [
          [8.5, 8.5, 2.4],
          [8.5 + 8 * Math.cos(angle), 8.5 + 8 * Math.sin(angle), 0.55],
        ],
        STEEL,
        { light: 0.15 },
      );
    }),
    armour('3,6 6,3 11,3 14,6 14,11 11,14 6,14 3,11', RED, 2),
    ball(8.5, 8.5, 2.7, 2.7, OUTLINE),
    ball(8.5, 8.5, 1.8, 1.8, FIRE[phase < 0.5 ? 6 : 3]),
  ),
);

const GATE = craft(
  18,
  18,
  aboveAndBelow(9, box(7, 0, 4, 6, STEEL), box(3, 1, 12, 2, GOLD, { bevel: 0.8 }), box(5, 4, 8, 1, STEEL[5])),
  armour('-0.5,9 4,5 14,5 18.5,9 14,13 4,13', STEEL, 4),
  ball(9, 9, 4.2, 3.6, BLUE[1]),
  lens(9, 9, 3.2, 2.8, GLASS),
);

export const FOE_FLYERS: Record<FoeName | 'pebble', Flyer> = {
  ...FLYERS,
  // Here blue is the ship's shield and its fire.
  dart: { ...FLYERS.dart, frames: [dart(VIOLET)] },
  bulwark: bulwark(false),
  sniper: { frames: SNIPERS, jets: [[16, 0]] },
  turret: { frames: [BUNKER] },
  mine: { frames: MINES, size: 1.2 },
  pebble: { frames: [PEBBLE], spin: 0.02 },
  gate: { frames: [GATE] },
};

export const DRONE: Model = craft(
  11,
  8,
  aboveAndBelow(4, sheet('0,0 4,0 7,3 1,3', RED, { bevel: 1, light: 0.1 })),
  tube(6, 11, 4, 0.9, STEEL, { light: 0.25 }),
  ball(4.8, 4, 3.6, 2.7, HULL, { light: 0.1 }),
  ball(5.6, 3.8, 1.6, 1.3, BLUE),
);
