import type { Point } from '../../../../core/geometry';
import { attribute } from '../../../../video/attributes';
import { BLACK } from '../../../../video/colour';
import { lineAt } from '../../../../video/dots';
import type { Pane } from '../../../../video/pane';
import { squaresOf, type Placement } from '../../rules/pieces';
import type { TetrisState } from '../../rules/state';
import { HIDDEN_ROWS, overlap } from '../../rules/well';
import { SIDES } from '../art';
import { ghostsOf } from '../contents';
import type { WellLayout } from '../layout';

/** By seat. */
const PIECE_TAGS = SIDES.map(({ ink }) => attribute(ink.sixteen, BLACK));
const GHOST_TAGS = SIDES.map(({ ink }) => attribute(ink.sixteen, BLACK, 'normal'));

/** Each falling piece and its ghost have their player's number in a free square beside them. */
export function writeTags(
  pane: Pane,
  { well, size, headroom }: WellLayout,
  state: TetrisState,
  ownSeat?: number,
): void {
  const ghosts = ghostsOf(state);
  const tagged = state.chutes.flatMap(({ piece }, seat) => {
    if (!piece) return [];
    const ghost = ghosts[seat];
    const own = { piece, seat, style: PIECE_TAGS[seat] };
    return ghost && !overlap(ghost, piece) ? [own, { piece: ghost, seat, style: GHOST_TAGS[seat] }] : [own];
  });
  const taken: Point[] = tagged.flatMap(({ piece }) => squaresOf(piece));
  const isFree = ({ x, y }: Point): boolean =>
    y >= HIDDEN_ROWS - headroom && state.well[y]?.[x] === '' && !taken.some((at) => at.x === x && at.y === y);
  for (const { piece, seat, style } of tagged) {
    const place = seat === (ownSeat ?? seat) && neighboursOf(piece, seat).find(isFree);
    if (!place) continue;
    const line = lineAt(size * (place.y - HIDDEN_ROWS) + (size - 1) / 2);
    pane.text(well.x + size * place.x + ((size - 2) >> 1), well.y + line, `P${seat + 1}`, style);
    taken.push(place);
  }
}

/** The player's own side comes first, and the squares above come last. */
function neighboursOf(piece: Placement, seat: number): Point[] {
  const side = seat ? 1 : -1;
  const squares = squaresOf(piece);
  const outermost = [...squares].sort((a, b) => side * (b.x - a.x));
  const beside = [side, -side].flatMap((step) => outermost.map(({ x, y }) => ({ x: x + step, y })));
  return [...beside, ...squares.map(({ x, y }) => ({ x, y: y - 1 }))];
}
