// Words and figures in polished letters.

import { CLEAR } from '../../../../video/colour';
import { FONT_SHEETS } from '../../../../video/font-art';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { outlined } from '../../../../video/pixels/drawing';
import type { Ramp } from '../../../../video/pixels/ramp';
import { INK } from './frames';

const GLYPHS = new Map<string, string[]>(
  FONT_SHEETS.flatMap(([letters, sheet]) => {
    const rows = sheet.split('\n').map((row) => row.trim().split(' '));
    return [...letters].map((letter, index): [string, string[]] => [letter, rows.map((row) => row[index])]);
  }),
);
GLYPHS.set('+', '..... ..#.. ..#.. ##### ..#.. ..#.. .....'.split(' '));
GLYPHS.set('-', '... ... ... ### ... ... ...'.split(' '));
/** The shade of each of a letter's seven rows. */
const SHINE = [6, 5, 5, 4, 3, 4, 5];
const MOST_SIGNS = 64;
const signs = new Map<string, Bitmap>();

function paintSign(text: string, ramp: Ramp, across: number, down: number): Bitmap {
  const glyphs = [...text.toUpperCase()].map((letter) => GLYPHS.get(letter) ?? GLYPHS.get(' ')!);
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
  if (!signs.has(key)) {
    if (signs.size > MOST_SIGNS) signs.clear();
    let across = scale;
    while (across > 1 && paintSign(text, ramp, across, 1).width > room) across--;
    signs.set(key, paintSign(text, ramp, across, scale));
  }
  return signs.get(key)!;
}
