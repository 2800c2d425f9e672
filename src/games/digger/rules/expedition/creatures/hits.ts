import type { Point } from '../../../../../core/geometry';
import { move, show, tell } from '../mine/basics';
import { drop } from '../mine/finds';
import type { Creature, Mine, Worm } from '../state';

export const QUEEN_HEALTH = 6;
/** From this health down, blasts no longer hurt her. */
const HARDENED_HEALTH = 4;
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

function beatQueen(mine: Mine, queen: Worm): void {
  mine.worms = mine.worms.filter((other) => other !== queen);
  mine.queen = 'beaten';
  for (const part of [queen, ...queen.body]) show(mine, 'squash', part);
  for (const part of queen.body) drop(mine, 'coins', part);
  drop(mine, 'relic', queen);
  tell(mine, 'queen-beaten');
}

export function isHardened({ health }: Worm): boolean {
  return health !== undefined && health <= HARDENED_HEALTH;
}

/** For her last hit, no wall dazes her. */
export function isFrenzied({ health }: Worm): boolean {
  return health === 1;
}

/** The queen coughs up air at each hit, and the relic at the last. */
export function hitWorm(mine: Mine, worm: Worm): void {
  if (worm.mood === 'stunned') return;
  worm.mood = 'stunned';
  worm.charge = undefined;
  move(worm, worm, worm.health ? QUEEN_STUN_TICKS : WORM_STUN_TICKS);
  mine.sounds.push('roar');
  if (!worm.health) return;
  drop(mine, 'air', worm);
  if (!--worm.health) return beatQueen(mine, worm);
  if (worm.health === HARDENED_HEALTH) tell(mine, 'queen-hardened');
  if (isFrenzied(worm)) tell(mine, 'queen-frenzied');
}

/** Returns whether a worm was among them. */
export function hitCreatures(mine: Mine, isHit: (at: Point) => boolean, by: 'stone' | 'blast'): boolean {
  for (const creature of mine.creatures.filter(isHit)) kill(mine, creature, true);
  const worms = mine.worms.filter((worm) => isHit(worm) || worm.body.some(isHit));
  for (const worm of worms) {
    if (by === 'blast' && isHardened(worm)) tell(mine, 'queen-hardened');
    else hitWorm(mine, worm);
  }
  return worms.length > 0;
}
