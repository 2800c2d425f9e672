import { hasLanded, restingPlace } from '../rules/chutes';
import { lockTimeLeft } from '../rules/modern';
import { CLASSIC } from '../rules/modes';
import { moved, squaresOf, type Placement } from '../rules/pieces';
import type { TetrisState } from '../rules/state';
import { HIDDEN_ROWS, fitsWell, overlap, type Square } from '../rules/well';
import type { WellLayout } from './layout';
import type { SquareDrawer } from './squares';
import { darkColumns, landingSquares } from './twists';

/** By seat, where each piece will land. Tetris of 1989 does not tell. */
export function ghostsOf(state: TetrisState): (Placement | undefined)[] {
  const { chutes, mode, well } = state;
  if (mode === CLASSIC && chutes.length === 1) return [];
  const stops = chutes.map((chute) => chute.piece && restingPlace(state, chute, chute.piece));
  return stops.map((stop, seat) => {
    const other = stops[1 - seat];
    if (!stop || !other || hasLanded(state, stop)) return stop;
    // It stops on the other piece, and will follow that down.
    const isFree = (place: Placement): boolean => fitsWell(well, place) && !overlap(place, other);
    let ghost = stop;
    while (isFree(moved(ghost, 0, 1))) ghost = moved(ghost, 0, 1);
    return ghost;
  });
}

/** The stack, the ghosts and the falling pieces. The drawer's corner is that of the rows above the well. */
export function drawSquares(drawer: SquareDrawer, { headroom }: WellLayout, state: TetrisState): void {
  const { well, stamps, chutes } = state;
  const firstRow = HIDDEN_ROWS - headroom;
  const sideOf = (seat: number): number | undefined => (chutes.length > 1 ? seat : undefined);
  const dark = darkColumns(state);
  for (let y = 0; y < well.length; y++) {
    const row = well[y];
    for (let x = 0; x < row.length; x++)
      if (row[x] && !dark.includes(x)) drawer.square(x, y - firstRow, row[x] as Square, stamps?.[y][x]?.seat);
  }
  // The left ghost lies on top, since beside the computer it is the player's.
  for (const [seat, ghost] of [...ghostsOf(state).entries()].reverse())
    if (ghost)
      for (const { x, y } of landingSquares(state, ghost)) drawer.ghost(x, y - firstRow, ghost.kind, sideOf(seat));
  for (const [seat, { piece }] of chutes.entries()) {
    if (!piece) continue;
    const glow = state.mode === CLASSIC || state.outcome !== 'playing' ? 0 : lockTimeLeft(state, piece);
    for (const { x, y } of squaresOf(piece)) drawer.falling(x, y - firstRow, piece.kind, sideOf(seat), glow);
  }
}
