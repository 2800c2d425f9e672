import { leftOver } from '../document';

/** A copied line as it stood in its level, and the comment at its end with the blanks before it. */
export interface Origin {
  source: string;
  comment: string;
}

/** Takes some lines out. Their comments stay. */
export function withoutLines(lines: string[], comments: Map<number, string>): string[] {
  return lines.flatMap((line, index) => (comments.has(index) ? leftOver(comments.get(index)!) : [line]));
}

/**
 * What was cut has left its comments behind. It brings them along when it is pasted, and they must not be there twice.
 * `before` are the lines before the paste: what is still among them was only copied.
 */
export function withoutLeftOvers(lines: string[], pasted: Origin[], before: string[]): string[] {
  const kept = [...lines];
  for (const { source, comment } of pasted) {
    const at = comment.trim() && !before.includes(source) ? kept.indexOf(leftOver(comment)[0]) : -1;
    if (at >= 0) kept.splice(at, 1);
  }
  return kept;
}
