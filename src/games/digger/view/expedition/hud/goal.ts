import type { Point } from '../../../../../core/geometry';
import { puzzleAt } from '../../../rules/expedition/mine/places';
import type { Mine } from '../../../rules/expedition/state';
import type { AirOutlook } from './air';

/** The one place that the miner should get to next. */
export interface Goal {
  kind: 'shrine' | 'gate' | 'relic' | 'hut' | 'air';
  at: Point;
  isUrgent?: boolean;
}

function destinationOf(mine: Mine, { isLow, refuge }: AirOutlook): Goal | undefined {
  const { queen, curse, hut, shrines, finds } = mine;
  if (queen === 'awake') return undefined;
  if (isLow) return { kind: puzzleAt(mine, refuge) ? 'shrine' : 'air', at: refuge, isUrgent: true };
  if (curse) return { kind: 'hut', at: hut, isUrgent: true };
  const shrine = shrines.find(({ isSolved }) => !isSolved);
  if (shrine) return { kind: 'shrine', at: shrine.door };
  const relic = finds.find(({ kind }) => kind === 'relic');
  return relic && { kind: 'relic', at: relic };
}

/** The first gate on his way to a place in another stratum. */
export function gateTowards({ gates, miner }: Mine, { y }: Point): Point | undefined {
  if (y > miner.y) return gates.find((gate) => miner.y < gate.y && gate.y < y);
  return gates.findLast((gate) => y < gate.y && gate.y < miner.y);
}

/** There is none in a puzzle, or in the fight with the queen. */
export function goalOf(mine: Mine, air: AirOutlook): Goal | undefined {
  const destination = puzzleAt(mine, mine.miner) ? undefined : destinationOf(mine, air);
  const gate = destination && gateTowards(mine, destination.at);
  return gate ? { ...destination, kind: 'gate', at: gate } : destination;
}

export function stepsBetween(one: Point, other: Point): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}
