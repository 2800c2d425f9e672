import type { IBufferCell, Terminal } from '@xterm/headless';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { quartersOf } from '../../src/video/blocks';
import { hexOf } from '../../src/video/colour';

/** From Debian's `unifont` package. */
const FONT_FILE = process.env.UNIFONT ?? '/usr/share/unifont/unifont.hex';
const FONT = new Map(
  readFileSync(FONT_FILE, 'ascii')
    .split('\n')
    .map((line) => [parseInt(line, 16), line.slice(line.indexOf(':') + 1)]),
);
const ANSI_ORDER = [0, 4, 2, 6, 1, 5, 3, 7];

function tableColour(index: number): number {
  if (index < 16) return hexOf(ANSI_ORDER[index & 7] | (index & 8));
  if (index >= 232) return (8 + 10 * (index - 232)) * 0x010101;
  const level = (step: number): number => (Math.floor(step) % 6 ? 55 + 40 * (Math.floor(step) % 6) : 0);
  return (level((index - 16) / 36) << 16) | (level((index - 16) / 6) << 8) | level(index - 16);
}

function coloursOf(cell: IBufferCell): number[] {
  const fg = cell.isFgRGB()
    ? cell.getFgColor()
    : cell.isFgPalette()
      ? tableColour(cell.getFgColor())
      : cell.isBold()
        ? 0xffffff
        : 0xbbbbbb;
  const bg = cell.isBgRGB() ? cell.getBgColor() : cell.isBgPalette() ? tableColour(cell.getBgColor()) : 0;
  return cell.isInverse() ? [bg, fg] : [fg, bg];
}

function isInked(code: number, x: number, y: number): boolean {
  if (quartersOf(code) >= 0) return Boolean(quartersOf(code) & (1 << ((x >> 2) + 2 * (y >> 3))));
  const row = parseInt((FONT.get(code) ?? '').slice(2 * y, 2 * y + 2), 16);
  // Letters are smeared by a pixel, which gives them the weight of a VGA font.
  return Boolean((code < 0x2500 ? row | (row >> 1) : row) & (128 >> x));
}

/** What a terminal shows, as a PNG with cells of 8 by 16. */
export function photograph(terminal: Terminal): Buffer {
  const png = new PNG({ width: terminal.cols * 8, height: terminal.rows * 16 });
  for (let row = 0; row < terminal.rows; row++) {
    for (let column = 0; column < terminal.cols; column++) {
      const cell = terminal.buffer.active.getLine(row)!.getCell(column)!;
      const [fg, bg] = coloursOf(cell);
      for (let pixel = 0; pixel < 128; pixel++) {
        const x = pixel & 7,
          y = pixel >> 3;
        const colour = isInked(cell.getCode() || 32, x, y) || (cell.isUnderline() && y === 15) ? fg : bg;
        png.data.writeUInt32BE(colour * 256 + 255, 4 * ((row * 16 + y) * png.width + column * 8 + x));
      }
    }
  }
  return PNG.sync.write(png, { colorType: 2 });
}
