import type { Point } from '../../../core/geometry';
import type { Kind } from '../rules/pieces';
import type { Place } from './journey';

/** What stands in the well on a cover. In Duplix each square has a seat. */
export interface CoverScene {
  place: Place;
  columns: number;
  rows: number;
  squares: (Point & { kind: Kind; isFalling: boolean; seat?: number })[];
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

/** The kinds that the right side has played in that picture. */
const RIGHT_KINDS = 'LJT';

function sceneOf(picture: string, place: Place): CoverScene {
  const rows = picture.split(/\s+/);
  const seatOf = (kind: string): number | undefined =>
    place === 'strait' ? Number(RIGHT_KINDS.includes(kind)) : undefined;
  const squares = rows.flatMap((row, y) =>
    [...row].flatMap((kind, x) =>
      kind === '.' ? [] : [{ x, y, kind: kind as Kind, isFalling: y < 2, seat: seatOf(kind) }],
    ),
  );
  return { place, columns: rows[0].length, rows: rows.length, squares };
}

export const COVER_SCENES = { tetris: sceneOf(TETRIS, 'town'), duplix: sceneOf(DUPLIX, 'strait') };
