import { WIDTH, clearRows, countBits, flipped, heightOf, holesOf, rowsBelow, withPiece, type Board } from './board';

/** On a scale where a row of garbage sent is worth about 100. */
const WEIGHTS = {
  hole: -40,
  rowWithHole: -110,
  coveredSquare: -12,
  rowTransition: -8,
  bump: -10,
  squaredBump: -3,
  height: -4,
  squaredDanger: -14,
  readyRow: 32,
  /** By the rows that a T would clear in it. */
  slot: [50, 110, 260],
};
/** A stack that is higher than this, with the garbage that is coming, is in danger. */
const SAFE_HEIGHT = 10;
/** Only a column's top hole counts as covered, which draws the digging to it, and by at most so many squares. */
const DEEPEST_COVER = 6;

/** From below: a square, a gap and a square. */
function isRoofed(squares: number): boolean {
  return (squares & 0b111) === 0b101;
}

/** Whether a T could spin in with its stem in column `x`: both its arms would lie on the stack, one under a roof. */
function hasSlot(board: Board, x: number): boolean {
  const row = heightOf(board[x]);
  const left = board[x - 1] >> row;
  const right = board[x + 1] >> row;
  return (left === 1 && isRoofed(right)) || (right === 1 && isRoofed(left));
}

function holesWorth(board: Board): number {
  let rows = 0;
  let holes = 0;
  let covered = 0;
  for (let x = 0; x < WIDTH; x++) {
    const own = holesOf(board[x]);
    if (!own) continue;
    rows |= own;
    holes += countBits(own);
    covered += Math.min(DEEPEST_COVER, countBits(board[x] >> heightOf(own)));
  }
  return WEIGHTS.hole * holes + WEIGHTS.rowWithHole * countBits(rows) + WEIGHTS.coveredSquare * covered;
}

function rowTransitions(board: Board, height: number): number {
  const wall = rowsBelow(height);
  let count = countBits(wall ^ board[0]) + countBits(wall ^ board[WIDTH - 1]);
  for (let x = 1; x < WIDTH; x++) count += countBits(board[x - 1] ^ board[x]);
  return count - 2 * height;
}

/** The lowest column is the well for four rows. Rows that lack only it are worth keeping, and its depth is no bump. */
function surfaceWorth(board: Board): number {
  let well = 0;
  for (let x = 1; x < WIDTH; x++) if (board[x] <= board[well]) well = x;
  let worth = 0;
  let ready = -1;
  let previous = -1;
  for (let x = 0; x < WIDTH; x++) {
    if (x === well) continue;
    const height = heightOf(board[x]);
    const bump = previous < 0 ? 0 : Math.abs(height - previous);
    worth += WEIGHTS.bump * bump + WEIGHTS.squaredBump * bump * bump;
    ready &= board[x];
    previous = height;
  }
  return worth + WEIGHTS.readyRow * Math.min(4, countBits(ready >> heightOf(board[well])));
}

function tallest(board: Board): number {
  let all = 0;
  for (let x = 0; x < WIDTH; x++) all |= board[x];
  return heightOf(all);
}

function shapeWorth(board: Board): number {
  const height = tallest(board);
  const transitions = WEIGHTS.rowTransition * rowTransitions(board, height);
  return holesWorth(board) + surfaceWorth(board) + transitions + WEIGHTS.height * height;
}

/** A slot for a T is judged by the stack that the spin would leave, so that its roof does not count as a hole. */
function worthWithSlot(board: Board): number {
  for (let x = 1; x < WIDTH - 1; x++) {
    if (!hasSlot(board, x)) continue;
    const after = withPiece(board, { kind: 'T', turns: 2, x: x - 1, y: flipped(heightOf(board[x]) + 2) });
    const rows = clearRows(after);
    return WEIGHTS.slot[rows] + shapeWorth(after);
  }
  return shapeWorth(board);
}

/** How good a stack is to play on, with so many rows of garbage on their way to it. */
export function stackWorth(board: Board, incoming: number): number {
  const danger = Math.max(0, tallest(board) + incoming - SAFE_HEIGHT);
  return worthWithSlot(board) + WEIGHTS.squaredDanger * danger * danger;
}
