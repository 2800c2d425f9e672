/** A token of a script, and its offset in the file. */
export interface Word {
  text: string;
  at: number;
}

const WORD =
  /\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)|(["]|#[^\r\n/]*|\w+|(?:\*\*|<<|>>|[-+*/%&|^<>=!])=|\*\*|<<|>>|\+\+|--|&&|\|\||[^\s\x1a])/g;

/** Accepts anything, because most of a Script.c is game code that is never called. A string comes out as its quote. */
export function* wordsOf(text: string, from = 0): Generator<Word, undefined> {
  const pattern = new RegExp(WORD);
  pattern.lastIndex = from;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (match[1]) yield { text: match[1], at: match.index };
    if (match[1] !== '"') continue;
    while (!'"\r\n'.includes(text[pattern.lastIndex] ?? '"'))
      pattern.lastIndex += text[pattern.lastIndex] === '\\' ? 2 : 1;
    pattern.lastIndex++;
  }
}

export function isName(text: string): boolean {
  return /^[a-z_]/i.test(text);
}
