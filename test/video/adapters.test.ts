import { KINDS } from '../../src/games/tetris/rules/pieces';
import { SquarePainter } from '../../src/games/tetris/view/squares';
import { SquareWriter } from '../../src/games/tetris/view/text/squares';
import { ADAPTER_NAMES, createAdapter } from '../../src/video/adapters';
import { BLUE, LIGHT_RED, YELLOW, hexOf, rgb } from '../../src/video/colour';
import { Snow } from '../../src/video/effects';
import { flatten } from '../../src/video/flatten';
import { Frame } from '../../src/video/frame';
import { Pane } from '../../src/video/pane';

const adapter = (name, environment = {}) => createAdapter({ name, depth: '24-bit', environment });
function reduced(name, glyph: string, fg: number, bg: number) {
  const cell = { glyph: glyph.charCodeAt(0), fg, bg, flags: 0 };
  adapter(name).reduce(cell);
  return [String.fromCharCode(cell.glyph), cell.fg, cell.bg] as const;
}

test('vga and mcga keep RGB, and ega takes the nearest', () => {
  expect(['vga', 'mcga', 'ega'].map((name) => reduced(name, 'x', rgb(0xf05050), 0)[1])).toEqual([
    rgb(0xf05050),
    rgb(0xf05050),
    LIGHT_RED,
  ]);
});

test('cga has no bright background, so a half block turns over', () => {
  expect(reduced('cga', '▀', BLUE, YELLOW)).toEqual(['▄', YELLOW, BLUE]);
  expect(reduced('ega', '▀', BLUE, YELLOW)).toEqual(['▀', BLUE, YELLOW]);
});

test('mda is green and hgc amber', () => {
  expect(['mda', 'hgc'].map((name) => hexOf(reduced(name, 'x', YELLOW, BLUE)[1]))).toEqual([0x55ff55, 0xffd040]);
});

test('CHECKSNOW and BLINKSWITCH each work on one adapter', () => {
  expect(ADAPTER_NAMES.filter((name) => adapter(name).snow)).toEqual(['cga-snow']);
  expect(ADAPTER_NAMES.filter((name) => adapter(name, { CHECKSNOW: 'TRUE' }).snow || adapter(name).hardBlink)).toEqual(
    [],
  );
  expect(ADAPTER_NAMES.filter((name) => adapter(name, { BLINKSWITCH: 'HARD' }).hardBlink)).toEqual(['ega']);
});

test('snow falls only when much has changed', () => {
  const snow = new Snow();
  expect([snow.fall(new Frame(80, 24)), snow.fall(new Frame(80, 24))]).toEqual([true, false]);
});

test.each(ADAPTER_NAMES)('the seven pieces differ on %s', (name) => {
  const looks = KINDS.map((kind) => {
    const frame = new Frame(2, 1, adapter(name).look);
    const area = { x: 0, y: 0, width: 2, height: 1 };
    const { kind: picture, colours } = frame.look;
    const painter =
      picture === 'text' ? new SquareWriter(new Pane(frame, area), 2) : new SquarePainter(frame, area, 2, colours);
    painter.square(0, 0, kind);
    painter.finish();
    flatten(frame);
    return String(reduced(name, String.fromCharCode(frame.glyphs[0]), frame.fgs[0], frame.bgs[0]));
  });
  expect(new Set(looks).size).toBe(7);
});
