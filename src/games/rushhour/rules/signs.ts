import type { Point } from '../../../core/geometry';
import { HEADINGS, beside, type Sign, type Town } from './level';
import { crossingsOf, pieceAt, piecesOf } from './streets';

// A drawing is a map with its signs in it. Each sign stands in place of a piece of street.

/** By heading. */
export const ARROWS = '>^<v';
export const LEVEL_CROSSING = '#',
  LIFT_BRIDGE = '=',
  ROUNDABOUT = 'O';
export const SIGNS = ARROWS + LEVEL_CROSSING + LIFT_BRIDGE + ROUNDABOUT;

export function isBarrier(sign: string): boolean {
  return sign === LEVEL_CROSSING || sign === LIFT_BRIDGE;
}

/** A barrier's street runs the way of its neighbours. */
function streetUnder(drawing: string[], at: Point): string {
  const piece = pieceAt(drawing, at);
  if (piece === ROUNDABOUT) return '+';
  if (ARROWS.includes(piece)) return '-|'[ARROWS.indexOf(piece) % 2];
  if (!isBarrier(piece)) return piece;
  const neighbours = HEADINGS.map((heading) => pieceAt(drawing, beside(at, heading)));
  const runsDown = neighbours.some((each, heading) => heading % 2 === 1 && '|^v'.includes(each));
  return runsDown ? '|' : '-';
}

export function townOf(drawing: string[]): Town {
  const map = drawing.map((row, y) => [...row].map((_, x) => streetUnder(drawing, { x, y })).join(''));
  const all = piecesOf(drawing).map((at): Sign => ({ ...at, sign: pieceAt(drawing, at) }));
  const signs = all.filter(({ sign }) => SIGNS.includes(sign));
  return signs.length ? { map, signs } : { map };
}

/** An empty string where there is none. */
export function signAt({ signs }: Town, { x, y }: Point): string {
  return signs?.find((each) => each.x === x && each.y === y)?.sign ?? '';
}

export function drawingOf(town: Town): string[] {
  return town.map.map((row, y) => [...row].map((piece, x) => signAt(town, { x, y }) || piece).join(''));
}

/** What a player can switch, in the order of the numbers that `connect` uses: crossings with lights, and lift bridges. */
export function switchesOf(town: Town): Point[] {
  const lights = crossingsOf(town.map).filter((at) => signAt(town, at) !== ROUNDABOUT);
  const bridges = (town.signs ?? []).filter(({ sign }) => sign === LIFT_BRIDGE).map(({ x, y }) => ({ x, y }));
  return [...lights, ...bridges].sort((a, b) => a.y - b.y || a.x - b.x);
}
