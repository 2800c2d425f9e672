import type { Point } from '../../../../../core/geometry';
import { setTile, show, tell } from '../mine/basics';
import type { Creature, Mine } from '../state';
import { ASHES, EARTH, EMPTY, RUBBLE, SAND, tileAt } from '../tiles';
import { awayFromMiner, become, isTunnel, trail, walkTo } from './basics';

const NOSE = 9;
const SNEAK_TICKS = 9;
/** With loot he is slower than a miner who follows through his tunnel. */
const RUN_TICKS = 17;
const GLOAT_TICKS = 40;
const FLIGHT_STEPS = 14;
const SOFT = [EARTH, RUBBLE, ASHES, SAND];

function canBurrow(mine: Mine, at: Point): boolean {
  return isTunnel(mine, at) || SOFT.includes(tileAt(mine.terrain, at));
}

function flee(mine: Mine, thief: Creature): void {
  const next = awayFromMiner(mine, thief, canBurrow);
  if (--thief.flight > 0 && next) {
    setTile(mine, next, EMPTY);
    return walkTo(thief, next, RUN_TICKS);
  }
  mine.creatures = mine.creatures.filter((other) => other !== thief);
  show(mine, 'dust', thief);
  if (thief.stolen) tell(mine, 'thief-gone');
}

/** The best piece goes, or the cheapest from a bag with a lock. */
function rob(mine: Mine, thief: Creature): void {
  const { miner, abilities } = mine;
  thief.stolen = abilities.isBagLocked ? miner.bag.pop() : miner.bag.shift();
  thief.flight = FLIGHT_STEPS;
  setTile(mine, thief, EMPTY);
  const escape = awayFromMiner(mine, thief, canBurrow) ?? thief;
  setTile(mine, escape, EMPTY);
  thief.mood = 'fleeing';
  walkTo(thief, escape, GLOAT_TICKS);
  tell(mine, 'robbed');
  mine.sounds.push('giggle');
}

/** He lurks in the earth beside the way home, does no harm, and digs off with his loot. */
export function tickThief(mine: Mine, thief: Creature): void {
  if (thief.mood === 'fleeing') return flee(mine, thief);
  const way = mine.miner.bag.length ? trail(mine, thief, mine.miner, NOSE, canBurrow) : undefined;
  if (!way) become(thief, 'hunting', SNEAK_TICKS);
  else if (way.steps > 1) walkTo(thief, way.next, SNEAK_TICKS);
  else rob(mine, thief);
}
