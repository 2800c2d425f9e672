import { squaresOf, type Placement } from './pieces';
import type { Clear, Stamp } from './state';

/** Of a row's sixteen squares, each side must have laid so many. */
const FAIR_SHARE = 5;
const DUET_TICKS = 60;
export const DUETS_FOR_UNISON = 5;

type Stamps = (Stamp | null)[][];

export function stamp(stamps: Stamps, piece: Placement, by: Stamp): void {
  for (const { x, y } of squaresOf(piece)) stamps[y][x] = by;
}

export function isTeamRow(row: Stamps[number]): boolean {
  return [0, 1].every((seat) => row.filter((each) => each?.seat === seat).length >= FAIR_SHARE);
}

/** Takes the stamps of cleared rows away, and says what both sides had to do with them. */
export function clearStamps(stamps: Stamps, rows: number[], last: Stamp): Pick<Clear, 'teamRows' | 'isDuet'> {
  const cleared = rows.map((y) => stamps[y]);
  const isAnswered = (each: Stamp | null): boolean =>
    each !== null && each.seat !== last.seat && last.tick - each.tick <= DUET_TICKS;
  // Four rows leave room for one piece only, so there the other side's may lie anywhere.
  const isDuet = (rows.length === 4 ? stamps : cleared).flat().some(isAnswered);
  for (const y of rows) stamps.unshift(stamps.splice(y, 1)[0].map(() => null));
  return { teamRows: cleared.filter(isTeamRow).length, isDuet };
}
