import { sum } from '../../../core/numbers';
import { fits, hasLanded, restingPlace, startingPlace } from '../rules/chutes';
import { kickedPlaces } from '../rules/kicks';
import { modern, ticksPerRowIn } from '../rules/modern';
import { CLASSIC } from '../rules/modes';
import { moved, squaresOf, type Placement } from '../rules/pieces';
import type { Chute, TetrisState, TwistedState } from '../rules/state';
import { isTwisted } from '../rules/twists';
import { GARBAGE, ROWS, settle, topOf, type Well } from '../rules/well';
import { WIDTH } from './search/board';

/** How the bot goes about a piece. */
export interface Style {
  /** It keeps to its own half of the well, unless the player needs help. */
  isPartner?: boolean;
  /** While its stack is low it keeps the last column free, for four rows at once. */
  savesUp?: boolean;
  /** Under a daily twist, what a place is worth. */
  rate?(state: TwistedState, place: Placement): number;
}

/** A stack is low if it leaves this many rows free. */
const SAFE_ROWS = 14;
/** The columns by which a partner may reach over the middle, where holes would be left otherwise. */
const SEAM = 1;
/** In squares. */
const LEAD_PER_COLUMN = 6;
/** From one of the bot's actions to the next. */
export const ACTION_TICKS = 10;

/** Pierre Dellacherie's features of a stack, with his weights. Columns from `width` on count as wall. */
function evenness(well: Well, width: number): number {
  const isFilled = (x: number, y: number): boolean => y >= 0 && (x >= width || well[y]?.[x] !== '');
  let worth = 0;
  for (let x = 0; x <= width; x++) {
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

/** How much higher columns are than their neighbours towards the middle. A fast piece cannot climb over them. */
function climbs(well: Well): number {
  const heights = well[0].map((_, x) => ROWS - topOf(well, x));
  const middle = heights.length / 2;
  return sum(heights.map((height, x) => Math.max(0, height - heights[x < middle ? x + 1 : x - 1])));
}

/** The squares that lie on the hole of the topmost garbage. */
function coverOf(well: Well): number {
  const top = well.findIndex((row) => row.includes(GARBAGE));
  if (top < 0) return 0;
  const hole = well[top].indexOf('');
  return well.slice(0, top).filter((row) => row[hole]).length;
}

export function worthOf(before: Well, place: Placement, keepsShaft = false, isFast = false): number {
  const well = before.map((row) => [...row]);
  const squares = squaresOf(place);
  const cleared = settle(well, place);
  const width = well[0].length - Number(keepsShaft);
  const eroded = cleared.length * squares.filter(({ y }) => cleared.includes(y)).length;
  const height = sum(squares.map(({ y }) => ROWS - y)) / 4;
  const wastesShaft = cleared.length < 4 && squares.some(({ x }) => x >= width);
  // A wide row takes long to fill, so there a covered hole costs more.
  const cover = well[0].length > WIDTH ? 2 * coverOf(well) : 0;
  return eroded - height - cover + evenness(well, width) - (wastesShaft ? 12 : 0) - (isFast ? 2 * climbs(well) : 0);
}

/** Whether the stack is low, and has nothing in its last column and no hole in the others. */
function canSaveUp(well: Well): boolean {
  const isTidy = (row: Well[0], y: number): boolean =>
    !row.at(-1) && row.every((square, x) => !square || well[y + 1]?.[x] !== '');
  return isLow(well) && well.every(isTidy);
}

/** When it is asked to, a partner saves up in spite of holes, until the stack is half way up. */
export function isLow(well: Well): boolean {
  return !well[SAFE_ROWS - 1].some(Boolean);
}

/** Where a piece gets to by one turn and then by shifts, while it falls on between the actions. */
function reachablePlaces(state: TetrisState, chute: Chute, rowsPerAction: number): Placement[] {
  const isOpen = (place: Placement): boolean => fits(state, chute, place);
  const piece = moved(chute.piece!, 0, 0);
  const fallen = (from: Placement): Placement =>
    rowsPerAction ? { ...from, y: Math.min(from.y + rowsPerAction, restingPlace(state, chute, from).y) } : from;
  const turned = [1, 2, -1].flatMap((turns) => {
    const places = state.mode === CLASSIC ? [moved(piece, 0, 0, turns)] : kickedPlaces(piece, turns);
    return places.find(isOpen) ?? [];
  });
  const starts = [piece, ...turned.map(fallen)].filter(isOpen);
  const places = [...starts];
  for (const start of starts)
    for (const step of [-1, 1])
      for (let from = moved(start, step, 0); isOpen(from); from = moved(fallen(from), step, 0)) places.push(from);
  return places.map((from) => restingPlace(state, chute, from)).filter((place) => hasLanded(state, place));
}

export function filledOnSide({ well, chutes }: TetrisState, side: number): number {
  const width = well[0].length / chutes.length;
  return well.flatMap((row) => row.slice(side * width, (side + 1) * width)).filter(Boolean).length;
}

/** The first column that a partner may use. The further it is ahead, the more it helps out, and all the way if the player is buried. */
function firstColumnOf(state: TetrisState): number {
  if (!state.chutes[0].piece) return 0;
  const lead = Math.max(0, filledOnSide(state, 1) - filledOnSide(state, 0));
  return state.well[0].length / 2 - SEAM - Math.floor(lead / LEAD_PER_COLUMN);
}

function ratedPlaces(
  state: TetrisState,
  side: number,
  { isPartner, savesUp, rate }: Style,
): { place: Placement; worth: number }[] {
  const { well, chutes, mode } = state;
  const chute = chutes[side];
  const keepsShaft = isPartner ? state.savesUp && isLow(well) : Boolean(savesUp) && canSaveUp(well);
  const rowsPerAction = mode === CLASSIC ? 0 : Math.floor(ACTION_TICKS / ticksPerRowIn(state));
  const firstColumn = isPartner ? firstColumnOf(state) : 0;
  // Only the place has to be within reach, since the reach may shrink while the piece is beyond it.
  const isInReach = (place: Placement): boolean => squaresOf(place).every(({ x }) => x >= firstColumn);
  const worthAt = (place: Placement): number =>
    rate && isTwisted(state) ? rate(state, place) : worthOf(well, place, keepsShaft, rowsPerAction > 2);
  return reachablePlaces(state, chute, rowsPerAction)
    .filter(isInReach)
    .map((place) => ({ place, worth: worthAt(place) }))
    .sort((a, b) => b.worth - a.worth);
}

/** The places that a piece can get to, the best first. */
export function placesFor(state: TetrisState, side: number, style: Style = {}): Placement[] {
  return ratedPlaces(state, side, style).map(({ place }) => place);
}

/** Whether the piece that the hold would bring has a clearly better place. */
export function prefersHold(state: TetrisState, side: number, style: Style): boolean {
  const chute = state.chutes[side];
  if (state.mode === CLASSIC || chute.hasSwappedHold) return false;
  const piece = { ...chute.piece!, ...startingPlace(state, modern, chute, chute.held ?? chute.next[0]) };
  const swapped = { ...state, chutes: state.chutes.with(side, { ...chute, piece }) };
  const bestIn = (each: TetrisState): number => ratedPlaces(each, side, style)[0]?.worth ?? -Infinity;
  return bestIn(swapped) > bestIn(state) + 1;
}
