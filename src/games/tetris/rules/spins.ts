import type { Piece, Spin } from './state';
import type { Well } from './well';

/** Of a T's box, clockwise. A T that has been turned N times points between corner N and the next. */
const CORNERS = [
  [0, 0],
  [2, 0],
  [2, 2],
  [0, 2],
];

/** A spin is full if both corners that the T points between are filled, or if it has come by the longest kick. */
export function spinOf(well: Well, { kind, x, y, turns, kick }: Piece): Spin | undefined {
  if (kind !== 'T' || !kick) return undefined;
  const isFilled = CORNERS.map(([right, down]) => well[y + down]?.[x + right] !== '');
  if (isFilled.filter(Boolean).length < 3) return undefined;
  const isLongKick = Math.abs(kick.x) === 1 && Math.abs(kick.y) === 2;
  return isLongKick || (isFilled[turns] && isFilled[(turns + 1) % 4]) ? 'full' : 'mini';
}
