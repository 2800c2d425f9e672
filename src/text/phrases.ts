export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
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

/** A user's word inside a message. */
export function quoted(word: string): string {
  return `"${word.length > 40 ? `${word.slice(0, 38)}..` : word}"`;
}
