import { BLUE, CYAN, GREEN, GREY, LIGHT_BLUE, LIGHT_CYAN } from '../../../../../video/colour';
import { ink } from '../../../../../video/ink';
import { Art } from '../../../../../video/sprite';
import { isInOverdrive } from '../../../rules/arcade/chain';
import type { Body } from '../../../rules/arcade/field';
import { coreOf } from '../../../rules/arcade/pilot';
import type { Shot, Sortie } from '../../../rules/arcade/state';
import { FLAMES } from '../../art';
import { flamePhase, shipGlow } from '../../effects';
import type { Arena } from './arena';
import { Model, plate } from './model';
import { TONES, toned } from './tones';

const BLUE_FIRE = { B: ink(0x30c8ff, LIGHT_CYAN), b: ink(0x2070c0, CYAN) };
/** The ship's shots are dim, so that the eye stays on the foes' bullets. */
const SHOT_FIRE = { B: ink(0x2878b8, CYAN), b: ink(0x1c4880, BLUE), T: ink(0x4898d0, CYAN) };
const HOT_FIRE = { B: SHOT_FIRE.T, b: SHOT_FIRE.B, T: ink(0x70c0e8, LIGHT_BLUE) };
const AFTERBURNERS = FLAMES.map((flame) => flame.recoloured({ O: BLUE_FIRE.b, Y: BLUE_FIRE.B }));
const SHIELD = ink(0x3860e0, LIGHT_BLUE);
const HULL = { width: 48, height: 24 };
const PLATING = { H: ink(0x4890b0, CYAN), h: ink(0x405078, BLUE) };

/** It is seen from above. Its wings and nose are dull, since only the cockpit can be hurt. */
const SHIP = new Model(
  PLATING,
  [plate('h', '-104,104 -70,104 10,40 -80,30'), plate('H', '-96,0 -84,56 30,56 110,0')],
  new Art(PLATING, `hHHHH....... ..HHHHHHHHH. ..HHHHHHHHHH hHHHH.......`),
);
const COCKPIT = new Art({}, `WWWWWW WWWWWW`, `.CWWWWWWWWC. CWWWWWWWWWWC CWWWWWWWWWWC .CWWWWWWWWC.`);

const DRONE = new Art(
  { ...BLUE_FIRE, H: ink(0x90a4c8, GREY), e: PLATING.h },
  `HHBB. eeeee`,
  `HHHH.... .HHBBHHH eeee....`,
  `HHHH...... .HHHBBBH.. bHHHBBBHHH .eeeeeee.. eeee......`,
);

const BOLT = new Art(SHOT_FIRE, `bBBT`, `bbBBBTTT ..bbbBB.`, `..bbBBB. bBBBTTTT ..bbBBB.`);
const HOT_BOLT = BOLT.recoloured(HOT_FIRE);
const PELLET = new Art(SHOT_FIRE, `bBB`, `..bB.. bBTTBb ..bB..`);
const LANCE = new Art(
  { b: ink(0x0c5058, BLUE), B: ink(0x108088, CYAN), T: ink(0x30b0b8, CYAN) },
  `bbbbBBBBBBTTTTTT`,
  `bbbBBBBBBBTTTTTT ..bbbbbbbBBBBBB.`,
  `....bbbbbbBBBB.. bbBBBBBTTTTTTTTT ....bbbbbbBBBB..`,
  `......bbbbbbb... ..bbbbBBBBBBBBB. bBBBBTTTTTTTTTTT ..bbbbBBBBBBBBB. ......bbbbbbb...`,
);
const MISSILE = { G: ink(0x289048, GREEN), g: ink(0x185028, GREEN), T: ink(0x50b868, GREEN) };
const SEEKER = new Art(MISSILE, `GGGT`, `GG...... .GGGGTTT GG......`);

/** With the faint puffs behind it. */
function drawSeeker(arena: Arena, shot: Shot): void {
  const { x, y, velocity } = shot;
  for (const ticks of [1.2, 2.2])
    arena.fill({ x: x - ticks * velocity.x, y: y - ticks * velocity.y, width: 4, height: 4 }, MISSILE.g);
  arena.draw(SEEKER, shot, { mirrored: velocity.x < 0 });
}

export function drawShots(arena: Arena, { shots, chain }: Sortie): void {
  const bolt = isInOverdrive(chain) ? HOT_BOLT : BOLT;
  for (const shot of shots) {
    if (shot.weapon === 'seeker') drawSeeker(arena, shot);
    else if (shot.weapon === 'lance') arena.draw(LANCE, shot);
    else arena.draw(shot.width > shot.height ? bolt : PELLET, shot);
  }
}

function drawFlame(arena: Arena, hull: Body, isOverdriven: boolean, steps: number): void {
  const width = isOverdriven ? 24 : 12;
  const flame = { x: hull.x - (hull.width + width) / 2, y: hull.y, width, height: 7 };
  arena.draw((isOverdriven ? AFTERBURNERS : FLAMES)[flamePhase(steps, arena.look)], flame);
}

export function drawPlayer(arena: Arena, { ship, gear, drones, chain, absence }: Sortie, steps: number): void {
  if (absence || !gear.ships) return;
  const { look } = arena;
  const core = coreOf(ship);
  const hull = { ...core, ...HULL };
  const tone = shipGlow(ship, look) === 'shadow' ? TONES.faint : undefined;
  for (const drone of drones) arena.draw(DRONE, { ...drone, width: 20, height: 14 });
  if (gear.hasShield) arena.ring({ ...hull, width: hull.width + 24, height: hull.height + 18 }, 1, SHIELD, 0.75);
  drawFlame(arena, hull, isInOverdrive(chain), steps);
  arena.paste(toned(arena.spriteFor(SHIP, hull), look.colours, tone), hull);
  arena.draw(COCKPIT, core);
}
