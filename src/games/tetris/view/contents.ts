import type { Point } from '../../../core/geometry';
import { BLACK, WHITE } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { restingPlace } from '../rules/chutes';
import { CLASSIC } from '../rules/modes';
import { squaresOf, type Placement } from '../rules/pieces';
import type { TetrisState } from '../rules/state';
import { HIDDEN_ROWS, type Square } from '../rules/well';
import type { WellLayout } from './layout';
import type { SquareDrawer } from './squares';

/** The stack, the ghosts and the falling pieces. The drawer's corner is that of the rows above the well. */
export function drawSquares(drawer: SquareDrawer, { headroom }: WellLayout, state: TetrisState): void {
  const firstRow = HIDDEN_ROWS - headroom;
  for (let y = 0; y < state.well.length; y++) {
    const row = state.well[y];
    for (let x = 0; x < row.length; x++) if (row[x]) drawer.square(x, y - firstRow, row[x] as Square);
  }
  for (const [seat, chute] of state.chutes.entries()) {
    if (!chute.piece || state.mode === CLASSIC) continue;
    for (const { x, y } of squaresOf(restingPlace(state, chute, chute.piece)))
      drawer.ghost(x, y - firstRow, chute.piece.kind, seat);
  }
  for (const [seat, { piece }] of state.chutes.entries())
    if (piece) for (const { x, y } of squaresOf(piece)) drawer.falling(x, y - firstRow, piece.kind, seat);
}

/** Where a piece has room for two letters, unless it is out of sight. */
function tagPlace({ well, size, headroom }: WellLayout, piece: Placement): Point | undefined {
  const square = squaresOf(piece).filter(({ y }) => y >= HIDDEN_ROWS - headroom)[1];
  if (!square) return undefined;
  const x = well.x + size * square.x + ((size - 2) >> 1);
  return { x, y: well.y + lineAt(size * (square.y - HIDDEN_ROWS) + (size - 1) / 2) };
}

/** Each falling piece carries the number that its keys are listed under. */
export function drawOwners(frame: Frame, layout: WellLayout, state: TetrisState, ownSeat?: number): void {
  state.chutes.forEach(({ piece }, seat) => {
    const place = piece && seat === (ownSeat ?? seat) && tagPlace(layout, piece);
    if (place) frame.text(place.x, place.y, `P${seat + 1}`, { fg: BLACK, bg: WHITE });
  });
}
