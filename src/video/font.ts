import { FONT_SHEETS } from './font-art';

/** For each sheet its letters, and its rows cut up by letter. */
const SHEETS = FONT_SHEETS.map(([letters, sheet]) => ({
  letters,
  rows: sheet.split('\n').map((row) => row.trim().split(' ')),
}));

/** One that the font lacks is a space. */
export function rowsOf(letter: string): string[] {
  const sheet = SHEETS.find(({ letters }) => letters.includes(letter));
  return sheet ? sheet.rows.map((row) => row[sheet.letters.indexOf(letter)]) : rowsOf(' ');
}
