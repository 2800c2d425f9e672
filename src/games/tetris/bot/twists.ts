// How the bot rates a place under each twist that it plays one piece at a time.

import { range, sum } from '../../../core/numbers';
import { squaresOf, type Placement } from '../rules/pieces';
import type { TwistedState } from '../rules/state';
import { starsUnder } from '../rules/twisted/stars';
import { isInRavine, twistRulesOf } from '../rules/twists';
import { ROWS, settle, topOf, type Well } from '../rules/well';
import { isLow, worthOf } from './placing';

type Rating = (state: TwistedState, place: Placement) => number;

/** The well as a piece would leave it, and how many rows that clears. */
export function tried(before: Well, place: Placement, lay = settle): { well: Well; rows: number } {
  const well = before.map((row) => [...row]);
  return { well, rows: lay(well, place).length };
}

/** Sand leaves no holes, so it keeps all columns level but the last. */
const sand: Rating = (state, place) => {
  const { well, rows } = tried(state.well, place, (each) => twistRulesOf(state)!.lay!(each, place, 0));
  const heights = well[0].map((_, x) => ROWS - topOf(well, x));
  const shaft = heights.pop()!;
  const mean = sum(heights) / heights.length;
  return (rows === 1 ? -10 : 8 * rows) - 6 * shaft - sum(heights.map((height) => (height - mean) ** 2));
};

const stars: Rating = (state, place) => {
  const { well, rows } = tried(state.well, place);
  const gaps = state.twist.stars.map(({ x, y }) => Math.abs(topOf(well, x) - y - rows - 1));
  const eagerness = isLow(state.well) ? 1 : 0.4;
  return worthOf(state.well, place) + eagerness * (20 * starsUnder(state, place).length - 2 * Math.min(9, ...gaps));
};

/** Whether the rows at the foot of the last column can still be filled. */
function isShaftUseful(well: Well, rows: number): boolean {
  const foot = topOf(well, well[0].length - 1);
  const hasHole = (y: number): boolean => well[y]?.some((square, x) => !square && topOf(well, x) < y);
  return !range(foot - rows, foot - 1).some(hasHole);
}

const orders: Rating = ({ well, twist }, place) => {
  const [order] = twist.orders;
  const { rows } = tried(well, place);
  if (rows === order) return worthOf(well, place) + 30;
  return worthOf(well, place, order > 1 && isLow(well) && isShaftUseful(well, order));
};

const ravine: Rating = ({ well, twist }, place) => {
  const isInside = squaresOf(place).every(({ x }) => isInRavine(twist, x));
  return worthOf(well, place) + (tried(well, place).rows ? 10 : 0) - (isInside ? 0 : 100);
};

const thief: Rating = ({ well }, place) => worthOf(well, place) + 8 * tried(well, place).rows;

export const RATINGS: Partial<Record<string, Rating>> = { sand, stars, orders, ravine, thief };
