import { sum } from '../../../../core/numbers';
import { CLEAR, WHITE } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { outlined, recoloured } from '../../../../video/pixels/drawing';
import { shadeAt, type Ramp } from '../../../../video/pixels/ramp';
import { INK } from './frames';

const LETTER_HEIGHT = 20,
  GAP = 1.6;

/** Each letter's outline and its holes, as corners on a grid that is 20 high. */
const LETTERS: Record<string, string[]> = {
  T: ['0,0 17,0 17,7 15,7 14,4.5 11.5,4.5 11.5,17 13.5,18 13.5,20 3.5,20 3.5,18 5.5,17 5.5,4.5 3,4.5 2,7 0,7'],
  E: ['0,0 15,0 15,6 13,6 12,4 7.5,4 7.5,8 12,8 12,12 7.5,12 7.5,16 12,16 13,14 15,14 15,20 0,20 0,18 2,17 2,3 0,2'],
  R: [
    '0,0 13,0 16.5,3 16.5,8.5 13.5,11 16.5,17 18,18 18,20 12,20 8.5,12.5 7.5,12.5 7.5,17 9,18 9,20 0,20 0,18 2,17 2,3 0,2',
    '7.5,4 10,4 11.3,5 11.3,7.5 10,8.5 7.5,8.5',
  ],
  I: ['0,0 10,0 10,2 8,3 8,17 10,18 10,20 0,20 0,18 2,17 2,3 0,2'],
  S: [
    '3,0 14.5,0 14.5,6 12.5,6 11.5,4 6.5,4 5.5,5 5.5,6.5 12,8.5 15,11.5 15,17 12,20 0,20 0,14 2,14 3,16 8.5,16 9.5,15 9.5,13.5 3,11.5 0,8.5 0,3',
  ],
  D: ['0,0 12,0 17,4.5 17,15.5 12,20 0,20 0,18 2,17 2,3 0,2', '7.5,4 10,4 11.6,6 11.6,14 10,16 7.5,16'],
  U: [
    '0,0 8,0 8,2 7,3 7,14.5 8.3,16 10.7,16 12,14.5 12,3 11,2 11,0 18,0 18,2 16.8,3 16.8,16.5 13.5,20 5,20 1.6,16.5 1.6,3 0,2',
  ],
  P: [
    '0,0 13,0 16.5,3 16.5,10 13,13 7.5,13 7.5,17 9.5,18 9.5,20 0,20 0,18 2,17 2,3 0,2',
    '7.5,4 10,4 11.3,5 11.3,8 10,9 7.5,9',
  ],
  L: ['0,0 9.5,0 9.5,2 7.5,3 7.5,16 12,16 13,13 15,13 15,20 0,20 0,18 2,17 2,3 0,2'],
  X: ['0,0 7,0 9,5.5 11,0 18,0 18,2 16,3 12.3,10 16,17 18,18 18,20 11,20 9,14.5 7,20 0,20 0,18 2,17 5.7,10 2,3 0,2'],
};

/** Each pixel of a letter holds the letter's place in the word. */
function shapeOf(word: string, scale: number): Bitmap {
  const letters = [...word].map((letter) =>
    LETTERS[letter].map((path) => path.split(' ').map((corner) => corner.split(',').map(Number))),
  );
  const widths = letters.map(([outline]) => Math.round(scale * (GAP + Math.max(...outline.map(([x]) => x)))));
  const shape = new Bitmap(sum(widths), Math.ceil(LETTER_HEIGHT * scale));
  letters.forEach((paths, index) => {
    const left = sum(widths.slice(0, index));
    paths.forEach((path, hole) =>
      shape.polygon(
        path.map(([x, y]) => ({ x: left + scale * x, y: scale * y })),
        hole ? CLEAR : index,
      ),
    );
  });
  return shape;
}

/** A word in polished letters that stand out from the picture. The ramps, of seven shades, share its letters evenly. */
export function logoOf(word: string, height: number, ramps: Ramp[]): Bitmap {
  const shape = shapeOf(word, height / LETTER_HEIGHT);
  const bevel = Math.max(1, Math.round(height / 22));
  const depth = Math.round(height / 8);
  const rampOf = (letter: number): Ramp => ramps[Math.floor((letter * ramps.length) / word.length)];
  const face = Bitmap.painted(shape.width, shape.height, (x, y) => {
    const isOutside = (right: number, down: number): boolean => shape.at(x + right, y + down) === CLEAR;
    if (isOutside(0, 0)) return CLEAR;
    const ramp = rampOf(shape.at(x, y));
    if (isOutside(0, -bevel)) return WHITE;
    if (isOutside(0, bevel) || isOutside(bevel, 0)) return ramp[2];
    if (isOutside(-bevel, 0)) return ramp[5];
    // The sky is mirrored above a horizon, as in chrome.
    const down = y / height;
    return shadeAt(ramp, down < 0.52 ? 0.9 - 0.66 * down : 0.36 + 0.85 * (down - 0.52), x, y, 0.8);
  });
  const side = recoloured(shape, (letter) => rampOf(letter)[1]);
  const block = new Bitmap(shape.width + depth, shape.height + depth);
  for (let step = depth; step > 0; step--) block.draw(side, step / 2, step);
  block.draw(face, 0, 0);
  return outlined(block, INK);
}
