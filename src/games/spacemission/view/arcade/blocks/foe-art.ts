import { BLUE, BROWN, CYAN, DARK_GREY, GREEN, GREY } from '../../../../../video/colour';
import { LIGHT_BLUE, LIGHT_CYAN, LIGHT_GREEN } from '../../../../../video/colour';
import { ink } from '../../../../../video/ink';
import { Art } from '../../../../../video/sprite';
import type { FoeName } from '../../../rules/arcade/script';
import { BLUE_ATTACKER, BROWN_ATTACKER, GREEN_UFO, METEOR, ORANGE_UFO, RED_ATTACKER } from '../../../rules/level';
import { UNIT_ART } from '../../art';
import { Model, bar, oval, plate, single } from './model';

// All face left. In a small window, those that the normal mode has too look as they do there.

const DART = new Model(
  { H: ink(0x4878ff, LIGHT_BLUE), h: ink(0x3050d0, BLUE) },
  [
    bar('O', 60, 95, 0, 18),
    plate('h', '-20,0 60,100 100,100 55,30 55,0'),
    plate('H', '-105,0 -30,34 65,40 72,0'),
    oval('W', -25, 0, 24, 16),
  ],
  UNIT_ART[BLUE_ATTACKER],
);

const SAUCER = new Model(
  { H: ink(0x48e048, LIGHT_GREEN), h: ink(0x209838, GREEN) },
  single(
    oval('C', 0, -25, 46, 75),
    oval('W', -14, -58, 12, 16),
    oval('h', 0, 50, 62, 50),
    oval('H', 0, 15, 104, 42),
    ...[-66, -22, 22, 66].map((x) => bar('Y', x - 9, x + 9, 0, 27)),
  ),
  UNIT_ART[GREEN_UFO],
);

const EYE = new Model(
  { H: ink(0xf88418, BROWN) },
  [
    oval('H', 0, 0, 102, 102),
    oval('k', 0, 0, 70, 64),
    oval('W', -6, 0, 52, 48),
    oval('R', -26, 0, 28, 32),
    oval('k', -32, 0, 12, 15),
  ],
  UNIT_ART[ORANGE_UFO],
);

const GUNNER = new Model(
  {},
  [
    bar('O', 80, 100, 0, 22),
    bar('e', -100, -30, 0, 18),
    plate('r', '30,0 70,100 100,100 80,0'),
    bar('R', -10, 84, 0, 38),
    plate('R', '-52,0 -48,70 -28,100 4,100 12,0'),
    oval('Y', -24, 0, 14, 30),
  ],
  UNIT_ART[RED_ATTACKER],
);

const CLAW = new Model(
  { H: ink(0xc88440, BROWN), h: ink(0x885020, BROWN) },
  [
    bar('d', 70, 100, 0, 40),
    bar('e', -100, -40, 68, 92),
    plate('h', '-62,62 -48,100 40,100 75,45 10,20 -15,55'),
    oval('H', 36, 0, 52, 70),
    oval('Y', 6, 0, 22, 30),
    oval('R', 0, 0, 9, 15),
  ],
  UNIT_ART[BROWN_ATTACKER],
);

const STONE = { H: ink(0xa09488, GREY), h: ink(0x685c54, DARK_GREY) };
const BOULDER = single(
  plate('H', '-102,-10 -70,-75 -10,-102 60,-85 102,-20 90,55 35,102 -55,88'),
  plate('h', '100,0 90,55 35,102 -50,88 30,58'),
  oval('h', -35, -25, 24, 24),
  oval('h', 38, -15, 14, 16),
  oval('h', -15, 40, 12, 12),
);
const ROCK = new Model(STONE, BOULDER, UNIT_ART[METEOR]);
const PEBBLE = new Model(STONE, BOULDER, new Art(STONE, `.HHH. HHHHh Hhhh.`));

const TANK = { H: ink(0x28b0a0, CYAN), S: ink(0xd0e0f0, GREY) };
const TANK_BODY = [bar('O', 80, 100, 0, 25), plate('H', '-30,0 -20,62 60,70 86,30 86,0')];

/** Its shield has parted, and bares its gun. */
const BULWARK = new Model(TANK, [
  ...TANK_BODY,
  bar('R', -90, -10, 0, 18),
  oval('Y', 0, 0, 32, 44),
  plate('S', '-80,62 -50,100 50,100 30,62'),
]);

export const SHUT_BULWARK = new Model(TANK, [
  ...TANK_BODY,
  bar('d', -40, 30, 0, 22),
  plate('S', '-102,0 -96,55 -66,100 -15,100 -42,50 -46,0'),
]);

const RIFLE = { H: ink(0x8878f8, LIGHT_BLUE), L: ink(0x80ff80, LIGHT_GREEN) };

const SNIPER = new Model(
  RIFLE,
  [
    bar('e', -100, 20, 0, 18),
    ...[-80, -54, -28].map((x) => bar('H', x, x + 11, 0, 42)),
    plate('H', '0,0 25,50 45,100 62,100 66,45 100,60 90,0'),
    oval('L', 42, 0, 16, 26),
  ],
  new Art(RIFLE, `........HH.. eeHeHeHHLLHH ..H.H.HHHHHH ........HH..`),
);

const BUNKER = { H: ink(0x98b048, LIGHT_GREEN), h: ink(0x587030, GREEN) };

const TURRET = new Model(
  BUNKER,
  single(
    plate('e', '-100,-72 -72,-102 15,-10 -15,20'),
    oval('H', 8, 35, 70, 80),
    oval('R', 4, 5, 22, 22),
    plate('h', '-85,48 85,48 104,100 -104,100'),
  ),
  new Art(BUNKER, `ee...... .eeHHH.. .HHRRHH. hhhhhhhh`),
);

const CASING = { H: ink(0x7884a0, GREY) };

const MINE = new Model(
  CASING,
  [
    bar('R', -100, 100, 0, 18),
    bar('R', -12, 12, 0, 100),
    plate('R', '0,34 -92,96 -34,0'),
    plate('R', '0,34 92,96 34,0'),
    oval('H', 0, 0, 66, 66),
    oval('Y', 0, 0, 24, 24),
  ],
  new Art(CASING, `R.eee.R .eeRRH. .HHRRH. R.HHH.R`),
);

const GATE = new Model({ H: ink(0x5070d0, LIGHT_BLUE), L: ink(0x90ffff, LIGHT_CYAN) }, [
  bar('e', -24, 24, 0, 100),
  bar('e', -90, 90, 70, 100),
  plate('H', '-112,0 -20,48 20,48 112,0'),
  oval('L', 0, 0, 44, 30),
  oval('W', 0, 0, 20, 16),
]);

export const FOE_ART: Record<FoeName | 'pebble', Model> = {
  dart: DART,
  saucer: SAUCER,
  eye: EYE,
  gunner: GUNNER,
  claw: CLAW,
  bulwark: BULWARK,
  sniper: SNIPER,
  turret: TURRET,
  mine: MINE,
  rock: ROCK,
  pebble: PEBBLE,
  gate: GATE,
};
