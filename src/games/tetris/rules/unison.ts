import { range } from '../../../core/numbers';
import { isRace } from './modes';
import type { TetrisState } from './state';
import { DUETS_FOR_UNISON } from './teamwork';
import { ROWS, fitsWell } from './well';

/** At level 1. */
const POINTS = { base: 500, perRowSquared: 100 };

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

export function addDuet(state: TetrisState): void {
  if (hasHarmony(state)) state.harmony = Math.min(DUETS_FOR_UNISON, state.harmony + 1);
}

export function isUnisonReady({ harmony }: TetrisState): boolean {
  return harmony === DUETS_FOR_UNISON;
}

/** The points grow with the square of the rows, so it pays to hold it back while the stack rises. */
export function playUnison(state: TetrisState): void {
  const rows = unisonRows(state);
  collapse(state, rows);
  const points = state.level * (POINTS.base + POINTS.perRowSquared * rows * rows);
  state.harmony = 0;
  state.rows += rows;
  state.score += points;
  state.cleared = { rows: range(ROWS - rows, ROWS - 1), unisonRows: rows, tick: state.ticks, points };
  // A piece may have been tucked under something.
  for (const { piece } of state.chutes) while (piece && piece.y > 0 && !fitsWell(state.well, piece)) piece.y--;
  state.sounds.push('four-rows');
}
