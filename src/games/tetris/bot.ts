import { range } from '../../core/numbers';
import type { Bot } from '../../engine/bot';
import { fits, hasLanded, restingPlace } from './chutes';
import { moved, squaresOf, type Placement } from './pieces';
import type { Piece, PieceMove, TetrisActionName, TetrisState } from './state';
import { ROWS, settle, type Well } from './well';

/** A piece that has had this many actions is stuck, and is dropped where it is. */
const MOST_ACTIONS = 14;

/** Pierre Dellacherie's features, with his weights. */
function worthOf(before: Well, place: Placement): number {
  const well = before.map((row) => [...row]);
  const squares = squaresOf(place);
  const cleared = settle(well, place);
  const isFilled = (x: number, y: number): boolean => y >= 0 && well[y]?.[x] !== '';
  let worth =
    cleared.length * squares.filter(({ y }) => cleared.includes(y)).length -
    squares.reduce((sum, { y }) => sum + ROWS - y, 0) / 4;
  for (let x = 0; x <= well[0].length; x++) {
    for (let y = 0, isCovered = false, shaft = 0; y <= ROWS; y++) {
      const filled = isFilled(x, y);
      shaft = !filled && isFilled(x - 1, y) && isFilled(x + 1, y) ? shaft + 1 : 0;
      worth -=
        Number(filled !== isFilled(x - 1, y)) +
        Number(filled !== isFilled(x, y - 1)) +
        shaft +
        4 * Number(isCovered && !filled);
      isCovered ||= filled;
    }
  }
  return worth;
}

/** Among the places that the piece can get to from its row. A partner keeps to its own half of the well. */
function bestPlace(state: TetrisState, side: number, asPartner?: boolean): Placement {
  const { well, chutes } = state;
  const chute = chutes[side];
  const isOpen = (place: Placement): boolean =>
    fits(state, chute, place) && !(asPartner && squaresOf(place).some(({ x }) => x < well[0].length / 2));
  let best: Placement = chute.piece!;
  let bestWorth = -Infinity;
  for (const turns of range(0, 3)) {
    for (const step of [-1, 1]) {
      for (let from = moved(chute.piece!, 0, 0, turns); isOpen(from); from = moved(from, step, 0)) {
        const place = restingPlace(state, chute, from);
        const worth = hasLanded(state, place) ? worthOf(well, place) : -Infinity;
        if (worth > bestWorth) {
          best = place;
          bestWorth = worth;
        }
      }
    }
  }
  return best;
}

function filledOnSide({ well, chutes }: TetrisState, side: number): number {
  const width = well[0].length / chutes.length;
  return well.flatMap((row) => row.slice(side * width, (side + 1) * width)).filter(Boolean).length;
}

function moveTowards(piece: Piece, place: Placement): PieceMove | undefined {
  if (piece.turns !== place.turns) return 'turn';
  if (piece.x === place.x) return undefined;
  return place.x < piece.x ? 'left' : 'right';
}

export const bot: Bot<TetrisState, unknown, TetrisActionName> = {
  actionsPerSecond: 6,

  create(_, onlySeat) {
    const asPartner = onlySeat !== undefined;
    const plans = new WeakMap<Piece, { place: Placement; actions: number }>();
    /** By seat, the tick at which its piece was last dropped. */
    const droppedAt = [0, 0];
    return function* (state) {
      const { chutes, ticks } = state;
      const seats = asPartner ? [onlySeat] : [...chutes.keys()];
      for (const seat of seats.sort((a, b) => droppedAt[a] - droppedAt[b])) {
        const { piece } = chutes[seat];
        if (!piece || piece.dropped) continue;
        const plan = plans.get(piece) ?? { place: bestPlace(state, seat, asPartner), actions: 0 };
        plans.set(piece, plan);
        const move = moveTowards(piece, plan.place);
        if (move && plan.actions++ < MOST_ACTIONS) return { seat, name: move };
        // Rows need both halves, so a partner who is ahead lets its piece fall by itself.
        if (asPartner && filledOnSide(state, seat) > filledOnSide(state, 1 - seat) + 4) continue;
        droppedAt[seat] = ticks;
        return { seat, name: 'drop' };
      }
      return undefined;
    };
  },
};
