import { BLACK, type Colour } from '../colour';
import { Bitmap } from './bitmap';
import { outlined } from './drawing';

const SIGNS = '0123456789+-x!$?';
const ROWS = `
  ### .#. ### ### #.# ### ### ### ### ### ... ... ... .#. .## ###
  #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. ... #.# .#. ##. ..#
  #.# .#. ### .## ### ### ### .#. ### ### ### ### .#. .#. ### .##
  #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# .#. ... #.# ... .## ...
  ### ### ### ### ..# ### ### .#. ### ### ... ... ... .#. ##. .#.`
  .trim()
  .split('\n')
  .map((row) => row.trim().split(' '));
const ADVANCE = 4;

/** A number within a picture, such as points that rise from a hit, with a dark outline. Words stay in the frame's cells. */
export function digits(text: string, colour: Colour, scale = 1): Bitmap {
  const plain = new Bitmap(scale * (ADVANCE * text.length - 1), scale * ROWS.length);
  ROWS.forEach((row, y) => {
    const marks = [...text].map((sign) => row[SIGNS.indexOf(sign)] ?? '...').join('.');
    for (let x = 0; x < marks.length; x++) if (marks[x] === '#') plain.rect(scale * x, scale * y, scale, scale, colour);
  });
  return outlined(plain, BLACK);
}
