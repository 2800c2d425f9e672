import type { Point } from '../../../../../core/geometry';
import { Memo } from '../../../../../core/memo';
import type { Direction } from '../../../../../engine/controls';
import { AIR_RATES } from '../../../rules/expedition/mine/breath';
import { hasFreshAir, puzzleAt } from '../../../rules/expedition/mine/places';
import { findWays, isHeld, stepFrom } from '../../../rules/expedition/mine/steps';
import type { Mine } from '../../../rules/expedition/state';
import { burns, indexOf, isLiquid, pointOf, tileAt } from '../../../rules/expedition/tiles';

/** A person takes this much more than the best way does. */
const DAWDLING = 1.4;
/** The warning comes this long before the air is down to what the way needs. */
const WARNING_TICKS = 300;
/** The way is searched anew this often. */
const SEARCH_TICKS = 40;

interface WayToAir {
  /** The air that it takes to get to fresh air, up to a full tank. */
  needed: number;
  /** The nearest fresh air, or the door of a puzzle that is nearer still, since no air is used in there. */
  refuge: Point;
}

export interface AirOutlook extends WayToAir {
  isLow: boolean;
}

function airForStep(mine: Mine, from: Point, way: Direction): number {
  const { terrain, abilities } = mine;
  const step = stepFrom(mine, from, way);
  if (!step) return Infinity;
  const tile = tileAt(terrain, step.to);
  if (burns(tile) || (way !== 'down' && !isHeld(terrain, step.to))) return Infinity;
  const onLand = step.kind === 'digging' ? AIR_RATES.digging : AIR_RATES.walking;
  const rate = isLiquid(tile) && !abilities.breathesUnderWater ? AIR_RATES.diving : onLand;
  return Math.ceil(rate * step.ticks * step.strokes);
}

function wayToAir(mine: Mine): WayToAir {
  const { terrain, miner, abilities, shrines, hut } = mine;
  if (puzzleAt(mine, miner)) return { needed: 0, refuge: miner };
  let isFound = false;
  // The search goes on from the cheapest place first, so it can end at the first with fresh air.
  const costOf = (from: Point, _: Point, way: Direction): number => {
    isFound ||= hasFreshAir(mine, from);
    return isFound ? Infinity : airForStep(mine, from, way);
  };
  const { costs } = findWays(terrain, miner, costOf, abilities.airTicks);
  let nearest = { cost: Infinity, at: hut };
  costs.forEach((cost, index) => {
    if (cost < nearest.cost && hasFreshAir(mine, pointOf(terrain, index)))
      nearest = { cost, at: pointOf(terrain, index) };
  });
  const puzzle = shrines.find(({ door, isWild }) => !isWild && costs[indexOf(terrain, door)] < nearest.cost);
  return { needed: Math.min(abilities.airTicks, DAWDLING * nearest.cost), refuge: puzzle?.door ?? nearest.at };
}

/** Keeps an eye on the way to fresh air. */
export class AirWatch {
  private readonly way = new Memo<WayToAir>();
  /** The air that he had when it was last low. */
  private lowAt = -1;

  /** A warning stands until he has got air. Otherwise it would go off and on as he walks towards it. */
  outlookOf(mine: Mine): AirOutlook {
    const { miner, clock } = mine;
    const inputs = [mine, Math.floor(clock / SEARCH_TICKS), puzzleAt(mine, miner), hasFreshAir(mine, miner)];
    const way = this.way.get(inputs, () => wayToAir(mine));
    const isLow = way.needed > 0 && (miner.air <= this.lowAt || miner.air < way.needed + WARNING_TICKS);
    this.lowAt = isLow ? miner.air : -1;
    return { ...way, isLow };
  }
}
