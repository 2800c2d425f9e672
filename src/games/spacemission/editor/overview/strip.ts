import type { Rect } from '../../../../core/geometry';
import { BLACK, GREY, type Colour } from '../../../../video/colour';
import type { Frame, Style } from '../../../../video/frame';
import { GRID } from '../../rules/level';
import { boardIn } from '../grid';
import type { Viewport } from '../viewport';
import { bandOver, placeIn, type Band } from './bands';
import { signOf } from './signs';
import type { Sketch } from './sketch';

// One line shows the whole level, with the part that is on show in inverse.

function stripIn(cells: Rect, { columns }: Sketch): Band {
  return bandOver(cells, 0, Math.max(columns, cells.width));
}

/** Brings the cursor to the column that a column of the frame stands for. */
export function followStrip(viewport: Viewport, cells: Rect, sketch: Sketch, x: number): void {
  viewport.moveTo({ ...viewport.cursor, x: placeIn(stripIn(cells, sketch), { x, y: cells.y }).x });
}

export function drawStrip(frame: Frame, viewport: Viewport, cells: Rect, sketch: Sketch): void {
  const strip = stripIn(cells, sketch);
  const board = boardIn(frame, viewport);
  if (board) return (require('../pixels/strip') as typeof import('../pixels/strip')).paintStrip(board, strip, sketch);
  const { layout, scroll } = viewport;
  const cellOf = (x: number): number => Math.floor((x / GRID.width) * strip.place.width);
  const [first, last] = [cellOf(scroll * GRID.width), cellOf((scroll + layout.columns) * GRID.width - 1)];
  const styleAt = (cell: number, fg: Colour): Style => (cell < first || cell > last ? { fg } : { fg: BLACK, bg: GREY });
  for (let cell = 0; cell < cells.width; cell++) frame.text(cells.x + cell, cells.y, '·', styleAt(cell, GREY));
  for (const thing of sketch.things) {
    const { glyph, colour } = signOf(thing);
    frame.text(cells.x + cellOf(thing.x), cells.y, glyph, styleAt(cellOf(thing.x), colour));
  }
}
