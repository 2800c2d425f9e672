import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import type { Adapter } from '../../src/video/adapters';
import { quartersOf } from '../../src/video/blocks';
import { hexOf } from '../../src/video/colour';
import { Composition } from '../../src/video/compose';
import { flatten } from '../../src/video/flatten';
import { UNDERLINE, type Frame } from '../../src/video/frame';

/** From Debian's `unifont` package. */
const FONT_FILE = process.env.UNIFONT ?? '/usr/share/unifont/unifont.hex';
const FONT = new Map(
  readFileSync(FONT_FILE, 'ascii')
    .split('\n')
    .map((line) => [parseInt(line, 16), line.slice(line.indexOf(':') + 1)]),
);

/** The pixels of one row of a glyph, as bits from the left. */
function rowOf(code: number, y: number): number {
  const quarters = quartersOf(code) >> (y < 8 ? 0 : 2);
  if (quarters >= 0) return (quarters & 1 ? 0xf0 : 0) | (quarters & 2 ? 0x0f : 0);
  const row = parseInt((FONT.get(code) ?? '').slice(2 * y, 2 * y + 2), 16);
  // Letters are smeared by a pixel, which gives them the weight of a VGA font.
  return code < 0x2500 ? row | (row >> 1) : row;
}

/** A frame as an adapter shows it, with cells of 8 by 16. */
export function photograph(frame: Frame, adapter: Adapter): PNG {
  const png = new PNG({ width: frame.width * 8, height: frame.height * 16 });
  const behind = frame.look.kind === 'pixels' ? new Composition(frame) : undefined;
  if (behind) behind.take(frame);
  else flatten(frame);
  frame.glyphs.forEach((glyph, index) => {
    const cell = { glyph, fg: frame.fgs[index], bg: frame.bgs[index], flags: frame.flags[index] };
    adapter.reduce(cell);
    const [left, top] = [8 * (index % frame.width), 16 * Math.floor(index / frame.width)];
    for (let y = 0; y < 16; y++) {
      const row = y === 14 && cell.flags & UNDERLINE ? 0xff : rowOf(cell.glyph, y);
      for (let x = 0; x < 8; x++) {
        const bg = behind?.pixels[((top + y) >> 1) * behind.width + ((left + x) >> 1)] ?? cell.bg;
        const colour = hexOf(row & (128 >> x) ? cell.fg : bg);
        png.data.writeUInt32BE(colour * 256 + 255, 4 * ((top + y) * png.width + left + x));
      }
    }
  });
  return png;
}
