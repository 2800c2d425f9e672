import type { Point } from '../../../../core/geometry';
import type { Piece } from '../../rules/state';

/** By the ticks since a move, the share of it that is still to go. Most of it shows at once. */
const LEFT_TO_GO = [0.4, 0.15];

/** Lets a piece slide from square to square. A turn and a new piece show at once. */
export class Glide {
  private seen?: Point & { piece: Piece; turns: number };
  private move = { x: 0, y: 0, tick: 0 };

  /** How far the piece is drawn from its place, in squares. */
  lagOf(piece: Piece | undefined, ticks: number): Point {
    const { seen } = this;
    this.seen = piece && { piece, x: piece.x, y: piece.y, turns: piece.turns };
    if (!piece || seen?.piece !== piece || seen.turns !== piece.turns) this.move = { x: 0, y: 0, tick: ticks };
    // However far it has gone, it lags by less than a square.
    else if (seen.x !== piece.x || seen.y !== piece.y)
      this.move = { x: Math.sign(seen.x - piece.x), y: Math.sign(seen.y - piece.y), tick: ticks };
    const share = LEFT_TO_GO[ticks - this.move.tick] ?? 0;
    return { x: share * this.move.x, y: share * this.move.y };
  }
}
