// In the daily twist `toll`, a hedge shuts each strip until the flies before it are caught.

import { range } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import { COLUMNS, middleOf, type Lane } from './lanes';
import { laneAt, type EndlessState } from './state';
import type { Spot } from '../hazards';

/** Flies keep so many columns from the sides, where a river would carry him off. */
const MARGIN = 4;

/** A lane as the toll has it. Each one with traffic or water has a fly. */
export function tolled(lane: Lane, seed: number, row: number): Lane {
  if (lane.ground === 'strip') return { ...lane, hedges: row ? range(0, COLUMNS - 1) : [] };
  if (lane.ground === 'hedges') return { ...lane, fly: undefined };
  const column = MARGIN + (scramble(seed, row) % (COLUMNS - 2 * MARGIN));
  return { ...lane, fly: middleOf(column) };
}

export function isShut({ gate, hedges }: Lane): boolean {
  return gate !== undefined && hedges.length > 0;
}

/** The flies before the first hedge that is shut. */
export function fliesOwed({ lanes, firstRow }: EndlessState): Spot[] {
  const before = lanes.slice(0, lanes.findIndex(isShut));
  return before.flatMap(({ fly }, index) => (fly === undefined ? [] : [{ x: fly, row: firstRow + index }]));
}

export function openIfPaid(state: EndlessState): void {
  const strip = state.lanes.find(isShut);
  if (!strip || fliesOwed(state).length) return;
  strip.hedges = [];
  state.sounds.push('goal');
}

export function isWayShut(state: EndlessState, from: number, to: number): boolean {
  return range(from, to).some((row) => isShut(laneAt(state, row)));
}
