import type { Rect, Size } from '../../../../core/geometry';
import { attribute, type Attribute } from '../../../../video/attributes';
import { BLACK } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import { cursorColour } from '../lights';

/** By seat, so that players differ without colours too: a side, the top and the bottom, and all of them when plain. */
const STROKES = ['█▀▄█', '▓▓▓▒', '■■■*'];

/** By seat: the line across, the line down, and the corners in reading order. */
const CORNERS = ['═║╔╗╚╝', '─│┌┐└┘', '═│╒╕╘╛'];
const ASCII_CORNERS = '*%@';
/** The length of a cursor's corners, in columns. */
const ARM = 3;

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

/** Four corners that stand off from a rectangle by `reach`. They are lines, since only cars are solid. */
export function drawCorners(pane: Pane, { x, y, width, height }: Rect, reach: Size, seat: number): void {
  const { style } = penOf(pane, seat);
  const [across, down, ...corners] = pane.look.charset === 'ascii' ? ASCII_CORNERS[seat].repeat(6) : CORNERS[seat];
  corners.forEach((corner, place) => {
    const isRight = place % 2 === 1;
    const isLow = place > 1;
    const column = isRight ? x + width + reach.width - 1 : x - reach.width;
    const line = isLow ? y + height + reach.height - 1 : y - reach.height;
    pane.text(isRight ? column + 1 - ARM : column, line, across.repeat(ARM), style);
    pane.put(column, line + (isLow ? -1 : 1), down, style);
    pane.put(column, line, corner, style);
  });
}
