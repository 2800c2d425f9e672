// The right piece drills into the rock, and the left one collects the stars that this lays bare.

import type { Point } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import { below, pick } from '../../../../core/random';
import { raiseAll } from '../garbage';
import { squaresOf, type Placement } from '../pieces';
import type { TwistedState, TwistRules } from '../state';
import { GARBAGE, ROWS, settle, topOf, type Well } from '../well';
import { collectStars, starlessColumns } from './stars';

export const DRILL_SEAT = 1;
const DRILL_ROWS = 2;
const STARS = 3;
/** A new star has so many squares above it, or one more. */
const COVER = 2;
/** Rock rises until there is enough for so many rows, unless the stack has reached the highest row. */
const ROCK_ROWS = 6,
  HIGHEST_ROW = 12;

/** The squares that a drill takes away when it lands here. */
export function biteOf(well: Well, place: Placement): Point[] {
  const passed = squaresOf(place).flatMap(({ x, y }) => range(1, DRILL_ROWS).map((down) => ({ x, y: y + down })));
  return passed.filter(({ x, y }) => well[y]?.[x]);
}

function raiseRock(state: TwistedState): void {
  const { well, twist } = state;
  const width = well[0].length;
  const rock = (): number => well.flat().filter((square) => square === GARBAGE).length;
  while (rock() < ROCK_ROWS * width && !well[HIGHEST_ROW].some(Boolean)) {
    raiseAll(state, below(twist.random, width));
    for (const star of twist.stars) star.y--;
  }
}

function buryStars(state: TwistedState): void {
  const { well, twist } = state;
  raiseRock(state);
  while (twist.stars.length < STARS) {
    const x = pick(twist.random, starlessColumns(state));
    twist.stars.push({ x, y: Math.min(ROWS - 1, topOf(well, x) + COVER + below(twist.random, 2)) });
  }
}

function dropLooseStars({ well, twist }: TwistedState): void {
  for (const star of twist.stars) while (!well[star.y]?.[star.x] && well[star.y + 1]?.[star.x] === '') star.y++;
}

/** The drill leaves no squares, and so no marks of whose they are. */
function wipeStamps({ well, stamps }: TwistedState): void {
  for (const [y, row] of well.entries()) for (const [x, square] of row.entries()) if (!square) stamps![y][x] = null;
}

export const quarry: TwistRules = {
  start: buryStars,
  lay(well, piece, seat) {
    if (seat !== DRILL_SEAT) return settle(well, piece);
    for (const { x, y } of biteOf(well, piece)) well[y][x] = '';
    return [];
  },
  settled(state, { seat, piece, rows }) {
    const count = seat === DRILL_SEAT ? 0 : collectStars(state, piece, rows);
    wipeStamps(state);
    dropLooseStars(state);
    if (count) buryStars(state);
    return count;
  },
};
