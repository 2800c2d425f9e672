import type { Clear } from './state';

/** Each by the number of rows. */
const POINTS = {
  plain: [0, 100, 300, 500, 800],
  mini: [100, 200, 400, 400],
  full: [400, 800, 1200, 1600],
  perfect: [0, 800, 1200, 1800, 2000],
};
const GARBAGE_ROWS = { plain: [0, 0, 1, 2, 4], mini: [0, 0, 1, 1], full: [0, 2, 4, 6] };
const COMBO_POINTS = 50,
  TEAM_ROW_POINTS = 100,
  BROKEN_ROW_POINTS = 300,
  PERFECT_GARBAGE = 10;

/** Four rows, or any rows by a spin. */
export function isDifficult({ rows, spin }: Clear): boolean {
  return rows.length === 4 || (rows.length > 0 && spin !== undefined);
}

/** At level 1. */
export function pointsFor(clear: Clear): number {
  const { rows, spin, isBackToBack, isPerfect, combo = 0, teamRows = 0, isDuet, brokenRows = 0 } = clear;
  const forRows = POINTS[spin ?? 'plain'][rows.length] * (isBackToBack ? 1.5 : 1);
  const extras = COMBO_POINTS * combo + TEAM_ROW_POINTS * teamRows + (isPerfect ? POINTS.perfect[rows.length] : 0);
  return (forRows + extras) * (isDuet ? 2 : 1) + BROKEN_ROW_POINTS * brokenRows;
}

/** The rows that it sends to a rival. */
export function garbageFor({ rows, spin, isBackToBack, isPerfect, combo = 0 }: Clear): number {
  const forRows = GARBAGE_ROWS[spin ?? 'plain'][rows.length] + (isBackToBack ? 1 : 0);
  return forRows + Math.floor(combo / 2) + (isPerfect ? PERFECT_GARBAGE : 0);
}
