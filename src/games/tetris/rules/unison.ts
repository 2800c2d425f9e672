import { range } from '../../../core/numbers';
import { makeWay } from './chutes';
import { isRace } from './modes';
import type { Clear, TetrisState } from './state';
import { DUETS_FOR_UNISON } from './teamwork';
import { ROWS } from './well';

/** At level 1. */
const POINTS = { perRow: 200, perDuet: 20 };

/** A race would be over too soon with it. */
export function hasHarmony({ rewardsTeamwork, mode }: TetrisState): boolean {
  return rewardsTeamwork && !isRace(mode);
}

/** How many rows a unison would fill now. */
export function unisonRows({ well }: TetrisState): number {
  return Math.min(...well[0].map((_, x) => well.filter((row) => row[x]).length));
}

/** Lets each square fall into the holes below it, and takes the rows away that this fills. */
function collapse({ well, stamps }: TetrisState, full: number): void {
  const columns = well[0].map((_, x) => range(0, well.length - 1).filter((y) => well[y][x]));
  columns.forEach((filled, x) => {
    const kept = filled.slice(0, filled.length - full).map((y) => ({ square: well[y][x], by: stamps![y][x] }));
    well.forEach((row, y) => {
      const fallen = kept[y - (well.length - kept.length)];
      row[x] = fallen?.square ?? '';
      stamps![y][x] = fallen?.by ?? null;
    });
  });
}

/** Each duet saves up more than the one before, and a big one far more. */
export function addDuet(state: TetrisState, { rows, spin }: Clear): void {
  if (!hasHarmony(state)) return;
  const size = rows.length * (spin ? 2 : 1);
  state.harmony++;
  state.chord += POINTS.perDuet * state.level * state.harmony * size * size;
}

export function isUnisonReady({ harmony }: TetrisState): boolean {
  return harmony >= DUETS_FOR_UNISON;
}

export function unisonPoints(state: TetrisState): number {
  return state.chord + POINTS.perRow * state.level * unisonRows(state);
}

/** It pays to hold it back, but what is saved up is lost with the game. */
export function playUnison(state: TetrisState): void {
  const rows = unisonRows(state);
  const points = unisonPoints(state);
  collapse(state, rows);
  state.harmony = 0;
  state.chord = 0;
  state.rows += rows;
  state.score += points;
  state.cleared = { rows: range(ROWS - rows, ROWS - 1), unisonRows: rows, tick: state.ticks, points };
  // A piece may have been tucked under something.
  for (const chute of state.chutes) makeWay(state, chute);
  state.sounds.push('four-rows');
}
