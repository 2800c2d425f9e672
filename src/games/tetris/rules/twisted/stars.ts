// Stars hang above the stack, and a piece that settles on one collects it.

import type { Point } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import { below, pick } from '../../../../core/random';
import { squaresOf, type Placement } from '../pieces';
import type { TwistedState, TwistRules } from '../state';
import { topOf } from '../well';

const STARS = 2;
/** A new star has so many empty squares below it, or one more. */
const GAP = 3;
/** No star lures a player above this row. */
const HIGHEST_ROW = 10;

export function starsUnder({ twist }: TwistedState, piece: Placement): Point[] {
  return twist.stars.filter((star) => squaresOf(piece).some(({ x, y }) => x === star.x && y === star.y));
}

/** Takes away the stars that a piece has settled on, and lets the others sink with the cleared rows. Returns how many it took. */
export function collectStars(state: TwistedState, piece: Placement, cleared: number[]): number {
  const taken = starsUnder(state, piece);
  state.twist.stars = state.twist.stars.filter((star) => !taken.includes(star));
  for (const star of state.twist.stars) star.y += cleared.filter((row) => row > star.y).length;
  return taken.length;
}

export function starlessColumns({ well, twist }: TwistedState): number[] {
  return range(0, well[0].length - 1).filter((x) => !twist.stars.some((star) => star.x === x));
}

/** A star that has been built over moves on. */
function hangStars(state: TwistedState): void {
  const { well, twist } = state;
  twist.stars = twist.stars.filter(({ x, y }) => y < topOf(well, x));
  while (twist.stars.length < STARS) {
    const columns = starlessColumns(state).filter((x) => topOf(well, x) > HIGHEST_ROW + GAP + 1);
    if (!columns.length) return;
    const x = pick(twist.random, columns);
    twist.stars.push({ x, y: topOf(well, x) - 1 - GAP - below(twist.random, 2) });
  }
}

export const stars: TwistRules = {
  start: hangStars,
  settled(state, { piece, rows }) {
    const count = collectStars(state, piece, rows);
    hangStars(state);
    return count;
  },
};
