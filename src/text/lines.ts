/** DOS editors end a file with Ctrl+Z, and what follows it is not text. */
export function beforeEndOfFile(text: string): string {
  return text.split('\x1a', 1)[0];
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** The lines of a text, each with the offset where it starts. */
export function* linesOf(text: string): Generator<{ text: string; at: number }> {
  for (const match of text.matchAll(/([^\r\n]*)(?:\r\n|\r|\n|$)/g))
    if (match[0]) yield { text: match[1], at: match.index };
}
