import { range } from '../../../src/core/numbers';
import { RIGHT } from '../../../src/games/rushhour/rules/level';
import { townArt } from '../../../src/games/rushhour/view/art';
import { Camera } from '../../../src/games/rushhour/view/camera';
import { carArt } from '../../../src/games/rushhour/view/car-art';
import { carRect, drawCar } from '../../../src/games/rushhour/view/cars';
import { Canvas } from '../../../src/video/canvas';
import { glyphFitter } from '../../../src/video/charsets';
import { CLEAR } from '../../../src/video/colour';
import type { Frame } from '../../../src/video/frame';
import { QUADRANT_RESOLUTION } from '../../../src/video/look';
import { textOf } from '../../support/views';
import { LOOKS, MAPS, changes, town } from './scenes';

// Each value of GFX and BACKITEM must look like what the original's template calls it.

const SIZES = Object.keys(MAPS);
const GFX = range(0, 4);

/** The characters of a car that heads right at 80 by 24, with a slash between its lines. */
function carIn(name: string, size: string, gfx: number): string {
  const { picture, addCar } = town(MAPS[size], { gfx });
  const empty = picture(LOOKS[name]);
  addCar(RIGHT);
  const cells = changes(empty, picture(LOOKS[name]));
  return cells.map(({ y, glyph }, at) => (at && y > cells[at - 1].y ? `/${glyph}` : glyph)).join('');
}

/** A sprite's rows, with # where it is painted. */
function outline({ width, height, pixels }, isPainted = (colour: number) => colour !== CLEAR): string[] {
  const rows = range(0, height - 1).map((y) => [...pixels.subarray(y * width, (y + 1) * width)]);
  return rows.map((row) => row.map((colour) => (isPainted(colour) ? '#' : ' ')).join(''));
}

const widthsOf = (rows: string[]) => rows.map((row) => row.trim().length).filter(Boolean);

describe('GFX', () => {
  test.each([
    ['small', ['◘◘◘▌/°°', '▄◘◘▄/°°', '▄█◘▄/ ▀▀ ', '█◘▄_/°°', '▄▄▄/█◘█']],
    ['middling', ['◘◘▌', '▄◘▄', '(◘)', '◘▄_', '▐◘▌']],
    ['large', ['◘◘', '◘▄', '◙', '█►', '◘▌']],
  ])('in a %s town, characters make a rectangle, a car, a circle, a triangle and a square', (size, cars) => {
    expect(GFX.map((gfx) => carIn('cga', size, gfx))).toEqual(cars);
    expect(GFX.map((gfx) => carIn('mda', size, gfx))).toEqual(cars);
  });

  test.each(SIZES)('at 80 by 24, blocks have the same shapes in a %s town', (size) => {
    for (const gfx of [0, 2, 3, 4]) expect(carIn('vga', size, gfx)).toBe(carIn('cga', size, gfx));
  });

  test.each(Object.keys(LOOKS))('under %s, no two are alike in any town', (name) => {
    for (const size of SIZES) expect(new Set(GFX.map((gfx) => carIn(name, size, gfx))).size).toBe(GFX.length);
  });

  test.each(range(5, 8))('in blocks, a cell of %i dots has the true outlines', (cell) => {
    const [rectangle, , circle, triangle, square] = GFX.map((gfx) => {
      const canvas = new Canvas({ width: cell, height: cell }, QUADRANT_RESOLUTION);
      const room = carRect(new Camera(canvas, cell, { x: 0, y: 0 }), { x: 0, y: 0 }, RIGHT);
      drawCar(canvas, room, RIGHT, carArt(gfx, 0), 'rgb');
      return widthsOf(outline(canvas.bitmap)).map((pixels) => pixels / QUADRANT_RESOLUTION.width);
    });
    expect(new Set(rectangle).size).toBe(1);
    expect(rectangle[0]).toBeGreaterThanOrEqual(1.5 * rectangle.length);
    expect(square).toEqual(square.map(() => square.length));
    expect(circle[1]).toBe(circle.length);
    expect(circle[0]).toBeLessThan(circle[1]);
    expect(triangle[0]).toBeLessThan(triangle[1] / 2);
  });
});

describe('BACKITEM', () => {
  const PATTERNS = [/╔═+╗/, /─┼─+┼─/, /┌─{0,3}┐/, /┌─{5,}┐/];
  const ASCII_PATTERNS = [/\+=+\+/, /-\+-+\+-/, /\+-{0,3}\+/, /[ .]\+-{5,13}\+[ .]/];
  const shown = (frame: Frame) =>
    textOf({ ...frame, glyphs: frame.glyphs.map(glyphFitter(frame.look.charset)) } as Frame);

  test.each(['mda', 'cga', 'linux', 'ascii'])('under %s, each has its pattern at 80 by 24', (name) => {
    const patterns = name === 'ascii' ? ASCII_PATTERNS : PATTERNS;
    for (const size of SIZES)
      patterns.forEach((pattern, backItem) =>
        expect(shown(town(MAPS[size], { backItem }).picture(LOOKS[name]))).toMatch(pattern),
      );
  });

  test.each(range(5, 8))('in blocks, a lot of %i dots has the true outlines', (size) => {
    const [border, cross, small, big] = range(0, 3).map((backItem) => {
      const { lots, lawn } = townArt(1, backItem);
      // In 16 colours, a shadow has the lawn's colour.
      return outline(lots[0].sprite(2 * size, size, 'sixteen'), (colour) => ![CLEAR, lawn.sixteen].includes(colour));
    });
    const strokes = (rows: string[]) => rows.map((row) => row.match(/#+/g)?.length ?? '').join('');
    const area = (rows: string[]) => rows.join('').replaceAll(' ', '').length;
    expect(strokes(border)).toMatch(/^1+[23]+1+$/);
    expect(strokes(cross)).toMatch(/^2+1+2+1+2+$/);
    expect(strokes(small)).toMatch(/^1+$/);
    expect(strokes(big)).toMatch(/^1+$/);
    expect(area(big)).toBeGreaterThan(1.4 * area(small));
  });
});
