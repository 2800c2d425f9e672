import type { Cover } from '../../view';
import { paintNight } from './backdrop';
import type { Kind } from '../rules/pieces';
import { paintSquare } from './squares';

const TETRIS = `....TTT...
                .....T....
                ..........
                ..........
                J........I
                JJJ.....OI
                ZZSS...LOI
                OZZLL.LLLI`;
const DUPLIX = `.SS....L..
                SS...LLL..
                ..........
                ..........
                I........J
                I..OO....J
                IZ.OO.T.JJ
                IZZLLTTT.O`;

function coverOf(picture: string): Cover {
  const rows = picture.split(/\s+/);
  return (canvas, colours) => {
    const size = Math.max(2, Math.floor(Math.min(canvas.height / (rows.length + 1), canvas.width / 11)));
    const left = (canvas.width - 10 * size) >> 1;
    paintNight(canvas, colours);
    rows.forEach((row, y) =>
      [...row].forEach((kind, x) => {
        if (kind !== '.')
          paintSquare(canvas, left + size * x, canvas.height - size * (rows.length - y), size, kind as Kind, colours);
      }),
    );
  };
}

export const tetrisCover = coverOf(TETRIS);
export const duplixCover = coverOf(DUPLIX);
