import type { Spot } from '../hazards';
import { landing } from './hazards';
import { laneAt, type EndlessState } from './state';

export const LEAP_ROWS = 3;
export const FLIES_PER_LEAP = 2,
  MOST_LEAPS = 3;

export function feed(state: EndlessState): void {
  state.strength = Math.min(FLIES_PER_LEAP * MOST_LEAPS, state.strength + 1);
}

export function leapsLeft({ strength }: EndlessState): number {
  return Math.floor(strength / FLIES_PER_LEAP);
}

/** Where a leap would land now. There is none without the strength for it, or into a hedge. */
export function leapTarget(state: EndlessState): Spot | undefined {
  const { x, row } = state.frog;
  const target = row + LEAP_ROWS;
  return leapsLeft(state) ? landing({ x, row: target - 1 }, 'up', laneAt(state, target)) : undefined;
}
