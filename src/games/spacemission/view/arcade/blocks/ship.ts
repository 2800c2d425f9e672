import { CYAN, GREEN, LIGHT_BLUE, LIGHT_CYAN, LIGHT_GREEN, WHITE } from '../../../../../video/colour';
import { COMMON_INKS, ink } from '../../../../../video/ink';
import { Art } from '../../../../../video/sprite';
import { isInOverdrive } from '../../../rules/arcade/chain';
import type { Body } from '../../../rules/arcade/field';
import { coreOf } from '../../../rules/arcade/pilot';
import type { Shot, Sortie } from '../../../rules/arcade/state';
import { FLAMES } from '../../art';
import { flamePhase, shipGlow } from '../../effects';
import type { Arena } from './arena';
import { Model, bar, detail, oval, plate } from './model';
import { TONES, toned } from './tones';

const BLUE_FIRE = { B: ink(0x30c8ff, LIGHT_CYAN), b: ink(0x2070c0, CYAN) };
const HOT_FIRE = { B: ink(0xc8f8ff, WHITE), b: BLUE_FIRE.B };
const AFTERBURNERS = FLAMES.map((flame) => flame.recoloured({ O: BLUE_FIRE.b, Y: BLUE_FIRE.B }));
const SHIELD = ink(0x3860e0, LIGHT_BLUE);

/** It is seen from above, so that its shots leave from its nose and its wings are plainly not its core. */
const SHIP = new Model({ H: ink(0xd0d8f0, WHITE), L: BLUE_FIRE.B, O: COMMON_INKS.R }, [
  plate('O', '-104,104 -60,104 0,50 -84,50'),
  plate('W', '-100,0 -84,62 -24,62 30,38 70,22 108,0'),
  ...detail(8, bar('e', -100, -76, 0, 30), plate('H', '-76,0 -70,36 30,30 90,0'), bar('R', -66, -20, 0, 10)),
  oval('L', 18, 0, 28, 20),
]);

const DRONE = new Art(
  { ...BLUE_FIRE, H: ink(0xf0f4ff, WHITE) },
  `HHBB. eeeee`,
  `HHHH.... .HHBBHHH eeee....`,
  `HHHH...... .HHHBBBH.. bHHHBBBHHH .eeeeeee.. eeee......`,
);

const BOLT = new Art(BLUE_FIRE, `BBWW`, `bbBBBWWW ..bbbBB.`, `..bbBBB. bBBBWWWW ..bbBBB.`);
const HOT_BOLT = BOLT.recoloured(HOT_FIRE);
const PELLET = new Art(BLUE_FIRE, `bBB`, `..bB.. bBWWBb ..bB..`);
const LANCE = new Art(
  { B: ink(0x28d8d8, LIGHT_CYAN), b: ink(0x108890, CYAN) },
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
  const flame = { x: hull.x - (hull.width + width) / 2, y: hull.y, width, height: isOverdriven ? 12 : 7 };
  arena.draw((isOverdriven ? AFTERBURNERS : FLAMES)[flamePhase(steps, arena.look)], flame);
}

export function drawPlayer(arena: Arena, { ship, gear, drones, chain, absence }: Sortie, steps: number): void {
  if (absence || !gear.ships) return;
  const { look } = arena;
  const hull = { ...coreOf(ship), width: ship.width, height: ship.height };
  const tone = shipGlow(ship, look) === 'shadow' ? TONES.faint : undefined;
  for (const drone of drones) arena.draw(DRONE, { ...drone, width: 20, height: 14 });
  if (gear.hasShield) arena.ring({ ...hull, width: hull.width + 28, height: hull.height + 26 }, 2, SHIELD, 0.3);
  drawFlame(arena, hull, isInOverdrive(chain), steps);
  arena.paste(toned(arena.spriteFor(SHIP, hull), look.colours, tone), hull);
}
