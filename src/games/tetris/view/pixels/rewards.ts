// Points and praise, in polished letters.

import { t } from '../../../../text/language';
import { CLEAR } from '../../../../video/colour';
import { FONT_SHEETS } from '../../../../video/font-art';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { outlined } from '../../../../video/pixels/drawing';
import type { Ramp } from '../../../../video/pixels/ramp';
import { pixelsIn } from '../../../../video/pixels/surface';
import { BRASS, INK, drawPlaque } from './frames';
import { GEMS } from './gems';
import { scaleOf, type Shaft } from './shaft';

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
const GOLDEN: Ramp = [GEMS.L[0], GEMS.L[1], GEMS.L[2], GEMS.L[3], ...GEMS.O.slice(3, 5), GEMS.O[6]];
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

/** The words of a clear from the line `top` down, and its points, which end the first of them, twice as large. */
export function drawReward(bitmap: Bitmap, shaft: Shaft, lines: string[], top: number, isAlone: boolean): void {
  const scale = Math.floor(scaleOf(shaft));
  const room = shaft.width + 2 * shaft.wall;
  const [first = '', ...others] = lines;
  const points = /\+\d+$/.exec(first)?.[0] ?? '';
  const name = first.replace(points, '').trim();
  // They are higher than lines of text, and must leave the ghost in sight.
  const lift = isAlone ? 3 * shaft.square : 0;
  let y = Math.max(shaft.y, pixelsIn({ width: 0, height: top }).height - lift);
  for (const line of [name, points, ...others].filter(Boolean)) {
    const isPoints = line.startsWith('+');
    const sign = isPoints
      ? signOf(line, GOLDEN, Math.round(2 * scaleOf(shaft)), room)
      : signOf(line, GEMS.I, scale, room);
    bitmap.draw(sign, shaft.x + (shaft.width - sign.width) / 2, y);
    y += sign.height;
  }
}

/** On the roof, where it hides no piece. */
export function drawLevel(bitmap: Bitmap, shaft: Shaft, level: number): void {
  const sign = signOf(`${t('Level')} ${level}`, GOLDEN, Math.round(2 * scaleOf(shaft)));
  const x = Math.round(shaft.x + (shaft.width - sign.width) / 2);
  const y = Math.max(0, shaft.y - shaft.headroom - sign.height - 1);
  drawPlaque(bitmap, { x, y: y + 1, width: sign.width, height: sign.height - 2 }, GEMS.Z[1], BRASS);
  bitmap.draw(sign, x, y);
}
