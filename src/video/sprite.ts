import type { Size } from '../core/geometry';
import { CLEAR, type Colour } from './colour';

export interface Sprite extends Size {
  pixels: Int32Array;
}

/** The 16 colours in order: black, blue, green, cyan, red, magenta, brown, grey, then their bright twins. */
const LETTERS = 'kbgcrmnedBGCRMYW';

/** Reads a picture whose rows are separated by white space. A dot is see-through; `extra` adds or replaces letters. */
export function sprite(picture: string, extra: Record<string, Colour> = {}): Sprite {
  const rows = picture.trim().split(/\s+/);
  const width = rows[0].length;
  const pixels = Int32Array.from(
    rows.join(''),
    (letter) => extra[letter] ?? (letter === '.' ? CLEAR : LETTERS.indexOf(letter)),
  );
  if (rows.some((row) => row.length !== width)) throw new Error(`The rows of this sprite differ in length: ${picture}`);
  return { width, height: rows.length, pixels };
}
