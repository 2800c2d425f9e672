import { range } from '../../core/numbers';
import type { Bot } from '../../core/pilot';
import { fits, hasLanded, restingPlace } from './chutes';
import { moved, squaresOf, type Placement } from './pieces';
import type { Piece, TetrisState } from './state';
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
  let [best, bestWorth]: [Placement, number] = [chute.piece!, -Infinity];
  for (const turns of range(0, 3)) {
    for (const step of [-1, 1]) {
      for (let from = moved(chute.piece!, 0, 0, turns); isOpen(from); from = moved(from, step, 0)) {
        const place = restingPlace(state, chute, from);
        const worth = hasLanded(state, place) ? worthOf(well, place) : -Infinity;
        if (worth > bestWorth) [best, bestWorth] = [place, worth];
      }
    }
  }
  return best;
}

export const bot: Bot<TetrisState> = {
  actionsPerSecond: 6,

  create(asPartner) {
    const plans = new WeakMap<Piece, { place: Placement; actions: number }>();
    /** By side, the ticks at which its piece was last dropped. */
    const droppedAt = [0, 0];
    return function* (state) {
      const { chutes, well, ticks } = state;
      const filled = (side: number): number =>
        well.flatMap((row) => row.filter((kind, x) => kind && Math.floor((x * chutes.length) / row.length) === side))
          .length;
      const sides = [...chutes.keys()].filter(
        (side) => chutes[side].piece && !chutes[side].piece.dropped && (!asPartner || side === 1),
      );
      for (const side of sides.sort((a, b) => droppedAt[a] - droppedAt[b])) {
        const piece = chutes[side].piece!;
        const plan = plans.get(piece) ?? { place: bestPlace(state, side, asPartner), actions: 0 };
        const move =
          piece.turns !== plan.place.turns ? 'turn' : ['left', '', 'right'][1 + Math.sign(plan.place.x - piece.x)];
        plans.set(piece, plan);
        if (move && plan.actions++ < MOST_ACTIONS) return `${side + 1} ${move}`;
        // Rows need both halves, so a partner who is ahead lets its piece fall by itself.
        if (asPartner && filled(side) > filled(1 - side) + 4) continue;
        droppedAt[side] = ticks;
        return `${side + 1} drop`;
      }
      return undefined;
    };
  },
};
