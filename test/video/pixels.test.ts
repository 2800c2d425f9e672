import { BLUE, CLEAR, RED, WHITE, rgb } from '../../src/video/colour';
import { Composition } from '../../src/video/compose';
import { Frame } from '../../src/video/frame';
import { Bitmap } from '../../src/video/pixels/bitmap';
import { digits } from '../../src/video/pixels/digits';
import { SHADOW } from '../../src/video/pixels/filter';
import { Model } from '../../src/video/pixels/model';
import { ball, box } from '../../src/video/pixels/parts';
import { PixelArt } from '../../src/video/pixels/pixel-art';
import { rampOf } from '../../src/video/pixels/ramp';
import { PIXEL_LOOK, textOf } from '../support/views';

const shapeOf = ({ width, pixels }, isSet = (colour) => colour !== CLEAR) =>
  [...pixels]
    .map((colour, at) => (isSet(colour) ? '#' : '.') + ((at + 1) % width ? '' : ' '))
    .join('')
    .trim();
const HOOK = new PixelArt({ '#': 0xffffff }, '#.. ###');

test.each([
  [{}, '#.. ###'],
  [{ mirrored: true }, '..# ###'],
  [{ upsideDown: true }, '### #..'],
  [{ turn: 0.25 }, '## #. #.'],
])('a drawing posed as %j', (pose, shape) => expect(shapeOf(HOOK.scaled(1, pose))).toBe(shape));

test('pixel art with a wrong letter or a short row is refused', () => {
  expect(() => new PixelArt({}, '.x')).toThrow('no ink "x"');
  expect(() => new PixelArt({}, '.. .')).toThrow('differ in length');
});

test.each([{}, { mirrored: true }, { turn: 0.5 }])('a model posed as %j is lit from the top left', (pose) => {
  const ramp = rampOf(0x808080);
  const sprite = new Model(16, 16, [ball(8, 8, 8, 8, ramp)]).scaled(2, pose);
  expect(ramp.indexOf(sprite.at(10, 8))).toBeGreaterThan(ramp.indexOf(sprite.at(22, 24)) + 1);
});

test('a marking stays on its model, and a hole goes through it', () => {
  const parts = [box(1, 0, 4, 1, RED), box(0, 0, 2, 1, WHITE, { isMarking: true }), box(3, 0, 1, 1, CLEAR)];
  expect([...new Model(5, 1, parts).sprite().pixels]).toEqual([CLEAR, WHITE, RED, CLEAR, RED]);
});

test('shapes are cut off at the edges, and never come round on the other side', () => {
  const bitmap = new Bitmap(4, 3);
  bitmap.draw(HOOK.sprite(), 2, -1);
  bitmap.rect(-5, 2, 6, 9, RED);
  bitmap.rect(-5, 1, 2, 1, RED);
  expect(shapeOf(bitmap)).toBe('..## .... #...');
});

test('a tile repeats from any offset', () => {
  const bitmap = new Bitmap(5, 3);
  bitmap.tile(HOOK.sprite(), -1, 2);
  expect(shapeOf(bitmap)).toBe('.#..# ##### .#..#');
});

test('a shadow darkens what is there, and leaves what is clear', () => {
  expect([rgb(0x646464), CLEAR].map(SHADOW)).toEqual([rgb(0x3e3e3e), CLEAR]);
});

test('digits have an outline', () => {
  expect(shapeOf(digits('1', WHITE), (colour) => colour === WHITE)).toBe('..... ..#.. .##.. ..#.. ..#.. .###. .....');
});

test('a layer covers earlier text where it has pixels, and lies under later text', () => {
  const frame = new Frame(4, 1, PIXEL_LOOK);
  frame.text(0, 0, 'abcd', { fg: WHITE, bg: BLUE });
  const canvas = frame.canvasFor({ width: 4, height: 1 });
  canvas.rect(1, 0, 3, 1, RED);
  frame.addLayer(canvas, 0, 0);
  frame.text(2, 0, 'C', { fg: WHITE });
  frame.text(3, 0, 'D', { fg: WHITE, bg: WHITE });
  const picture = new Composition(frame);
  picture.take(frame);
  expect(textOf(frame)).toBe('a CD');
  expect([...picture.pictured]).toEqual([0, 1, 1, 0]);
  expect([0, 4, 8, 12].map((x) => picture.pixels[x])).toEqual([BLUE, RED, RED, WHITE]);
  expect(picture.pixels[7 * picture.width + 4]).toBe(BLUE);
});
