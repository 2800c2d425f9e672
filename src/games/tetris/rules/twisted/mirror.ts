// The right piece is the left one's mirror image, and copies its moves.

import { rowsToDig, startDig } from '../dig';
import { boxSize, moved, type Kind, type Placement } from '../pieces';
import type { PieceMove, TwistRules } from '../state';
import { fitsWell } from '../well';

const KIND_IN_MIRROR: Record<Kind, Kind> = { I: 'I', O: 'O', T: 'T', S: 'Z', Z: 'S', J: 'L', L: 'J' };
const MOVE_IN_MIRROR: Partial<Record<PieceMove, PieceMove>> = {
  left: 'right',
  right: 'left',
  turn: 'turn-back',
  'turn-back': 'turn',
};

export function mirrored({ kind, turns, x, y }: Placement, width: number): Placement {
  return { kind: KIND_IN_MIRROR[kind], turns: (4 - turns) % 4, x: width - boxSize(kind) - x, y };
}

export const mirror: TwistRules = {
  forbidsSwap: true,
  start: (state) => startDig(state, state.twist.target),
  deal({ chutes: [left, right] }, bag) {
    left.next.push(...bag);
    right.next.push(...bag.map((kind) => KIND_IN_MIRROR[kind]));
  },
  // A piece of odd width comes in left of its half's middle, so its image belongs right of it.
  appeared({ well }, piece, seat) {
    if (seat && boxSize(piece.kind) % 2 && fitsWell(well, moved(piece, 1, 0))) piece.x++;
  },
  echo(move, seat) {
    if (seat === 0) return MOVE_IN_MIRROR[move] ?? move;
    return move === 'drop' || move === 'hold' ? move : undefined;
  },
  settled: (state) => state.dig!.depth - rowsToDig(state) - state.twist.done,
};
