import { plainText } from './plain';

/** Columns that a character takes in a terminal: 0, 1 or 2. */
export function glyphWidth(code: number): number {
  const isLatinOrDrawing = code < 0x300 || (code >= 0x2190 && code <= 0x2195) || (code >= 0x2500 && code < 0x25fd);
  const isDosSign =
    (code >= 0x2660 && code <= 0x266b) || (code >= 0x263a && code <= 0x263c) || code === 0x2302 || code === 0x2022;
  if (isLatinOrDrawing || isDosSign) return 1;
  return (require('string-width') as (text: string) => number)(String.fromCodePoint(code));
}

export function textWidth(text: string): number {
  let width = 0;
  for (const glyph of text) width += glyphWidth(glyph.codePointAt(0)!);
  return width;
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - textWidth(text)));
}

export function shortened(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  let kept = '';
  for (const glyph of text) {
    if (textWidth(kept + glyph) > width - 2) break;
    kept += glyph;
  }
  return `${kept}..`;
}

/** Breaks at spaces, and inside words that are longer than a line, such as paths. */
export function wrapped(text: string, width: number): string[] {
  const line = new RegExp(`.{1,${width}}(?: +|$)|.{${width}}`, 'gu');
  return text
    .split('\n')
    .flatMap((paragraph) => (plainText(paragraph).match(line) ?? ['']).map((part) => part.trimEnd()));
}

/** A word that changes keeps its width this way, so that what follows it stands still. */
export function padToWidest(word: string, words: string[]): string {
  return padded(word, Math.max(...words.map(textWidth)));
}
