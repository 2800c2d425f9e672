import type { Point } from '../../../../../core/geometry';
import { move, show, tell } from '../mine/basics';
import { drop } from '../mine/finds';
import type { Creature, Mine, Worm } from '../state';

const WORM_STUN_TICKS = 140;
const QUEEN_STUN_TICKS = 90;

/** A beetle or a salamander that dies in a trap leaves a gem, and a thief what he has taken. */
export function kill(mine: Mine, creature: Creature, isTrapped: boolean): void {
  const { kind, stolen } = creature;
  mine.creatures = mine.creatures.filter((other) => other !== creature);
  if (stolen) drop(mine, stolen, creature);
  if (kind === 'thief' || kind === 'bat') drop(mine, 'coins', creature);
  else if (isTrapped) drop(mine, 'gem', creature);
  show(mine, 'squash', creature);
  mine.sounds.push('whack');
}

/** The queen coughs up air at each hit, and the relic at the last. */
function hitWorm(mine: Mine, worm: Worm): void {
  if (worm.mood === 'stunned') return;
  worm.mood = 'stunned';
  move(worm, worm, worm.health ? QUEEN_STUN_TICKS : WORM_STUN_TICKS);
  mine.sounds.push('roar');
  if (!worm.health) return;
  drop(mine, 'air', worm);
  if (--worm.health) return;
  mine.worms = mine.worms.filter((other) => other !== worm);
  mine.queen = 'beaten';
  for (const part of [worm, ...worm.body]) show(mine, 'squash', part);
  for (const part of worm.body) drop(mine, 'coins', part);
  drop(mine, 'relic', worm);
  tell(mine, 'queen-beaten');
}

/** Returns whether a worm was among them. */
export function hitCreatures(mine: Mine, isHit: (at: Point) => boolean): boolean {
  for (const creature of mine.creatures.filter(isHit)) kill(mine, creature, true);
  const worms = mine.worms.filter((worm) => isHit(worm) || worm.body.some(isHit));
  for (const worm of worms) hitWorm(mine, worm);
  return worms.length > 0;
}
