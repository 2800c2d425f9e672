import { contains, type Point } from '../../../../core/geometry';
import { hasEarnedGate, hasGateKey, hasSpareDay } from '../../rules/expedition/days';
import { gainBy, isCageOpen, isLoot, isWanted, yieldOf, COINS_WORTH } from '../../rules/expedition/mine/finds';
import { shardsIn } from '../../rules/expedition/mine/shrine';
import type { Ways } from '../../rules/expedition/mine/steps';
import type { ExpeditionState, Find, Mine } from '../../rules/expedition/state';
import { around, indexOf, isAt, tileAt } from '../../rules/expedition/tiles';

/** Added to each way, so that a rich find is worth a longer one. */
const PATIENCE = 90;
/** Gold for each tick. Below this, a find is not worth the way. */
const LEAST_RATE = 0.07;
const SPARE_AIR = 300;
/** With this many hearts or fewer it goes home while it can. */
const LEAST_HEARTS = 2;

function appealOf(mine: Mine, find: Find): number {
  const { miner, abilities } = mine;
  const { kind, isHidden } = find;
  if (isHidden || !isWanted(mine, find)) return 0;
  if (isLoot(kind)) return gainBy(mine, kind);
  const appeals = {
    coins: COINS_WORTH,
    shard: 0,
    charm: 300,
    key: 0,
    herb: miner.hearts <= LEAST_HEARTS ? 80 : 15,
    air: miner.air < abilities.airTicks / 2 ? 30 : 0,
    flint: miner.flints ? 0 : 12,
    relic: 0,
  };
  return appeals[kind];
}

/** The find or vein that pays best for its way. */
function bestFind(mine: Mine, costAt: (at: Point) => number, shunned: Point[]): Point | undefined {
  const { terrain, miner, finds, seen } = mine;
  const isKnown = (find: Find): boolean => seen[indexOf(terrain, find)] === 1;
  const offers = finds.filter(isKnown).map((find) => ({ at: find as Point, appeal: appealOf(mine, find) }));
  for (const at of around(terrain, miner, 8)) {
    const loot = yieldOf(tileAt(terrain, at));
    if (loot && seen[indexOf(terrain, at)]) offers.push({ at, appeal: gainBy(mine, loot) });
  }
  // A prize is dear to get at until its situation has been solved, so that counts from the door.
  const wayCost = (at: Point): number => {
    const room = mine.situations.find((each) => isAt(each.prize, at) && !contains(each, miner));
    return room ? Math.min(costAt(at), costAt({ x: room.x - 1, y: room.y }) + PATIENCE) : costAt(at);
  };
  const rated = offers.map(({ at, appeal }) => ({ at, rate: appeal / (wayCost(at) + PATIENCE) }));
  const worthy = rated.filter(({ at, rate }) => rate > LEAST_RATE && !shunned.some((each) => isAt(each, at)));
  return worthy.sort((a, b) => b.rate - a.rate)[0]?.at;
}

/** It keeps to a goal until that is gone, or it would waver between two. */
export function isStillWorthIt(mine: Mine, goal: Point): boolean {
  const loot = yieldOf(tileAt(mine.terrain, goal));
  return (loot && gainBy(mine, loot) > 0) || mine.finds.some((find) => isAt(find, goal) && isWanted(mine, find));
}

/** The hut, a shrine or a pocket. A way that is still to be dug counts double, as it does for his air. */
export function nearestAir({ hut, shrines, terrain, finds, seen }: Mine, { costs }: Ways): { at: Point; cost: number } {
  const springs = shrines.filter(({ isSolved }) => isSolved).map(({ door }) => door);
  const puzzles = shrines.filter(({ isWild, isSolved }) => !isSolved && !isWild).map(({ door }) => door);
  const pockets = finds.filter((find) => find.kind === 'air' && seen[indexOf(terrain, find)]);
  const priced = (places: Point[], factor: number): { at: Point; cost: number }[] =>
    places.map((at) => ({ at, cost: factor * costs[indexOf(terrain, at)] }));
  const sources = [...priced([hut, ...springs], 1), ...priced([...puzzles, ...pockets], 2)];
  return sources.sort((a, b) => a.cost - b.cost)[0];
}

/** Whether it must turn back for air. The cost of a way also holds fears, which take no time. */
export function isShortOfAir(mine: Mine, ways: Ways): boolean {
  return mine.miner.air < Math.min(nearestAir(mine, ways).cost, mine.abilities.airTicks / 2) + SPARE_AIR;
}

function cheapest(places: Point[], costAt: (at: Point) => number): Point | undefined {
  return places.filter((at) => costAt(at) < Infinity).sort((a, b) => costAt(a) - costAt(b))[0];
}

/** Where to go next: it fills a bag and takes a key each day, and leaves the relic for the last. */
export function chooseGoal(state: ExpeditionState, mine: Mine, ways: Ways, shunned: Point[]): Point {
  const { terrain, miner, hut, finds, abilities, stage } = mine;
  const costAt = (at: Point): number => ways.costs[indexOf(terrain, at)];
  const nearest = (fits: (find: Find) => boolean): Point | undefined => cheapest(finds.filter(fits), costAt);
  const relic = nearest(({ kind }) => kind === 'relic');
  if (mine.curse) return hut;
  if (mine.queen) return relic ?? hut;
  const canSell = hasEarnedGate(state) || (hasSpareDay(state) && miner.bag.length > 0);
  const isFull = miner.bag.length >= abilities.bagPlaces;
  const isLate = state.ticks > 60 * stage.parSeconds;
  if (canSell && miner.hearts <= LEAST_HEARTS) return hut;
  const find = isLate ? undefined : bestFind(mine, costAt, shunned);
  if (find && (!isFull || costAt(find) < 2 * PATIENCE)) return find;
  if (hasEarnedGate(state) || (canSell && isFull && (hasGateKey(mine) || isCageOpen(mine)))) return hut;
  const isUntried = (at: Point): boolean => !shunned.some((each) => isAt(each, at));
  if (hasGateKey(mine)) return nearest((each) => isLoot(each.kind) && isWanted(mine, each) && isUntried(each)) ?? hut;
  if (isCageOpen(mine)) return relic ?? hut;
  const shrine = mine.shrines[miner.keys];
  return (shrine?.isWild ? cheapest(shardsIn(mine, shrine), costAt) : shrine?.door) ?? hut;
}
