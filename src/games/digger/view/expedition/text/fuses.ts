import type { Point } from '../../../../../core/geometry';
import { attribute } from '../../../../../video/attributes';
import { RED, YELLOW } from '../../../../../video/colour';
import { isLit } from '../../../../../video/look';
import { isInBlast } from '../../../rules/expedition/mine/fire';
import type { Fuse } from '../../../rules/expedition/state';
import { ALARM, FLINT_ART } from '../../text/art';
import type { Board } from './board';

const FENCE = attribute(YELLOW, RED);
const SECOND_TICKS = 60;
/** For the last ticks the fence flickers. */
const LAST_TICKS = 30;
const FLICKER_SPAN = 5;

/** Whether a character, counted from the top left one of the blast's middle tile, is in a tile that it hits. */
function isHit({ columns, lines }: Board, reach: number, x: number, y: number): boolean {
  return isInBlast({ x: 0, y: 0, reach }, { x: Math.floor(x / columns), y: Math.floor(y / lines) });
}

/** Visits the characters of each tile that a blast hits, counted as for `isHit`. */
export function forEachHit(board: Board, reach: number, visit: (offset: Point) => void): void {
  const { columns, lines } = board;
  for (let y = -reach * lines; y < (reach + 1) * lines; y++)
    for (let x = -reach * columns; x < (reach + 1) * columns; x++) if (isHit(board, reach, x, y)) visit({ x, y });
}

/** The piece of the fence on a character that is hit. There is none away from the edge. */
function fenceAt(board: Board, reach: number, { x, y }: Point): string | undefined {
  const isSafe = (right: number, down: number): boolean => !isHit(board, reach, x + right, y + down);
  if (isSafe(0, -1)) return isSafe(-1, 0) ? '╔' : isSafe(1, 0) ? '╗' : '═';
  if (isSafe(0, 1)) return isSafe(-1, 0) ? '╚' : isSafe(1, 0) ? '╝' : '═';
  if (isSafe(-1, 0) || isSafe(1, 0)) return '║';
  if (isSafe(-1, -1)) return '╝';
  if (isSafe(1, -1)) return '╚';
  if (isSafe(-1, 1)) return '╗';
  return isSafe(1, 1) ? '╔' : undefined;
}

/** A fence runs along the inner edge of the tiles that it will hit, and the seconds count down in the middle. */
export function drawFuse(board: Board, fuse: Fuse): void {
  const { pane, columns, lines } = board;
  const { reach, ticks, kind } = fuse;
  const { x, y } = board.characterOf(fuse);
  const style = ticks < LAST_TICKS && isLit(pane.look, ticks, FLICKER_SPAN) ? ALARM : FENCE;
  forEachHit(board, reach, (offset) => {
    const glyph = fenceAt(board, reach, offset);
    if (glyph) pane.put(x + offset.x, y + offset.y, glyph, style);
  });
  if (kind === 'flint') board.stand(FLINT_ART, fuse);
  pane.text(x + columns / 2 - 1, y + lines - 1, `${Math.ceil(ticks / SECOND_TICKS)}!`, ALARM);
}
