// Points and praise, in polished letters.

import type { Rect } from '../../../../core/geometry';
import { CLEAR } from '../../../../video/colour';
import { FONT_SHEETS } from '../../../../video/font-art';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { outlined } from '../../../../video/pixels/drawing';
import type { Ramp } from '../../../../video/pixels/ramp';
import { BRASS, INK } from './frames';
import { GEMS } from './gems';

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
const SILVER: Ramp = [INK, INK, ...GEMS.G.slice(4), GEMS.Z[6], GEMS.Z[6]];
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

/** Of a banner, around its letters. */
const HEM = 4;

/** Breaks a line that is too long for its room at its last space. */
function wrapped(line: string, room: number): string[] {
  const space = line.lastIndexOf(' ');
  if (space < 0 || signOf(line, GEMS.I, 1).width <= room) return [line];
  return [...wrapped(line.slice(0, space), room), line.slice(space + 1)];
}

/** A red banner on the foot of `room`, with as many lines as fit. `big` is twice as large, or else the points are. Returns its place. */
export function drawBanner(bitmap: Bitmap, room: Rect, big: string, lines: string[], scale: number): Rect {
  const span = room.width - 2 * HEM;
  const small = Math.floor(scale);
  const large = Math.round(2 * scale);
  const signs = [
    ...(big ? [signOf(big, GOLDEN, large, span)] : []),
    ...lines
      .flatMap((line, index) =>
        index ? wrapped(line, span) : line.split(/ (?=\+\d+$)/).flatMap((part) => wrapped(part, span)),
      )
      .map((line) =>
        line.startsWith('+') ? signOf(line, GOLDEN, big ? small : large, span) : signOf(line, SILVER, small, span),
      ),
  ];
  const heightOf = (): number => signs.reduce((sum, sign) => sum + sign.height - 1, 2 * HEM);
  while (signs.length > 1 && heightOf() > room.height) signs.pop();
  const height = heightOf();
  const width = Math.min(room.width, Math.max(...signs.map((sign) => sign.width)) + 3 * HEM);
  const [x, y] = [room.x + ((room.width - width) >> 1), room.y + room.height - height];
  [INK, BRASS[3], GEMS.Z[0], GEMS.Z[1]].forEach((colour, ring) => {
    bitmap.rect(x + ring + 2, y + ring, width - 2 * ring - 4, height - 2 * ring, colour);
    bitmap.rect(x + ring, y + ring + 2, width - 2 * ring, height - 2 * ring - 4, colour);
  });
  let top = y + HEM;
  for (const sign of signs) {
    bitmap.draw(sign, x + (width - sign.width) / 2, top);
    top += sign.height - 1;
  }
  return { x, y, width, height };
}
