import { kickedPlaces } from './kicks';
import { boxSize, moved, squaresOf, type Kind, type Placement } from './pieces';
import type { Piece, PieceMove, TetrisState } from './state';
import { emptyWell, fitsWell } from './well';

const WIDTH = 10;
const OPEN_WELL = emptyWell(WIDTH);
/** Shifts that follow each other as fast as this come from the terminal's key repeat. */
const REPEAT_TICKS = 5;

/** The same for all placements that cover the same squares once they are dropped. */
function footprintOf(place: Placement): string {
  const squares = squaresOf(place);
  const top = Math.min(...squares.map(({ y }) => y));
  return String(squares.map(({ x, y }) => 4 * x + y - top).sort((a, b) => a - b));
}

/** A place, and the keys that lead to it. */
interface Route {
  place: Placement;
  keys: string[];
}

/** A tap, a key that is held until the wall, or a turn. */
function afterOneKey({ place: from, keys }: Route): Route[] {
  const fits = (place: Placement): boolean => fitsWell(OPEN_WELL, place);
  const atWall = (place: Placement, step: number): Placement =>
    fits(moved(place, step, 0)) ? atWall(moved(place, step, 0), step) : place;
  const places = {
    left: moved(from, -1, 0),
    right: moved(from, 1, 0),
    'left-wall': atWall(from, -1),
    'right-wall': atWall(from, 1),
    turn: kickedPlaces(from, 1).find(fits)!,
    'turn-back': kickedPlaces(from, -1).find(fits)!,
    'half-turn': kickedPlaces(from, 2).find(fits)!,
  };
  return Object.entries(places).flatMap(([key, place]) => (fits(place) ? [{ place, keys: [...keys, key] }] : []));
}

const fewestByKind = new Map<Kind, Map<string, string[]>>();

/** No place takes more than three keys. */
function searchFewest(kind: Kind): Map<string, string[]> {
  const fewest = new Map<string, string[]>();
  let routes: Route[] = [{ place: { kind, turns: 0, x: (WIDTH - boxSize(kind)) >> 1, y: 8 }, keys: [] }];
  for (let count = 0; count <= 3; count++) {
    for (const { place, keys } of routes) if (!fewest.has(footprintOf(place))) fewest.set(footprintOf(place), keys);
    if (count < 3) routes = routes.flatMap(afterOneKey);
  }
  return fewest;
}

/** The shifts and turns that bring a new piece over a place, in a well that is ten wide. */
export function fewestKeysFor(place: Placement): string[] {
  if (!fewestByKind.has(place.kind)) fewestByKind.set(place.kind, searchFewest(place.kind));
  return fewestByKind.get(place.kind)!.get(footprintOf(place))!;
}

/** A key that the terminal repeats counts once, as one that is held does. */
export function countKey(piece: Piece, move: PieceMove, tick: number): void {
  if (move === 'drop' || move === 'hold') return;
  const last = piece.keys.at(-1);
  const isRepeat = last?.move === move && tick - last.tick <= REPEAT_TICKS && ['left', 'right'].includes(move);
  while (isRepeat && piece.keys.at(-1)?.move === move) piece.keys.pop();
  piece.keys.push({ move, tick });
}

/** A piece that was soft-dropped may have been tucked or spun, and is not judged. */
export function wastedKeysOf(piece: Piece): number {
  if (piece.keys.some(({ move }) => move === 'soft-drop')) return 0;
  return Math.max(0, piece.keys.length - fewestKeysFor(piece).length);
}

export function judgeKeys(state: TetrisState, piece: Piece): void {
  const wasted = wastedKeysOf(piece);
  state.wastedKeys += wasted;
  state.betterKeys = wasted ? [...fewestKeysFor(piece), 'drop'] : [];
}
