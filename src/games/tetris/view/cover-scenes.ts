import type { Point } from '../../../core/geometry';
import type { Kind } from '../rules/pieces';

/** What stands in the well on a cover. */
export interface CoverScene {
  columns: number;
  rows: number;
  squares: (Point & { kind: Kind; isFalling: boolean })[];
}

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

function sceneOf(picture: string): CoverScene {
  const rows = picture.split(/\s+/);
  const squares = rows.flatMap((row, y) =>
    [...row].flatMap((kind, x) => (kind === '.' ? [] : [{ x, y, kind: kind as Kind, isFalling: y < 2 }])),
  );
  return { columns: rows[0].length, rows: rows.length, squares };
}

export const COVER_SCENES = { tetris: sceneOf(TETRIS), duplix: sceneOf(DUPLIX) };
