// The stars and the dark of the daily twists.

import { BLACK } from '../../../../video/colour';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { PixelArt } from '../../../../video/pixels/pixel-art';
import type { TetrisState } from '../../rules/state';
import { darkColumns } from '../twists';
import { GEMS } from './gems';
import { cornerOf, type Shaft } from './shaft';

const STAR = new PixelArt(
  { k: GEMS.O[0], d: GEMS.O[2], y: GEMS.O[4], w: GEMS.O[6] },
  `.....k..... ....kwk.... ....kwk.... kkkkwwykkkk kwwwwyyyyyk .kywyyyydk. ..kyyyydk.. ..kyyyyyk.. .kyydkdyyk. .kydk.kddk. .kkk...kkk.`,
);
/** A star reaches a little beyond its square, so that it stands out from the rock. */
const STAR_SIZE = 1.4;

export function drawDark(bitmap: Bitmap, shaft: Shaft, state: TetrisState): void {
  const { x, y, square, height } = shaft;
  const dark = darkColumns(state);
  if (!dark.length) return;
  for (const column of state.well[0].keys())
    bitmap.rect(x + square * column, y, square, height, dark.includes(column) ? BLACK : GEMS.O[0]);
}

export function drawStars(bitmap: Bitmap, shaft: Shaft, { twist }: TetrisState): void {
  const size = Math.round(STAR_SIZE * shaft.square);
  for (const star of twist?.stars ?? []) {
    const { x, y } = cornerOf(shaft, { x: star.x + 0.5, y: star.y + 0.5 });
    bitmap.drawCentred(STAR.sprite(size, size), x, y);
  }
}
