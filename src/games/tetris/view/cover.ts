import type { Cover } from '../../view';
import { paintNight } from './backdrop';
import { COVER_SCENES, type CoverScene } from './cover-scenes';
import { paintSquare } from './squares';

function coverOf({ columns, rows, squares }: CoverScene): Cover {
  return (canvas, colours) => {
    const size = Math.max(2, Math.floor(Math.min(canvas.height / (rows + 1), canvas.width / (columns + 1))));
    const left = (canvas.width - columns * size) >> 1;
    paintNight(canvas, colours);
    for (const { x, y, kind } of squares)
      paintSquare(canvas, left + size * x, canvas.height - size * (rows - y), size, kind, colours);
  };
}

export const tetrisCover = coverOf(COVER_SCENES.tetris);
export const duplixCover = coverOf(COVER_SCENES.duplix);
