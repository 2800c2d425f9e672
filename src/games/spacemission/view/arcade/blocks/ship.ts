import { CYAN, GREEN, LIGHT_BLUE, LIGHT_CYAN, LIGHT_GREEN, WHITE } from '../../../../../video/colour';
import { ink } from '../../../../../video/ink';
import { Art } from '../../../../../video/sprite';
import { isInOverdrive } from '../../../rules/arcade/chain';
import type { Body } from '../../../rules/arcade/field';
import { coreOf } from '../../../rules/arcade/pilot';
import type { Shot, Sortie } from '../../../rules/arcade/state';
import { FLAMES, SHIP_ART } from '../../art';
import { flamePhase, shipGlow } from '../../effects';
import type { Arena } from './arena';
import { TONES, toned } from './tones';

const BLUE_FIRE = { B: ink(0x30c8ff, LIGHT_CYAN), b: ink(0x2070c0, CYAN) };
const HOT_FIRE = { B: ink(0xc8f8ff, WHITE), b: BLUE_FIRE.B };
const AFTERBURNERS = FLAMES.map((flame) => flame.recoloured({ O: BLUE_FIRE.b, Y: BLUE_FIRE.B }));
const SHIELD = ink(0x2890d0, CYAN);

const DRONE = new Art(
  { ...BLUE_FIRE, H: ink(0xf0f4ff, WHITE) },
  `HHBB. eeeee`,
  `HHHH.... .HHBBHHH eeee....`,
  `HHHH...... .HHHBBBH.. bHHHBBBHHH .eeeeeee.. eeee......`,
);

const BOLT = new Art(BLUE_FIRE, `BBWW`, `..bbBBB. bBBBWWWW ..bbBBB.`);
const HOT_BOLT = BOLT.recoloured(HOT_FIRE);
const PELLET = new Art(BLUE_FIRE, `bB`, `..bB.. bBWWBb ..bB..`);
const LANCE = new Art(
  { B: ink(0x7890ff, LIGHT_BLUE), b: ink(0x4048d0, LIGHT_BLUE) },
  `bbBBBBCCCCWWWWWW`,
  `bbbBBBBCCCWWWWWW ..bbbbBBBBBCCCC.`,
  `....bbbbBBBBBB.. bbBBCCCWWWWWWWWW ....bbbbBBBBBB..`,
  `......bbbbbbb... ..bbBBBBCCCCCCC. bBBCCWWWWWWWWWWW ..bbBBBBCCCCCCC. ......bbbbbbb...`,
);
const MISSILE = { G: ink(0x60f070, LIGHT_GREEN), g: ink(0x208840, GREEN) };
const SEEKER = new Art(MISSILE, `GGGW`, `GG...... .GGGGWWW GG......`);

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
  const width = isOverdriven ? 40 : 16;
  const flame = { x: hull.x - (hull.width + width) / 2, y: hull.y + 2, width, height: isOverdriven ? 12 : 7 };
  arena.draw((isOverdriven ? AFTERBURNERS : FLAMES)[flamePhase(steps, arena.look)], flame);
}

export function drawPlayer(arena: Arena, { ship, gear, drones, chain, absence }: Sortie, steps: number): void {
  if (absence || !gear.ships) return;
  const { look } = arena;
  const hull = { ...coreOf(ship), width: ship.width, height: ship.height };
  const tone = shipGlow(ship, look) === 'shadow' ? TONES.faint : undefined;
  for (const drone of drones) arena.draw(DRONE, { ...drone, width: 20, height: 14 });
  if (gear.hasShield) arena.ring({ ...hull, width: hull.width + 24, height: hull.height + 24 }, 2, SHIELD, 0.1);
  drawFlame(arena, hull, isInOverdrive(chain), steps);
  arena.paste(toned(arena.spriteFor(SHIP_ART, hull), look.colours, tone), hull);
}
