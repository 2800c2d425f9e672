// The marks of Duplix and of the drills.

import type { Point } from '../../../../core/geometry';
import { WHITE } from '../../../../video/colour';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { digits } from '../../../../video/pixels/digits';
import { recoloured } from '../../../../video/pixels/drawing';
import { PixelArt } from '../../../../video/pixels/pixel-art';
import { squaresOf } from '../../rules/pieces';
import type { TetrisState } from '../../rules/state';
import { DUETS_FOR_UNISON } from '../../rules/teamwork';
import { clashesOf, duetRowsOf, teamRowsOf } from '../sides';
import { INK } from './frames';
import { GEMS, SIDE_GEMS } from './gems';
import { cornerOf, scaleOf, wallsOf, type Shaft } from './shaft';

const ROSE = GEMS.Z[4];
const HEART = new PixelArt(
  { k: INK, w: GEMS.Z[6], a: SIDE_GEMS[0].falling[4], c: SIDE_GEMS[1].falling[3], r: ROSE },
  '.kkk.kkk. krrrkrrrk krwarccrk kraaaccrk .kraacrk. ..krark.. ...krk... ....k....',
);
const NOTES = new PixelArt(
  { k: INK, w: GEMS.O[5], y: GEMS.O[3] },
  '..kkkkkkk ..kwwwwwk ..kyyyyyk ..kykkkyk kkkykkkyk kwyykwyyk kyyykyyyk kkkkkkkkk',
);
const CLASH = new PixelArt(
  { w: GEMS.Z[6], r: GEMS.Z[2], k: GEMS.Z[0] },
  'rrrrrrk rwrrwrk rrwwrrk rrwwrrk rwrrwrk rrrrrrk kkkkkkk',
);
const TARGET = new PixelArt({ w: GEMS.Z[6], g: GEMS.G[4] }, 'gg..gg. g....g. ..ww... ..ww... g....g. gg..gg. .......');
/** By seat, small and large. They are cut into a jewel's face, so their outline takes its colour. */
const NUMBERS = SIDE_GEMS.map(({ falling }, seat) =>
  [1, 2].map((scale) =>
    recoloured(digits(String(seat + 1), WHITE, scale), (colour) => falling[colour === WHITE ? 0 : 5]),
  ),
);

function markRows(bitmap: Bitmap, shaft: Shaft, rows: number[], sign: PixelArt): void {
  const sprite = sign.scaled(scaleOf(shaft));
  for (const row of rows) {
    const { y } = cornerOf(shaft, { x: 0, y: row + 0.5 });
    for (const left of wallsOf(shaft)) bitmap.drawCentred(sprite, left + shaft.wall / 2, y);
  }
}

function markSquares(bitmap: Bitmap, shaft: Shaft, squares: Point[], sign: PixelArt): void {
  for (const square of squares) {
    const { x, y } = cornerOf(shaft, square);
    bitmap.draw(sign.sprite(shaft.square, shaft.square), x, y);
  }
}

export function drawHearts(bitmap: Bitmap, shaft: Shaft, state: TetrisState): void {
  const rows = teamRowsOf(state);
  // A ribbon joins each pair of hearts, in the gap below their row.
  for (const row of rows) bitmap.rect(shaft.x, cornerOf(shaft, { x: 0, y: row + 1 }).y - 1, shaft.width, 1, ROSE);
  markRows(bitmap, shaft, rows, HEART);
}

/** With all hearts won, a string of lights in each side's colour runs up its wall. */
export function drawHarmony(bitmap: Bitmap, shaft: Shaft, { harmony, ticks }: TetrisState, isCalm: boolean): void {
  if (harmony < DUETS_FOR_UNISON) return;
  const { y, height, wall, square } = shaft;
  wallsOf(shaft).forEach((left, seat) => {
    const { falling } = SIDE_GEMS[seat];
    bitmap.rect(seat ? left : left + wall - 1, y, 1, height, falling[5]);
    for (let down = square; down < height; down += 2 * square) {
      const lift = Number(!isCalm && Math.sin(ticks / 12 + down / square) > 0);
      [0, 3, 4 + lift, 6].forEach((shade, ring) => {
        const radius = (square * (4 - ring)) / 8;
        bitmap.ellipse(left + wall / 2, y + down, radius, radius, falling[shade]);
      });
    }
  });
}

/** Notes for a duet, crosses where the ghosts clash, and a light in the lintel over the columns of its piece. */
export function drawPairSigns(bitmap: Bitmap, shaft: Shaft, state: TetrisState): void {
  markRows(bitmap, shaft, duetRowsOf(state), NOTES);
  if (state.rewardsTeamwork) markSquares(bitmap, shaft, clashesOf(state), CLASH);
  state.chutes.forEach(({ piece }, seat) => {
    for (const square of piece ? squaresOf(piece) : [])
      bitmap.rect(cornerOf(shaft, square).x, shaft.y - shaft.headroom - 3, shaft.square, 2, SIDE_GEMS[seat].falling[5]);
  });
}

/** The number that a side's keys are listed under, on a square of its piece. */
export function drawOwner(bitmap: Bitmap, { x, y }: Point, square: number, seat: number): void {
  const number = NUMBERS[seat][square < 16 ? 0 : 1];
  const [left, top] = [x + ((square - number.width) >> 1), y + ((square - number.height) >> 1)];
  bitmap.rect(left, top, number.width, number.height, SIDE_GEMS[seat].falling[5]);
  bitmap.draw(number, left, top);
}

export function drawTargets(bitmap: Bitmap, shaft: Shaft, squares: Point[]): void {
  markSquares(bitmap, shaft, squares, TARGET);
}
