import { BLACK, BLUE, GREEN, RED, WHITE } from '../../src/video/colour';
import { flatten } from '../../src/video/flatten';
import { Frame } from '../../src/video/frame';
import { STANDARD_LOOK } from '../../src/video/look';
import { textOf } from '../support/views';

function cover(frame: Frame, colour: number) {
  frame.addLayer(frame.canvasFor(frame, colour), 0, 0);
}

function firstCell(frame: Frame) {
  flatten(frame);
  return { glyph: textOf(frame)[0], fg: frame.fgs[0], bg: frame.bgs[0] };
}

test('a picture covers earlier text', () => {
  const frame = new Frame(1, 1);
  frame.text(0, 0, 'a', { fg: WHITE, bg: BLUE });
  cover(frame, RED);
  expect(firstCell(frame)).toEqual({ glyph: '█', fg: RED, bg: RED });
});

test.each([
  ['its own background', GREEN, GREEN],
  ["the picture's colour", undefined, RED],
])('later text lies on %s', (_, bg, expected) => {
  const frame = new Frame(1, 1);
  cover(frame, RED);
  frame.text(0, 0, 'a', { fg: WHITE, bg });
  expect(firstCell(frame)).toEqual({ glyph: 'a', fg: WHITE, bg: expected });
});

test.each([
  [1, 2, '▀'],
  [2, 2, '▘'],
  [4, 8, '▘'],
])('with cells of %d by %d, half a dot becomes %s on the background that is there', (width, height, glyph) => {
  const frame = new Frame(1, 1, { ...STANDARD_LOOK, resolution: { width, height } });
  const canvas = frame.canvasFor(frame);
  frame.clear(BLUE);
  canvas.rect(0, 0, 0.5, 1, RED);
  frame.addLayer(canvas, 0, 0);
  expect(firstCell(frame)).toEqual({ glyph, fg: RED, bg: BLUE });
});

test('a copied frame keeps its order, over earlier layers and each time that it is copied', () => {
  const backdrop = new Frame(2, 1);
  cover(backdrop, RED);
  backdrop.text(1, 0, 'a', { fg: WHITE });
  const frame = new Frame(2, 2);
  for (const isFirst of [true, false]) {
    frame.clear();
    cover(frame, BLACK);
    frame.copy(backdrop, 1);
    expect(frame.layers).toHaveLength(isFirst ? 2 : 1);
    flatten(frame);
    expect(textOf(frame)).toBe('██\n█a');
    expect([...frame.bgs]).toEqual([BLACK, BLACK, RED, RED]);
  }
});
