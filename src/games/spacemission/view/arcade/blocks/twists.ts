import { CYAN, GREY, LIGHT_CYAN, LIGHT_GREEN } from '../../../../../video/colour';
import { COMMON_INKS, ink } from '../../../../../video/ink';
import { mirrorOf } from '../../../rules/arcade/mirror';
import type { Ball, Sortie } from '../../../rules/arcade/state';
import { bandOf } from '../twists';
import type { Arena } from './arena';

const BAND = ink(0x90a4c8, GREY);
const BALL = { shade: ink(0x2878b0, CYAN), light: ink(0x58c8f8, LIGHT_CYAN) };
const DOCK = ink(0x48e868, LIGHT_GREEN);

/** It has the cold colours of all that is the ship's. */
function drawBall(arena: Arena, sortie: Sortie, ball: Ball): void {
  const { x, y, width } = ball;
  const lit = 0.7 * width;
  for (const link of bandOf(sortie, ball)) arena.fill({ ...link, width: 4, height: 4 }, BAND);
  arena.ring(ball, width, BALL.shade);
  arena.ring({ x: x - 3, y: y - 3, width: lit, height: lit }, lit, BALL.light);
  arena.fill({ x: x - 7, y: y - 7, width: 8, height: 8 }, COMMON_INKS.W);
}

export function drawTwistGear(arena: Arena, sortie: Sortie): void {
  const { twist, ship, absence } = sortie;
  if (twist?.name === 'courier') arena.ring(twist.dock, 6, DOCK);
  if (absence) return;
  if (twist?.name === 'wrecking-ball') drawBall(arena, sortie, twist.ball);
  if (twist?.name === 'mirror') arena.ring({ ...mirrorOf(ship), width: 96 }, 6, COMMON_INKS.W, 0.3);
}
