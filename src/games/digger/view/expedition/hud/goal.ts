import { contains, type Point } from '../../../../../core/geometry';
import { hasEarnedGate, hasGateKey, shutGatesOf } from '../../../rules/expedition/days';
import { puzzleAt } from '../../../rules/expedition/mine/places';
import type { ExpeditionState, Mine } from '../../../rules/expedition/state';
import type { AirOutlook } from './air';

/** The one place that the miner should get to next. */
export interface Goal {
  kind: 'shrine' | 'gate' | 'chest' | 'charm' | 'relic' | 'hut' | 'air';
  at: Point;
  isUrgent?: boolean;
}

/** The charm, or else the nearest chest on this side of the gate. */
function prizeFor(mine: Mine): Goal | undefined {
  const { finds, miner } = mine;
  const [gate] = shutGatesOf(mine);
  const charm = finds.find(({ kind, y }) => kind === 'charm' && y < gate.y);
  if (charm) return { kind: 'charm', at: charm };
  const chests = finds.filter(({ kind, y }) => kind === 'chest' && y < gate.y);
  const [at] = chests.sort((a, b) => stepsBetween(miner, a) - stepsBetween(miner, b));
  return at && { kind: 'chest', at };
}

function destinationOf(state: ExpeditionState, { isLow, refuge }: AirOutlook): Goal | undefined {
  const mine = state.mine!;
  const { queen, curse, hut, shrines, finds, miner } = mine;
  if (queen === 'awake') return undefined;
  if (isLow) return { kind: puzzleAt(mine, refuge) ? 'shrine' : 'air', at: refuge, isUrgent: true };
  if (curse) return { kind: 'hut', at: hut, isUrgent: true };
  if (hasGateKey(mine)) return hasEarnedGate(state) ? { kind: 'hut', at: hut } : prizeFor(mine);
  const shrine = shrines.find(({ isSolved }) => !isSolved);
  if (shrine) return contains(shrine, miner) ? undefined : { kind: 'shrine', at: shrine.door };
  const relic = finds.find(({ kind }) => kind === 'relic');
  return relic && { kind: 'relic', at: relic };
}

/** The first gate on his way to a place in another stratum. */
export function gateTowards({ gates, miner }: Mine, { y }: Point): Point | undefined {
  if (y > miner.y) return gates.find((gate) => miner.y < gate.y && gate.y < y);
  return gates.findLast((gate) => y < gate.y && gate.y < miner.y);
}

/** There is none in a puzzle, or in the fight with the queen. */
export function goalOf(state: ExpeditionState, air: AirOutlook): Goal | undefined {
  const mine = state.mine!;
  const destination = puzzleAt(mine, mine.miner) ? undefined : destinationOf(state, air);
  const gate = destination && gateTowards(mine, destination.at);
  return gate ? { ...destination, kind: 'gate', at: gate } : destination;
}

export function stepsBetween(one: Point, other: Point): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}
