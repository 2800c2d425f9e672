import { BLUE, CYAN, GREY, LIGHT_BLUE, LIGHT_CYAN } from '../../../../../video/colour';
import { ink } from '../../../../../video/ink';
import { Art } from '../../../../../video/sprite';
import { isInOverdrive } from '../../../rules/arcade/chain';
import type { Body } from '../../../rules/arcade/field';
import { coreOf } from '../../../rules/arcade/pilot';
import type { Sortie } from '../../../rules/arcade/state';
import { FLAMES } from '../../art';
import { flamePhase, shipGlow } from '../../effects';
import type { Arena } from './arena';
import { Model, plate } from './model';
import { TONES, toned } from './tones';

const BLUE_FIRE = { B: ink(0x30c8ff, LIGHT_CYAN), b: ink(0x2070c0, CYAN) };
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
