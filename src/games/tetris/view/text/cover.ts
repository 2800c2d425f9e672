import { lineAt } from '../../../../video/dots';
import { hasHalfBlocks } from '../../../../video/look';
import type { TextCover } from '../../../view';
import { COVER_SCENES, type CoverScene } from '../cover-scenes';
import { drawNight } from './night';
import { SquareWriter } from './squares';
import { drawGuides, drawWalls } from './walls';

function coverOf({ place, columns, rows, squares }: CoverScene): TextCover {
  return (pane) => {
    const fitting = Math.max(2, Math.floor(Math.min((2 * pane.height) / (rows + 3), pane.width / (columns + 13))));
    const size = hasHalfBlocks(pane.look) ? fitting : fitting & ~1;
    // The writer counts squares from the pane's corner, so the well starts at a whole one, on a whole line.
    const left = Math.round((pane.width / size - columns) / 2);
    const top = (Math.floor((2 * (pane.height - 1)) / size) - rows) & ~1;
    const well = { x: size * left, y: lineAt(size * top), width: size * columns, height: lineAt(size * rows) };
    const writer = new SquareWriter(pane, size);
    drawNight(pane, place, 'night', (x) => (x >= well.x - 2 && x < well.x + well.width + 2 ? pane.height : 0));
    drawWalls(pane, well, 0);
    drawGuides(pane, well, size);
    for (const { x, y, kind, isFalling, seat } of squares)
      writer[isFalling ? 'falling' : 'square'](left + x, top + y, kind, seat);
    writer.finish();
  };
}

export const tetrisCover = coverOf(COVER_SCENES.tetris);
export const duplixCover = coverOf(COVER_SCENES.duplix);
