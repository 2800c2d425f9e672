import type { Rect, Size } from '../../../../core/geometry';
import { attribute, type Attribute } from '../../../../video/attributes';
import { BLACK } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import { cursorColour } from '../lights';

/** By seat, so that players differ without colours too: a side, the top and the bottom, and all of them when plain. */
const STROKES = ['█▀▄█', '▓▓▓▒', '■■■*'];

function penOf(pane: Pane, seat: number): { strokes: string; style: Attribute } {
  return {
    strokes: pane.isPlain ? STROKES[seat][3].repeat(3) : STROKES[seat],
    style: attribute(cursorColour(seat, 'sixteen'), BLACK),
  };
}

/** A closed frame, close around a rectangle. */
export function drawFrame(pane: Pane, { x, y, width, height }: Rect, seat: number): void {
  const { strokes, style } = penOf(pane, seat);
  const [side, top, bottom] = strokes;
  pane.text(x - 1, y - 1, bottom.repeat(width + 2), style);
  pane.text(x - 1, y + height, top.repeat(width + 2), style);
  for (const column of [x - 1, x + width]) pane.fill(side, style, { x: column, y, width: 1, height });
}

/** Four corners that stand off from a rectangle by `reach`. They leave the streets that lead into it free. */
export function drawCorners(pane: Pane, { x, y, width, height }: Rect, reach: Size, seat: number): void {
  const { strokes, style } = penOf(pane, seat);
  const [side, top, bottom] = strokes;
  const lastLine = y + height + reach.height - 1;
  for (const left of [x - reach.width, x + width]) {
    pane.text(left, y - reach.height, top.repeat(reach.width), style);
    pane.text(left, lastLine, bottom.repeat(reach.width), style);
  }
  for (const column of [x - reach.width, x + width + reach.width - 1])
    for (const line of [y - reach.height, y + height])
      pane.fill(side, style, { x: column, y: line, width: 1, height: reach.height });
}
