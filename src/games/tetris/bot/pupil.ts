import type { Action } from '../../../engine/actions';
import { hasLanded } from '../rules/chutes';
import { squaresOf } from '../rules/pieces';
import type { Piece, PieceMove, TetrisState } from '../rules/state';
import { solutionSquares } from '../rules/training/drilling';
import { boardOf } from './search/board';
import { landingsOf, pathTo } from './search/moves';

/** The keys for the solution's place, by a spin if there is one. */
function keysForSolution(state: TetrisState, piece: Piece): PieceMove[] | undefined {
  const goal = solutionSquares(state);
  const landings = landingsOf(boardOf(state.well), piece, 0).filter((landing) =>
    squaresOf(landing).every(({ x, y }) => goal.some((square) => square.x === x && square.y === y)),
  );
  const best = landings.find(({ spin }) => spin === 'full') ?? landings[0];
  return best && pathTo(best);
}

/** Plays the drills by their solutions. */
export class Pupil {
  private piece?: Piece;
  private keys: PieceMove[] = [];

  nextAction(state: TetrisState): Action<PieceMove> | undefined {
    const [{ piece, heldKeys }] = state.chutes;
    if (!piece) return undefined;
    if (heldKeys.length) return hasLanded(state, piece) ? { seat: 0, name: 'soft-drop', hold: 'end' } : undefined;
    if (piece !== this.piece) this.keys = keysForSolution(state, piece) ?? [];
    this.piece = piece;
    const name = this.keys.shift() ?? 'drop';
    return name === 'soft-drop' ? { seat: 0, name, hold: 'start' } : { seat: 0, name };
  }
}
