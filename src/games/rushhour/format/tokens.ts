import type { Findings } from '../../../levels/diagnostics';
import { beforeEndOfFile } from '../../../text/lines';

export interface Token {
  /** Without its quotes. */
  text: string;
  at: number;
  isQuoted: boolean;
}

const CLOSERS = new Map([
  ['/*', '*/'],
  ['"', '"'],
]);

/** The words and strings of a level.txt, up to and with `end`. */
export function* tokensOf(findings: Findings): Generator<Token, undefined> {
  const text = beforeEndOfFile(findings.file.text);
  const opening = /\/\*|"|[^\s,"/]+|\//g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const { 0: word, index: at } = match;
    const closer = CLOSERS.get(word);
    if (!closer) {
      yield { text: word, at, isQuoted: false };
      if (word.toLowerCase() === 'end') return;
      continue;
    }
    const end = text.indexOf(closer, opening.lastIndex);
    if (end < 0) {
      findings.error(at, `this ${word} is never closed with ${closer}`);
      return;
    }
    if (closer === '"') yield { text: text.slice(opening.lastIndex, end), at, isQuoted: true };
    opening.lastIndex = end + closer.length;
  }
}
