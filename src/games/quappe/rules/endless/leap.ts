import type { Direction } from '../../../../engine/controls';
import { HOPS, type Spot } from '../hazards';
import { ROW } from './creep';
import { landing } from './hazards';
import { laneAt, type EndlessState } from './state';
import { isWayShut } from './toll';

export const LEAP_ROWS = 3;
export const FLIES_PER_LEAP = 2,
  MOST_LEAPS = 3;

export function feed(state: EndlessState): void {
  state.strength = Math.min(FLIES_PER_LEAP * MOST_LEAPS, state.strength + 1);
}

export function leapsLeft({ strength }: EndlessState): number {
  return Math.floor(strength / FLIES_PER_LEAP);
}

function leapFrom(state: EndlessState, { x, row }: Spot): Spot | undefined {
  const target = row + LEAP_ROWS;
  if (isWayShut(state, row, target)) return undefined;
  return landing({ x, row: target - 1 }, 'up', laneAt(state, target));
}

/** Where a hop from this spot would land, unless something is in the way. */
export function hopTarget(state: EndlessState, spot: Spot, direction: Direction): Spot | undefined {
  if (state.twist === 'long-legs' && direction === 'up') return leapFrom(state, spot);
  const row = spot.row + HOPS[direction][1];
  return row * ROW >= state.creep.edge ? landing(spot, direction, laneAt(state, row)) : undefined;
}

/** Where a leap would land now. There is none without the strength for it, or into a hedge. */
export function leapTarget(state: EndlessState): Spot | undefined {
  return leapsLeft(state) || state.twist === 'long-legs' ? leapFrom(state, state.frog) : undefined;
}
