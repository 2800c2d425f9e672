import type { Point } from '../../../../core/geometry';
import { BLACK, GREY, YELLOW } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import { areaBelowStatus } from '../../../view';
import { SPACE_INK, boardIn } from '../grid';
import type { Viewport } from '../viewport';
import { cellIn, hasColumn, type Band } from './bands';
import type { Sketch } from './sketch';
import { drawRuler } from './ruler';
import { paintBand, writeBand } from './cells';

function drawCursor(frame: Frame, band: Band, cursor: Point): void {
  const { x, y } = cellIn(band, cursor);
  frame.text(x - 1, y, '[', { fg: BLACK, bg: YELLOW });
  frame.text(x + 1, y, ']', { fg: BLACK, bg: YELLOW });
}

/** The whole level, in place of the grid. */
export function drawOverview(frame: Frame, viewport: Viewport, bands: Band[], sketch: Sketch): void {
  const { kind, colours } = frame.look;
  const board = boardIn(frame, viewport);
  frame.fill(areaBelowStatus(frame), ' ', { fg: GREY, bg: SPACE_INK[colours] });
  if (board)
    (require('../pixels/overview') as typeof import('../pixels/overview')).paintOverview(frame, board, bands, sketch);
  for (const band of bands) {
    if (kind === 'text') writeBand(frame, band, sketch);
    else if (kind === 'blocks') paintBand(frame, band, sketch);
    drawRuler(frame, band, sketch);
    if (!board && hasColumn(band, viewport.cursor.x)) drawCursor(frame, band, viewport.cursor);
  }
}
