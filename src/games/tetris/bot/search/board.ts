import type { Point } from '../../../../core/geometry';
import { KINDS, squaresOf, type Kind, type Placement } from '../../rules/pieces';
import { ROWS, type Well } from '../../rules/well';

export const WIDTH = 10;

/** A well as one number for each column. Bit 0 is the square on the floor. */
export type Board = number[];

/** The squares of each kind within its box, by its turns. */
export const SHAPES = Object.fromEntries(
  KINDS.map((kind) => [kind, [0, 1, 2, 3].map((turns) => squaresOf({ kind, turns, x: 0, y: 0 }))]),
) as Record<Kind, Point[][]>;

/** The rules count rows from the top, and a board from the floor. This turns either into the other. */
export function flipped(row: number): number {
  return ROWS - 1 - row;
}

export function boardOf(well: Well): Board {
  return well[0].map((_, x) => well.reduce((column, row) => (column << 1) | Number(row[x] !== ''), 0));
}

export function heightOf(column: number): number {
  return 32 - Math.clz32(column);
}

/** The lowest rows, as bits. */
export function rowsBelow(row: number): number {
  return (1 << row) - 1;
}

/** The empty squares under a column's top. */
export function holesOf(column: number): number {
  return ~column & rowsBelow(heightOf(column));
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Walls and floor count as filled. */
export function isFilled(board: Board, x: number, row: number): boolean {
  return x < 0 || x >= WIDTH || row < 0 || ((board[x] >> row) & 1) === 1;
}

export function withPiece(board: Board, { kind, turns, x, y }: Placement): Board {
  const after = board.slice();
  for (const square of SHAPES[kind][turns]) after[x + square.x] |= 1 << flipped(y + square.y);
  return after;
}

/** Removes the full rows, and returns how many there were. */
export function clearRows(board: Board): number {
  let full = -1;
  for (let x = 0; x < WIDTH; x++) full &= board[x];
  let count = 0;
  for (; full; count++) {
    const below = rowsBelow(heightOf(full) - 1);
    for (let x = 0; x < WIDTH; x++) board[x] = (board[x] & below) | ((board[x] >> 1) & ~below);
    full &= below;
  }
  return count;
}
