// The right piece is the left one's mirror image, and copies its moves. Stones spoil the symmetry.

import { pick } from '../../../../core/random';
import { makeWay } from '../chutes';
import { boxSize, moved, type Kind, type Placement } from '../pieces';
import type { PieceMove, TwistedState, TwistRules } from '../state';
import { GARBAGE, HIDDEN_ROWS, fitsWell, topOf } from '../well';

const PIECES_PER_STONE = 8;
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

/** It never completes a row, which only a piece can clear. */
function dropStone(state: TwistedState): void {
  const { well, twist, chutes } = state;
  const places = well[0].map((_, x) => ({ x, y: topOf(well, x) - 1 }));
  const open = places.filter(({ y }) => y >= HIDDEN_ROWS && well[y].filter((square) => !square).length > 1);
  if (!open.length) return;
  const { x, y } = pick(twist.random, open);
  well[y][x] = GARBAGE;
  for (const chute of chutes) makeWay(state, chute);
  state.sounds.push('garbage');
}

export const mirror: TwistRules = {
  forbidsSwap: true,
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
  settled(state, { rows }) {
    if (state.pieces % PIECES_PER_STONE === 0) dropStone(state);
    return rows.length;
  },
};
