// Words and figures in polished letters.

import { Cache } from '../../../../core/cache';
import { CLEAR } from '../../../../video/colour';
import { rowsOf } from '../../../../video/font';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { outlined } from '../../../../video/pixels/drawing';
import type { Ramp } from '../../../../video/pixels/ramp';
import { INK } from './frames';

/** What the font lacks. */
const GLYPHS = new Map([
  ['+', '..... ..#.. ..#.. ##### ..#.. ..#.. .....'.split(' ')],
  ['-', '... ... ... ### ... ... ...'.split(' ')],
]);
/** The shade of each of a letter's seven rows. */
const SHINE = [6, 5, 5, 4, 3, 4, 5];
const MOST_SIGNS = 64;
const signs = new Cache<string, Bitmap>(MOST_SIGNS);

function paintSign(text: string, ramp: Ramp, across: number, down: number): Bitmap {
  const glyphs = [...text.toUpperCase()].map((letter) => GLYPHS.get(letter) ?? rowsOf(letter));
  const rows = SHINE.map((_, row) => glyphs.map((glyph) => glyph[row]).join('.'));
  const face = Bitmap.painted(across * rows[0].length, down * rows.length, (x, y) => {
    const row = Math.floor(y / down);
    return rows[row][Math.floor(x / across)] === '#' ? ramp[SHINE[row]] : CLEAR;
  });
  const block = new Bitmap(face.width, face.height + down);
  for (let step = down; step > 0; step--) block.draw(face, 0, step, ramp[1]);
  block.draw(face, 0, 0);
  return outlined(block, INK);
}

/** At `scale` pixels to a dot of the font. The letters get narrower where they would be wider than `room`. */
export function signOf(text: string, ramp: Ramp, scale: number, room = Infinity): Bitmap {
  const key = [text, ramp[3], scale, room].join();
  return signs.get(key, () => {
    let across = scale;
    while (across > 1 && paintSign(text, ramp, across, 1).width > room) across--;
    return paintSign(text, ramp, across, scale);
  });
}
