import { range } from '../../../../../core/numbers';
import type { Model } from '../../../../../video/pixels/model';
import { aboveAndBelow, ball, box, limb } from '../../../../../video/pixels/parts';
import type { FoeName } from '../../../rules/arcade/script';
import { dart } from '../../pixels/art/foes';
import { PEBBLE } from '../../pixels/art/rocks';
import { animated, craft, lens, sheet, slots, stripe, tube } from '../../pixels/art/shapes';
import { FLYERS, type Flyer } from '../../pixels/flyers';
import {
  BLUE,
  BRONZE,
  FIRE,
  GLASS,
  GOLD,
  GREEN,
  HULL,
  IRON,
  OUTLINE,
  RED,
  STEEL,
  TEAL,
  VIOLET,
} from '../../pixels/palette';

// Those that only the arcade mode has. All face left.

function bulwark(isShut: boolean): Flyer {
  const shield = isShut ? '0,9 1,4 4,0 10,0 7,4.5 6.5,9' : '3,4 5,0 16,0 14,3.6';
  const model = craft(
    22,
    18,
    aboveAndBelow(9, tube(16, 22, 6, 2, STEEL)),
    tube(1, 10, 9, 1.4, RED, { light: 0.1 }),
    box(7, 2.5, 12, 13, TEAL, { corner: 4, light: 0.05 }),
    aboveAndBelow(9, ...slots(13, 4, 3, 2, TEAL[1])),
    ball(11, 9, 3.6, 3.6, TEAL[1]),
    lens(11, 9, 2.6, 2.6, isShut ? IRON : GOLD),
    aboveAndBelow(
      9,
      sheet(shield, BRONZE, { bevel: 2.2, light: 0.12 }),
      stripe(isShut ? 2 : 7, isShut ? 5 : 1, 3, 1, OUTLINE),
    ),
  );
  return {
    frames: [model],
    size: 1.2,
    jets: [
      [11, -3],
      [11, 3],
    ],
  };
}

export const SHUT_BULWARK = bulwark(true);

/** A charge runs along the coils of its gun. */
const SNIPERS = animated(3, (phase) =>
  craft(
    27,
    14,
    aboveAndBelow(7, sheet('13,6 18,0 21,0 20,3 27,2 24,7', VIOLET, { bevel: 1.2 })),
    tube(0, 16, 7, 1.1, STEEL, { light: 0.2 }),
    range(0, 2).map((coil) =>
      tube(2 + 4 * coil, 4 + 4 * coil, 7, 2 + 0.5 * coil, coil === 2 - 3 * phase ? GREEN : VIOLET, { light: 0.2 }),
    ),
    ball(19, 7, 6.4, 3.6, VIOLET, { light: 0.12 }),
    ball(18, 7, 3.2, 2.6, VIOLET[1]),
    lens(18, 7, 2.4, 1.9, GREEN),
  ),
);

/** Its foot reaches into the ground. */
const BUNKER = craft(
  18,
  18,
  ball(9, 9.5, 6.4, 6, GREEN, { light: -0.02 }),
  stripe(0, 11, 18, 1, GREEN[1]),
  ball(9, 8, 2.8, 2.6, OUTLINE),
  lens(9, 8, 2, 1.8, RED),
  sheet('2.5,12 15.5,12 18,16 18,18 0,18 0,16', STEEL, { bevel: 1.2 }),
  stripe(2, 14, 14, 2, GOLD),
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
        RED,
        { light: 0.15 },
      );
    }),
    ball(8.5, 8.5, 5.4, 5.4, STEEL),
    stripe(0, 8, 17, 1, IRON[1]),
    ball(8.5, 8.5, 2.7, 2.7, OUTLINE),
    ball(8.5, 8.5, 1.8, 1.8, FIRE[phase < 0.5 ? 6 : 3]),
  ),
);

const GATE = craft(
  18,
  18,
  aboveAndBelow(9, box(7, 0, 4, 6, STEEL), box(3, 1, 12, 2, GOLD, { bevel: 0.8 }), box(5, 4, 8, 1, STEEL[5])),
  sheet('-0.5,9 4,5 14,5 18.5,9 14,13 4,13', BLUE, { bevel: 2, light: 0.08 }),
  ball(9, 9, 4.2, 3.6, BLUE[1]),
  lens(9, 9, 3.2, 2.8, GLASS),
);

export const FOE_FLYERS: Record<FoeName | 'pebble', Flyer> = {
  ...FLYERS,
  // Here blue is the ship's shield and its fire.
  dart: { ...FLYERS.dart, frames: [dart(VIOLET)] },
  bulwark: bulwark(false),
  sniper: { frames: SNIPERS, jets: [[11, 0]], size: 1.15 },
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
