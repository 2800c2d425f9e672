import { hasCharm } from '../charms';
import { show, tell } from '../mine/basics';
import type { Creature, Mine, Worm } from '../state';
import { gap } from '../tiles';
import { become, trail } from './basics';
import { hitWorm, kill } from './hits';

/** A swing that misses takes longer, so that hammering on the key does not pay. */
export const SWING_TICKS = 10;
export const MISS_TICKS = 32;
/** A bat dives from this far, and the pick reaches as far to meet it, or to catch a thief. */
export const DIVE_REACH = 2;
const FLIPPED_TICKS = 180;

/** The pick reaches round a corner, but not through the ground. */
function isWithin(mine: Mine, creature: Creature, reach: number): boolean {
  const distance = gap(mine.miner, creature);
  return !distance || (distance <= reach && trail(mine, creature, mine.miner, reach + 1) !== undefined);
}

/** Whether a swing now would do something to it. */
export function isOpenToPick(mine: Mine, creature: Creature): boolean {
  const { kind, mood } = creature;
  if (kind === 'bat' && mood === 'warning') return gap(mine.miner, creature) <= DIVE_REACH;
  if (!isWithin(mine, creature, 1)) return false;
  if (kind === 'bat') return mood === 'stunned';
  if (kind === 'thief') return mood === 'fleeing';
  return kind === 'beetle' && mood === 'warning' && mine.abilities.againstArmour !== 'nothing';
}

/** One that a swing now would hit: the queen while she is dazed, or with the whistle another that is about to bite. */
export function wormAtHand(mine: Mine): Worm | undefined {
  const isOpen = ({ mood, health }: Worm): boolean =>
    health ? mood === 'dazed' : mood === 'warning' && hasCharm(mine, 'whistle');
  return mine.worms.find((worm) => isOpen(worm) && gap(worm, mine.miner) <= 1);
}

/** One that is so near that the player must mean it. */
export function creatureAtHand(mine: Mine): Creature | undefined {
  const { creatures } = mine;
  const isAtHand = (creature: Creature): boolean => {
    const isFlying = creature.kind === 'bat' && creature.mood === 'hunting';
    return creature.mood !== 'stunned' && isWithin(mine, creature, isFlying ? DIVE_REACH + 1 : 1);
  };
  return creatures.find((each) => isOpenToPick(mine, each)) ?? creatures.find(isAtHand);
}

/** Swings the pick if a creature is at hand, even in the middle of a step. Returns whether one was. */
export function strike(mine: Mine): boolean {
  const { miner, abilities } = mine;
  const worm = wormAtHand(mine);
  if (worm) {
    miner.swing = SWING_TICKS;
    hitWorm(mine, worm);
    return true;
  }
  const target = creatureAtHand(mine);
  if (!target || miner.swing) return target !== undefined;
  const hit = mine.creatures.filter((each) => isOpenToPick(mine, each));
  miner.swing = hit.length ? SWING_TICKS : MISS_TICKS;
  miner.facing = Math.sign(target.x - miner.x) || miner.facing;
  for (const creature of hit) {
    if (creature.kind === 'beetle' && abilities.againstArmour === 'flips') become(creature, 'stunned', FLIPPED_TICKS);
    else kill(mine, creature, false);
  }
  const bouncesOff =
    !hit.length &&
    (target.kind === 'salamander' || (target.kind === 'beetle' && abilities.againstArmour === 'nothing'));
  if (bouncesOff) tell(mine, target.kind === 'beetle' ? 'armoured' : 'too-hot');
  if (bouncesOff) show(mine, 'clank', target);
  mine.sounds.push(hit.length ? 'whack' : 'clank');
  return true;
}
