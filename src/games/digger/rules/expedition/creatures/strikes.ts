import { show, tell } from '../mine/basics';
import type { Creature, Mine } from '../state';
import { gap } from '../tiles';
import { become } from './basics';
import { kill } from './hits';

/** A swing that misses takes longer, so that hammering on the key does not pay. */
export const SWING_TICKS = 10;
export const MISS_TICKS = 32;
/** A bat dives from this far, and the pick reaches as far to meet it, or to catch a thief. */
export const DIVE_REACH = 2;
const FLIPPED_TICKS = 180;

/** Whether a swing now would do something to it. */
export function isOpenToPick({ miner, abilities }: Mine, creature: Creature): boolean {
  const { kind, mood } = creature;
  const distance = gap(miner, creature);
  if (kind === 'bat') return mood === 'warning' ? distance <= DIVE_REACH : mood === 'stunned' && distance <= 1;
  if (kind === 'thief') return mood === 'fleeing' && distance <= 1;
  return kind === 'beetle' && distance <= 1 && mood !== 'stunned' && abilities.againstArmour !== 'nothing';
}

/** One that is so near that the player must mean it. */
export function creatureAtHand(mine: Mine): Creature | undefined {
  const { creatures, miner } = mine;
  const isAtHand = (creature: Creature): boolean => {
    const isFlying = creature.kind === 'bat' && creature.mood === 'hunting';
    return creature.mood !== 'stunned' && gap(miner, creature) <= (isFlying ? DIVE_REACH + 1 : 1);
  };
  return creatures.find((each) => isOpenToPick(mine, each)) ?? creatures.find(isAtHand);
}

/** Swings the pick if a creature is at hand, even in the middle of a step. Returns whether one was. */
export function strike(mine: Mine): boolean {
  const { miner, abilities } = mine;
  const target = creatureAtHand(mine);
  if (!target || miner.swing) return target !== undefined;
  const hit = mine.creatures.filter((each) => isOpenToPick(mine, each));
  miner.swing = hit.length ? SWING_TICKS : MISS_TICKS;
  miner.facing = Math.sign(target.x - miner.x) || miner.facing;
  for (const creature of hit) {
    if (creature.kind === 'beetle' && abilities.againstArmour === 'flips') become(creature, 'stunned', FLIPPED_TICKS);
    else kill(mine, creature, false);
  }
  const bouncesOff = !hit.length && (target.kind === 'beetle' || target.kind === 'salamander');
  if (bouncesOff) tell(mine, target.kind === 'beetle' ? 'armoured' : 'too-hot');
  if (bouncesOff) show(mine, 'clank', target);
  mine.sounds.push(hit.length ? 'whack' : 'clank');
  return true;
}
