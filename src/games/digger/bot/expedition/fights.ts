import type { Point } from '../../../../core/geometry';
import type { Direction } from '../../../../engine/controls';
import { isInBlast } from '../../rules/expedition/mine/fire';
import { pathTo } from '../../rules/expedition/mine/steps';
import type { Mine } from '../../rules/expedition/state';
import { around, gap, indexOf, isAt } from '../../rules/expedition/tiles';
import { waysFromMiner, wayTo } from './paths';

/** In ticks and fears: how far it looks for cover. */
const COVER_LIMIT = 1000;

/** A flint is for a beetle that the pick cannot deal with, unless a trap is being set, and for a worm at his heels. */
export function wantsFlint(mine: Mine, isSettingTrap: boolean): boolean {
  const { miner, fuses, creatures, abilities } = mine;
  const worms = mine.worms.filter(({ mood, health }) => mood !== 'stunned' && !health);
  const burning = fuses.find(({ kind }) => kind === 'flint');
  if (burning) {
    const targets = [...creatures, ...worms.flatMap((worm) => [worm, ...worm.body])];
    return abilities.hasTrigger && !isInBlast(burning, miner) && targets.some((at) => isInBlast(burning, at));
  }
  const beetles = creatures.filter(({ kind, mood }) => kind === 'beetle' && (mood === 'hunting' || mood === 'warning'));
  const isChased = abilities.againstArmour === 'nothing' && beetles.some((beetle) => gap(beetle, miner) <= 2);
  const isHunted = worms.some((worm) => gap(worm, miner) <= 2);
  return miner.flints > 0 && mine.news?.kind !== 'no-escape' && (isHunted || (isChased && !isSettingTrap));
}

/** A step towards the safest place nearby. */
export function dodge(mine: Mine, fears: Uint16Array): Direction | undefined {
  const { terrain, miner } = mine;
  const ways = waysFromMiner(mine, fears, COVER_LIMIT);
  const costAt = (at: Point): number => ways.costs[indexOf(terrain, at)] + 4 * fears[indexOf(terrain, at)];
  const others = around(terrain, miner, 4).filter((at) => !isAt(at, miner));
  const [next] = pathTo(terrain, ways, others.sort((a, b) => costAt(a) - costAt(b))[0]);
  return next && wayTo(miner, next);
}

/** It waits for her charge, steps aside, and strikes while she is dazed. */
export function fightQueen(mine: Mine, fears: Uint16Array): Direction | undefined {
  const { miner, terrain, finds, worms, abilities } = mine;
  const [queen] = worms;
  if (fears[indexOf(terrain, miner)] > 0) return dodge(mine, fears);
  if (queen.charge) return undefined;
  const pockets = miner.air < abilities.airTicks / 3 ? finds.filter(({ kind }) => kind === 'air') : [];
  const [pocket] = pockets.sort((a, b) => gap(a, miner) - gap(b, miner));
  const goal = queen.mood === 'dazed' ? queen : (pocket ?? backToWall(mine));
  const [next] = pathTo(terrain, waysFromMiner(mine, fears), goal);
  return next && !fears[indexOf(terrain, next)] ? wayTo(miner, next) : undefined;
}

/** Beside a pillar of her lair, where most charges end at a wall. */
function backToWall({ situations }: Mine): Point {
  const { prize } = situations.find(({ kind }) => kind === 'lair')!;
  return { x: prize.x - 1, y: prize.y - 2 };
}
