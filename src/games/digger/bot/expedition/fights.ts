import type { Point } from '../../../../core/geometry';
import type { Direction } from '../../../../engine/controls';
import { isInBlast } from '../../rules/expedition/mine/fire';
import { pathTo } from '../../rules/expedition/mine/steps';
import type { Mine } from '../../rules/expedition/state';
import { around, gap, indexOf, isAt } from '../../rules/expedition/tiles';
import { waysFromMiner, wayTo } from './paths';

/** In ticks and fears: how far it looks for cover. */
const COVER_LIMIT = 1000;
/** In tiles: from further away it goes to meet the queen, and from nearer it backs off. */
const QUEEN_RANGE = { far: 6, near: 2 };

/** A flint is for a beetle that the pick cannot deal with, unless a trap is being set, and for a worm at his heels. */
export function wantsFlint(mine: Mine, isSettingTrap: boolean): boolean {
  const { miner, fuses, creatures, abilities } = mine;
  const worms = mine.worms.filter(({ mood }) => mood !== 'stunned');
  const burning = fuses.find(({ kind }) => kind === 'flint');
  if (burning) {
    const targets = [...creatures, ...worms.flatMap((worm) => [worm, ...worm.body])];
    return abilities.hasTrigger && !isInBlast(burning, miner) && targets.some((at) => isInBlast(burning, at));
  }
  const beetles = creatures.filter(({ kind, mood }) => kind === 'beetle' && (mood === 'hunting' || mood === 'warning'));
  const isChased = abilities.againstArmour === 'nothing' && beetles.some((beetle) => gap(beetle, miner) <= 2);
  const isHunted = worms.some((worm) => gap(worm, miner) <= (worm.health ? 4 : 2));
  return miner.flints > 0 && mine.news?.kind !== 'no-escape' && (isHunted || (isChased && !isSettingTrap));
}

/** A step towards the safest place nearby, which may have a merit of its own. */
export function dodge(mine: Mine, fears: Uint16Array, meritOf = (_: Point): number => 0): Direction | undefined {
  const { terrain, miner } = mine;
  const ways = waysFromMiner(mine, fears, COVER_LIMIT);
  const costAt = (at: Point): number =>
    ways.costs[indexOf(terrain, at)] + 4 * fears[indexOf(terrain, at)] - meritOf(at);
  const others = around(terrain, miner, 4).filter((at) => !isAt(at, miner));
  const [next] = pathTo(terrain, ways, others.sort((a, b) => costAt(a) - costAt(b))[0]);
  return next && wayTo(miner, next);
}

/** It lets her come on over its flints, and picks up what it needs in between. */
export function fightQueen(mine: Mine, fears: Uint16Array): Direction | undefined {
  const { miner, terrain, finds, worms, abilities } = mine;
  const [queen] = worms;
  const distance = gap(queen, miner);
  if (fears[indexOf(terrain, miner)] > 0 || (queen.mood !== 'stunned' && distance <= QUEEN_RANGE.near))
    return dodge(mine, fears, (at) => 25 * gap(at, queen));
  const needs = [miner.flints ? '' : 'flint', miner.air < abilities.airTicks / 3 ? 'air' : ''];
  const [supply] = finds.filter(({ kind }) => needs.includes(kind)).sort((a, b) => gap(a, miner) - gap(b, miner));
  const goal = supply ?? (distance > QUEEN_RANGE.far && queen);
  const [next] = goal ? pathTo(terrain, waysFromMiner(mine, fears), goal) : [];
  return next && !fears[indexOf(terrain, next)] ? wayTo(miner, next) : undefined;
}
