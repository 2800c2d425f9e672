import { squaresOf, type Kind, type Placement } from './pieces';

export const VISIBLE_ROWS = 20;
/** A piece may reach above the well while it turns, and may even settle there. */
export const HIDDEN_ROWS = 4;
/** By the modern rules, a piece comes in on this many of them. */
export const ENTRY_ROWS = 2;
export const ROWS = VISIBLE_ROWS + HIDDEN_ROWS;

export const GARBAGE = 'G';
/** What a settled square has come from. */
export type Square = Kind | typeof GARBAGE;

/** The settled squares, row by row from the top. */
export type Well = (Square | '')[][];

export function emptyWell(width: number): Well {
  return Array.from({ length: ROWS }, () => Array(width).fill(''));
}

export function fitsWell(well: Well, placement: Placement): boolean {
  return squaresOf(placement).every(({ x, y }) => well[y]?.[x] === '');
}

/** The row of a column's highest square, or of the floor. */
export function topOf(well: Well, x: number): number {
  const top = well.findIndex((row) => row[x]);
  return top < 0 ? ROWS : top;
}

export function overlap(first: Placement, second: Placement): boolean {
  const taken = squaresOf(second);
  return squaresOf(first).some(({ x, y }) => taken.some((square) => square.x === x && square.y === y));
}

/** Adds the piece, removes the rows that it fills, and returns where those were. */
export function settle(well: Well, placement: Placement): number[] {
  for (const { x, y } of squaresOf(placement)) well[y][x] = placement.kind;
  return clearFullRows(well);
}

export function clearFullRows(well: Well): number[] {
  const full = well.flatMap((row, y) => (row.includes('') ? [] : [y]));
  for (const y of full) {
    const [row] = well.splice(y, 1);
    well.unshift(row.fill(''));
  }
  return full;
}
