import type { Rect } from '../../../core/geometry';
import { attribute } from '../../../video/attributes';
import { BLACK, GREEN, WHITE } from '../../../video/colour';
import type { Pane } from '../../../video/pane';

const POINTING = attribute(WHITE, BLACK);
const CARRYING = attribute(BLACK, GREEN, 'inverse');

/** Pointers on both sides of some cells, which hide nothing of other rows. They turn outwards while something is carried. */
export function writeCursor(pane: Pane, cells: Rect, isCarrying: boolean): void {
  const [left, right] = isCarrying ? '«»' : '►◄';
  const style = isCarrying ? CARRYING : POINTING;
  pane.fill(left, style, { ...cells, x: cells.x - 1, width: 1 });
  pane.fill(right, style, { ...cells, x: cells.x + cells.width, width: 1 });
}
