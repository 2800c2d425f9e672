import type { Cover } from '../../view';
import { fallingArt, settledArt } from './art';
import { paintScene } from './backdrop';
import { COVER_SCENES, type CoverScene } from './cover-scenes';
import { paintSquare } from './squares';

function coverOf({ place, columns, rows, squares }: CoverScene): Cover {
  return (canvas, colours) => {
    const size = Math.max(2, Math.floor(Math.min(canvas.height / (rows + 1), canvas.width / (columns + 1))));
    const left = (canvas.width - columns * size) >> 1;
    paintScene(canvas, colours, place, 'night');
    for (const { x, y, kind, isFalling, seat } of squares) {
      const art = isFalling ? fallingArt(kind, seat) : settledArt(kind, seat);
      paintSquare(canvas, left + size * x, canvas.height - size * (rows - y), size, kind, colours, art);
    }
  };
}

export const tetrisCover = coverOf(COVER_SCENES.tetris);
export const duplixCover = coverOf(COVER_SCENES.duplix);
