import type { Point } from '../../../../../core/geometry';
import type { Direction } from '../../../../../engine/controls';
import { findWays, isHeld, stepFrom } from '../../../rules/expedition/mine/steps';
import type { Mine } from '../../../rules/expedition/state';
import { burns, isAt, isLiquid, isSky, pointOf, tileAt } from '../../../rules/expedition/tiles';

/** A person takes this much longer than the quickest way. */
const DAWDLING = 1.4;
const AIR_UNDER_WATER = 3;
/** The warning comes this long before the air is down to what the way needs. */
const WARNING_TICKS = 300;

/** The air that it takes to get back under the sky or to the hut, up to a full tank. */
export function airForWayHome(mine: Mine): number {
  const { terrain, miner, abilities, hut } = mine;
  const hasFreshAir = (at: Point): boolean => isSky(terrain, at) || isAt(at, hut);
  const costOf = (from: Point, to: Point, way: Direction): number => {
    const step = !hasFreshAir(from) && stepFrom(mine, from, way);
    const tile = tileAt(terrain, to);
    if (!step || burns(tile) || (way !== 'down' && !isHeld(terrain, to))) return Infinity;
    const rate = isLiquid(tile) && !abilities.breathesUnderWater ? AIR_UNDER_WATER : 1;
    return rate * step.ticks * step.strokes;
  };
  const { costs } = findWays(terrain, miner, costOf, abilities.airTicks);
  const isBetter = (cost: number, best: number, index: number): boolean =>
    cost < best && hasFreshAir(pointOf(terrain, index));
  const least = costs.reduce((best, cost, index) => (isBetter(cost, best, index) ? cost : best), Infinity);
  return Math.min(abilities.airTicks, DAWDLING * least);
}

export function isAirLow({ miner }: Mine, airNeeded: number): boolean {
  return airNeeded > 0 && miner.air < airNeeded + WARNING_TICKS;
}
