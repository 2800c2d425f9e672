import { scratchCanvas } from './canvas';
import { CLEAR, LIGHT_RED, WHITE, YELLOW } from './colour';
import type { Frame } from './frame';

/** Seven rows each, with stems two pixels thick. */
const LETTERS: Record<string, string> = {
  A: '.###. ##.## ##.## ##### ##.## ##.## ##.##',
  C: '.#### ##... ##... ##... ##... ##... .####',
  D: '####. ##.## ##.## ##.## ##.## ##.## ####.',
  E: '##### ##... ##... ####. ##... ##... #####',
  G: '.#### ##... ##... ##.## ##.## ##.## .####',
  H: '##.## ##.## ##.## ##### ##.## ##.## ##.##',
  I: '## ## ## ## ## ## ##',
  K: '##.## ##.## ####. ###.. ####. ##.## ##.##',
  L: '##... ##... ##... ##... ##... ##... #####',
  M: '##...## ###.### ####### ##.#.## ##...## ##...## ##...##',
  N: '##..## ###.## ###### ##.### ##..## ##..## ##..##',
  O: '.###. ##.## ##.## ##.## ##.## ##.## .###.',
  P: '####. ##.## ##.## ####. ##... ##... ##...',
  Q: '.###. ##.## ##.## ##.## ##.## .###. ...##',
  R: '####. ##.## ##.## ####. ##.## ##.## ##.##',
  S: '.#### ##... ##... .###. ...## ...## ####.',
  T: '###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##..',
  U: '##.## ##.## ##.## ##.## ##.## ##.## .###.',
  X: '##.## ##.## .###. ..#.. .###. ##.## ##.##',
  ' ': '.. .. .. .. .. .. ..',
};

const SUNSET = [WHITE, WHITE, YELLOW, YELLOW, YELLOW, LIGHT_RED, LIGHT_RED];

/** A title in block letters, centred, four lines high. */
export function drawLogo(frame: Frame, top: number, title: string): void {
  const letters = [...title.toUpperCase()].map((letter) => (LETTERS[letter] ?? LETTERS[' ']).split(' '));
  const rows = SUNSET.map((_, row) => letters.map((letter) => letter[row]).join('.'));
  const canvas = scratchCanvas(rows[0].length, 8, CLEAR);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] === '#') canvas.set(x, y, SUNSET[y]);
  });
  canvas.drawOn(frame, (frame.width - canvas.width) >> 1, top);
}
