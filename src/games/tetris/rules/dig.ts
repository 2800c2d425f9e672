import { below } from '../../../core/random';
import { garbageLeft, raiseAll } from './garbage';
import type { Dig, TetrisState } from './state';

/** So many rows are in the well at once. Those of a deeper dig wait below the floor. */
export const DIG_ROWS = 10;

/** No hole lies under another, so each row must be dug out by itself. */
export function bringUpGarbage(state: TetrisState, dig: Dig): void {
  const width = state.well[0].length;
  for (; dig.buried && garbageLeft(state.well) < DIG_ROWS; dig.buried--) {
    raiseAll(state, dig.nextHole);
    dig.nextHole = (dig.nextHole + 1 + below(state.random, width - 1)) % width;
  }
}

export function startDig(state: TetrisState, depth = DIG_ROWS): void {
  state.dig = { depth, buried: depth, nextHole: below(state.random, state.well[0].length) };
  bringUpGarbage(state, state.dig);
}

export function rowsToDig({ well, dig }: TetrisState): number {
  return garbageLeft(well) + dig!.buried;
}
