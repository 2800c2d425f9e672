import { Terminal } from '@xterm/headless';
import { Painter } from '../../src/terminal/painter';
import { createAdapter } from '../../src/video/adapters';
import { BROWN, WHITE, rgb } from '../../src/video/colour';
import { Frame } from '../../src/video/frame';

function screen(depth) {
  const terminal = new Terminal({ cols: 20, rows: 3, allowProposedApi: true });
  const [painter, adapter] = [new Painter(), createAdapter({ name: 'vga', depth })];
  return async (draw: (frame: Frame) => void) => {
    const frame = new Frame(10, 1);
    draw(frame);
    await new Promise<void>((done) => terminal.write(painter.paint(frame, adapter, { width: 20, height: 3 }), done));
    return terminal.buffer.active.getLine(1)!;
  };
}

test.each([
  ['24-bit', 0xaa5500],
  ['256', 130],
  ['16', 3],
  ['none', -1],
])('brown at depth %s, centred', async (depth, colour) => {
  const line = await screen(depth)((frame) => frame.text(0, 0, 'x', { fg: BROWN }));
  expect([line.getCell(5)!.getChars(), line.getCell(5)!.getFgColor()]).toEqual(['x', colour]);
});

test('more colours than blessed can hold stay exact over time', async () => {
  const show = screen('24-bit');
  for (let hex = 0; hex < 600; hex += 10)
    await show((frame) => [...'0123456789'].forEach((glyph, x) => frame.text(x, 0, glyph, { fg: rgb(hex + x) })));
  expect((await show((frame) => frame.text(0, 0, 'x', { fg: rgb(0x123456) }))).getCell(5)!.getFgColor()).toBe(0x123456);
});

test('wide glyphs and control characters do not shift a line', async () => {
  const show = screen('256');
  await show((frame) => frame.text(0, 0, '山田\x1b\x9b|', { fg: WHITE }));
  expect((await show((frame) => frame.text(0, 0, '川田!', { fg: WHITE }))).translateToString().trim()).toBe('川田!');
});
