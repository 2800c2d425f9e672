/** Makes a user's text harmless: no control characters, and nothing that reverses the line. */
export function plainText(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]/g, ' ').replace(/[\p{Control}\p{Bidi_Control}]/gu, '');
}

/** JSON that is safe to print: what `plainText` would drop is escaped. */
export function printableJson(value: unknown): string {
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]/gu, escaped);
}

/** Columns that a character takes in a terminal: 0, 1 or 2. */
export function glyphWidth(code: number): number {
  const isLatinOrDrawing = code < 0x300 || (code >= 0x2190 && code <= 0x2195) || (code >= 0x2500 && code < 0x25fd);
  const isDosSign = (code >= 0x2660 && code <= 0x266b) || (code >= 0x263a && code <= 0x263c) || code === 0x2302;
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

/** DOS editors end a file with Ctrl+Z, and what follows it is not text. */
export function beforeEndOfFile(text: string): string {
  return text.split('\x1a', 1)[0];
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** A key that sorts "Level 2" before "Level 10". */
function naturalKey(text: string): string {
  return text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}

export function naturalOrder(first: string, second: string): number {
  const [a, b] = [naturalKey(first), naturalKey(second)];
  return a < b ? -1 : a > b ? 1 : first < second ? -1 : first > second ? 1 : 0;
}

/** Ends a message about an unknown word with the known one that is most like it. */
export function suggestion(word: string, known: string[], mostEdits = Infinity): string {
  const { closest, distance } = require('fastest-levenshtein') as typeof import('fastest-levenshtein');
  const [typed, lowered] = [word.slice(0, 40).toLowerCase(), known.map((each) => each.toLowerCase())];
  const nearest = closest(typed, lowered);
  return known.length && distance(typed, nearest) <= mostEdits
    ? `; the nearest is "${known[lowered.indexOf(nearest)]}"`
    : '';
}
