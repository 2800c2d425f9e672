import type { Kind, Placement } from '../../rules/pieces';
import type { PieceMove, Spin } from '../../rules/state';
import { ROWS } from '../../rules/well';
import { SHAPES, WIDTH, flipped, heightOf, holesOf, isFilled, rowsBelow, type Board } from './board';
import { POSES, type Pose } from './poses';

/** A piece on its way, and the key that has brought it there. 'soft-drop' stands for holding it until the piece lands. */
interface Step {
  turns: number;
  x: number;
  /** The board's row that the top of its box is on. */
  row: number;
  keys: number;
  sunkRows: number;
  key?: PieceMove;
  before?: Step;
}

/** Where a piece can settle. */
export interface Landing extends Placement {
  /** The same for two landings that fill the same squares by the same spin. */
  id: number;
  spin?: Spin;
  /** From here a hard drop gets there. */
  last: Step;
}

/** A box may stand out over a wall, and a kick may try it further out still. */
const MARGIN = 4;
const LANES = WIDTH + 2 * MARGIN;
const SPINS = [undefined, 'mini', 'full'];

function laneOf(turns: number, x: number): number {
  return turns * LANES + x + MARGIN;
}

/** For each lane, the rows on which the piece's box cannot be. */
function blockedRows(board: Board, kind: Kind): number[] {
  const blocked = Array<number>(4 * LANES).fill(-1);
  SHAPES[kind].forEach((squares, turns) => {
    for (let x = -2; x < WIDTH; x++) {
      let rows = 0;
      for (const square of squares) {
        const column = x + square.x;
        const filled = column < 0 || column >= WIDTH ? -1 : board[column] | (-1 << ROWS);
        rows |= (filled << square.y) | rowsBelow(square.y);
      }
      blocked[laneOf(turns, x)] = rows;
    }
  });
  return blocked;
}

/** The rules' `spinOf`, for a board. */
function spinAt(board: Board, { turns, x, row }: Step, kick: Placement): Spin | undefined {
  const corners = [
    isFilled(board, x, row),
    isFilled(board, x + 2, row),
    isFilled(board, x + 2, row - 2),
    isFilled(board, x, row - 2),
  ];
  if (corners.filter(Boolean).length < 3) return undefined;
  const isLongKick = Math.abs(kick.x) === 1 && Math.abs(kick.y) === 2;
  return isLongKick || (corners[turns] && corners[(turns + 1) % 4]) ? 'full' : 'mini';
}

/** A breadth-first walk over the places of one piece. */
class Walk {
  readonly landings: Landing[] = [];
  private readonly steps: Step[] = [];
  private readonly poses: Pose[];
  private readonly blocked: number[];
  /** As bits: the rows visited in each lane, and those with a landing for each spin, form and column. */
  private readonly visited = Array<number>(4 * LANES).fill(0);
  private readonly landed = Array<number>(SPINS.length * 4 * WIDTH).fill(0);

  constructor(
    private readonly board: Board,
    private readonly kind: Kind,
    private readonly rowsPerKey: number,
  ) {
    this.poses = POSES[kind];
    this.blocked = blockedRows(board, kind);
  }

  from({ turns, x, y }: Placement): void {
    const { steps } = this;
    const row = flipped(y);
    if (!this.fits(turns, x, row)) return;
    this.visit({ turns, x, row, keys: 0, sunkRows: 0, key: undefined, before: undefined });
    const hasRoof = this.board.some(holesOf);
    // A soft drop is slow, so it is tried only when all else has been.
    for (let steered = 0, sunk = 0; steered < steps.length;) {
      while (steered < steps.length) this.steer(steps[steered++]);
      while (hasRoof && sunk < steps.length) this.sink(steps[sunk++]);
    }
  }

  private fits(turns: number, x: number, row: number): boolean {
    return row >= 0 && ((this.blocked[laneOf(turns, x)] >> row) & 1) === 0;
  }

  private restingRow(turns: number, x: number, row: number): number {
    return heightOf(this.blocked[laneOf(turns, x)] & rowsBelow(row));
  }

  /** All the rows that a piece falls through count as one place, and the row that it lands on as another. */
  private isNew(turns: number, x: number, row: number): boolean {
    const rest = this.restingRow(turns, x, row);
    const place = 1 << Math.min(row, rest + 1);
    const lane = laneOf(turns, x);
    const isNew = !(this.visited[lane] & place);
    this.visited[lane] |= place;
    return isNew;
  }

  private visit(step: Step): void {
    this.steps.push(step);
    this.land(step, undefined);
  }

  private steer(before: Step): void {
    for (const { key, tries } of this.poses[before.turns].moves) {
      const kick = this.firstFit(before, tries);
      if (!kick) continue;
      const { turns } = kick;
      const x = before.x + kick.x;
      const kickedRow = before.row - kick.y;
      const rest = this.restingRow(turns, x, kickedRow);
      const keys = before.keys + 1;
      const fall = Math.floor(keys * this.rowsPerKey) - Math.floor(before.keys * this.rowsPerKey);
      const row = Math.max(rest, kickedRow - fall);
      const maySpin = this.kind === 'T' && turns !== before.turns && kickedRow === rest;
      const isNew = this.isNew(turns, x, row);
      if (!isNew && !maySpin) continue;
      const step = { turns, x, row, keys, sunkRows: before.sunkRows, key, before };
      const spin = maySpin ? spinAt(this.board, step, kick) : undefined;
      if (isNew) this.steps.push(step);
      this.land(step, spin);
    }
  }

  private firstFit({ x, row }: Step, tries: Placement[]): Placement | undefined {
    for (const kick of tries) if (this.fits(kick.turns, x + kick.x, row - kick.y)) return kick;
    return undefined;
  }

  private sink(before: Step): void {
    const { turns, x } = before;
    const row = this.restingRow(turns, x, before.row);
    if (row === before.row || !this.isNew(turns, x, row)) return;
    const sunkRows = before.sunkRows + before.row - row;
    this.visit({ turns, x, row, keys: before.keys + 2, sunkRows, key: 'soft-drop', before });
  }

  private land(last: Step, spin: Spin | undefined): void {
    const { turns, x } = last;
    const { form, left, top } = this.poses[turns];
    const row = this.restingRow(turns, x, last.row);
    const slot = (SPINS.indexOf(spin) * 4 + form) * WIDTH + x + left;
    const bit = 1 << (row - top);
    if (this.landed[slot] & bit) return;
    this.landed[slot] |= bit;
    this.landings.push({ kind: this.kind, turns, x, y: flipped(row), id: slot * ROWS + row - top, spin, last });
  }
}

/** Where a piece can get to by shifts, turns with their kicks and soft drops, while it falls on between the keys. */
export function landingsOf(board: Board, piece: Placement, rowsPerKey: number): Landing[] {
  const walk = new Walk(board, piece.kind, rowsPerKey);
  walk.from(piece);
  return walk.landings;
}

/** The keys that come before the hard drop. */
export function pathTo({ last }: Landing): PieceMove[] {
  const path: PieceMove[] = [];
  for (let step = last; step.before; step = step.before) path.unshift(step.key!);
  return path;
}
