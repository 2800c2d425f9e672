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

/** The line end that a text uses, for lines that are added to it. */
export function lineEndOf(text: string, otherwise = '\r\n'): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? otherwise;
}

/** A piece of text as whole lines, with this line end. */
export function asLines(text: string, lineEnd: string): string {
  const lines = splitLines(text);
  return [...lines, ...(lines.at(-1) ? [''] : [])].join(lineEnd);
}
