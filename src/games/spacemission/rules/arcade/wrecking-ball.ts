import type { Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { hurtFoe } from './damage';
import { ARENA, touch } from './field';
import { coreOf } from './pilot';
import type { Ball, Sortie } from './state';
import { isTarget } from './weapons';

/** At rest it trails this far behind the ship. */
const TRAIL = 48;
/** It swings to and fro in two seconds, and so can be driven by taps. */
const SPRING = 0.012;
/** The share of its speed that is left after a tick. */
const MOMENTUM = 0.985;
const DAMAGE = 30;

/** It bounces off the arena's edges, and so is never out of sight. */
export function swing(ball: Ball, core: Point): void {
  const { velocity } = ball;
  velocity.x = MOMENTUM * (velocity.x + SPRING * (core.x - TRAIL - ball.x));
  velocity.y = MOMENTUM * (velocity.y + SPRING * (core.y - ball.y));
  const x = ball.x + velocity.x;
  const y = ball.y + velocity.y;
  ball.x = clamp(x, ball.width / 2, ARENA.width - ball.width / 2);
  ball.y = clamp(y, ball.height / 2, ARENA.height - ball.height / 2);
  if (ball.x !== x) velocity.x *= -1;
  if (ball.y !== y) velocity.y *= -1;
}

export function runBall(sortie: Sortie, ball: Ball): void {
  swing(ball, coreOf(sortie.ship));
  sortie.bullets = sortie.bullets.filter((bullet) => !touch(ball, bullet));
  for (const foe of sortie.foes.filter(isTarget)) if (touch(ball, foe)) hurtFoe(sortie, foe, DAMAGE);
}
