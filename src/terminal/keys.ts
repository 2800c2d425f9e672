import type { KeyEvent } from '../core/input';
import { placeOfLetter } from './layouts';

/** Keys whose sequence ends in a letter, as in `ESC [ A`. */
export const BY_LETTER: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  E: '5',
  F: 'end',
  H: 'home',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
  Z: 'shift+tab',
};

/** Keys whose sequence has a number, as in `ESC [ 3 ~`. */
export const BY_NUMBER: Record<number, string> = {
  1: 'home',
  2: 'insert',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
  11: 'f1',
  12: 'f2',
  13: 'f3',
  14: 'f4',
  15: 'f5',
  17: 'f6',
  18: 'f7',
  19: 'f8',
  20: 'f9',
  21: 'f10',
  23: 'f11',
  24: 'f12',
};

/** Keys that arrive as one character, but have a name. */
export const BY_CODE: Record<number, string> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  32: 'space',
  127: 'backspace',
};

export function namedKey(name: string, phase: KeyEvent['phase'] = 'press'): KeyEvent {
  return { type: 'key', name, phase };
}

/** The key that sends this one character. */
export function characterKey(character: string): KeyEvent {
  const code = character.charCodeAt(0);
  if (character === ' ') return { ...namedKey('space'), text: ' ' };
  if (BY_CODE[code]) return namedKey(BY_CODE[code]);
  if (code < 32) return namedKey(`ctrl+${String.fromCharCode(code + 64).toLowerCase()}`);
  const name = character.toLowerCase();
  return { type: 'key', name, phase: 'press', text: character, place: placeOfLetter(name) };
}

/** In application mode the numeric pad sends letters: p to y for its digits, and M for Enter. */
export function applicationKey(letter: string): KeyEvent | undefined {
  if (letter >= 'j' && letter <= 'y') return characterKey(String.fromCharCode(letter.charCodeAt(0) - 64));
  const name = letter === 'M' ? 'enter' : BY_LETTER[letter];
  return name ? namedKey(name) : undefined;
}
