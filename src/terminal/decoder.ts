import type { InputEvent, KeyEvent, MouseEvent } from '../core/input';

/** The terminal's answers to our questions. */
export interface Reply {
  type: 'reply';
  to: 'kitty' | 'status';
}
export type Decoded = InputEvent | Reply;

const BY_LETTER: Record<string, string> = {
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
const BY_NUMBER: Record<number, string> = {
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
  57427: '5',
};
const BY_CODE: Record<number, string> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  32: 'space',
  127: 'backspace',
};
const KITTY_KEYPAD_START = 57399;
const KITTY_KEYPAD =
  '0 1 2 3 4 5 6 7 8 9 . / * - + enter = , left right up down pageup pagedown home end insert delete 5'.split(' ');
const PHASES = ['press', 'repeat', 'release'] as const;
const SHIFT = 1,
  ALT = 2,
  CTRL = 4;

const SEQUENCE = /^\x1b(?:\[\[([A-E])|\[([0-?]*)[ -/]*([@-Z\\-~])|O\d?([@-~]))/;
const UNFINISHED = /^\x1b(?:\[\[?|\[[0-?]*[ -/]*|O\d?)?$/;

/** Turns what a terminal sends into events, however it is cut into chunks. */
export class Decoder {
  private pending = '';
  /** A release carries no text, so it takes the name that its press had. */
  private readonly pressedAs = new Map<number, string>();

  /** What is left over: a lone Esc, or the start of a sequence. */
  get unfinished(): string {
    return this.pending;
  }

  feed(chunk: string): Decoded[] {
    const events: Decoded[] = [];
    this.pending += chunk;
    while (this.pending && !UNFINISHED.test(this.pending)) {
      const match = SEQUENCE.exec(this.pending);
      const taken =
        match?.[0] ?? (this.pending.startsWith('\r\n') ? '\r\n' : String.fromCodePoint(this.pending.codePointAt(0)!));
      this.pending = this.pending.slice(taken.length);
      const event = match ? this.sequence(match) : character(taken);
      if (event) events.push(event);
    }
    return events;
  }

  /** Call this when nothing has followed an unfinished sequence for a while. */
  giveUp(): Decoded[] {
    const wasEscape = this.pending === '\x1b';
    this.pending = '';
    return wasEscape ? [key('escape')] : [];
  }

  private sequence([, consoleKey, parameters, final, shifted]: RegExpExecArray): Decoded | undefined {
    if (consoleKey) return key(`f${consoleKey.charCodeAt(0) - 64}`);
    if (shifted) return applicationKey(shifted);
    if (parameters.startsWith('<')) return mouse(parameters, final);
    if (parameters.startsWith('?')) return final === 'u' ? { type: 'reply', to: 'kitty' } : undefined;
    if (final === 'n') return { type: 'reply', to: 'status' };
    if (final === 'O') return { type: 'blur' };
    const [codes, [modifiers, phase] = [], typed = []] = parameters
      .split(';')
      .map((field) => field.split(':').map(Number));
    const when = PHASES[(phase || 1) - 1] ?? 'press';
    if (final === 'u') return this.kittyKey(codes, (modifiers || 1) - 1, when, typed);
    const name = final === '~' ? BY_NUMBER[codes[0]] : BY_LETTER[final];
    return name ? key(name, undefined, when) : undefined;
  }

  private kittyKey(
    [code, shifted, base]: number[],
    modifiers: number,
    phase: KeyEvent['phase'],
    typed: number[],
  ): KeyEvent | undefined {
    const keypad = KITTY_KEYPAD[code - KITTY_KEYPAD_START];
    const isModifierOrMedia = !keypad && code >= 0xe000 && code <= 0xf8ff;
    const isGarbled = [code, shifted ?? 0, base ?? 0, ...typed].some((point) => !(point <= 0x10ffff));
    if (isModifierOrMedia || isGarbled) return undefined;
    if (phase === 'release' && this.pressedAs.has(code)) return key(this.pressedAs.get(code)!, undefined, phase);
    const glyph = typed[0]
      ? String.fromCodePoint(...typed)
      : String.fromCodePoint((modifiers & SHIFT && shifted) || code);
    let name = keypad ?? BY_CODE[code] ?? glyph.toLowerCase();
    let text = name === 'space' ? ' ' : keypad?.length === 1 ? keypad : keypad || BY_CODE[code] ? undefined : glyph;
    if (name === 'tab' && modifiers & SHIFT) name = 'shift+tab';
    // On a Cyrillic layout Ctrl+C arrives as Ctrl+С, with the Latin key as its base.
    if (modifiers & CTRL && !(modifiers & ALT))
      [name, text] = [`ctrl+${code > 127 && base ? String.fromCodePoint(base) : name}`, undefined];
    this.pressedAs.set(code, name);
    return key(name, text, phase);
  }
}

function key(name: string, text?: string, phase: KeyEvent['phase'] = 'press'): KeyEvent {
  return { type: 'key', name, text, phase };
}

function character(glyph: string): KeyEvent {
  const code = glyph.charCodeAt(0);
  if (BY_CODE[code]) return key(BY_CODE[code], code === 32 ? ' ' : undefined);
  if (code < 32) return key(`ctrl+${String.fromCharCode(code + 64).toLowerCase()}`);
  return key(glyph.toLowerCase(), glyph);
}

/** In application mode the numeric pad sends letters: p to y for its digits, and M for Enter. */
function applicationKey(letter: string): KeyEvent | undefined {
  if (letter >= 'j' && letter <= 'y') return character(String.fromCharCode(letter.charCodeAt(0) - 64));
  const name = letter === 'M' ? 'enter' : BY_LETTER[letter];
  return name ? key(name) : undefined;
}

function mouse(parameters: string, final: string): MouseEvent | undefined {
  const [code, column, line] = parameters.slice(1).split(';').map(Number);
  const button = (['left', 'middle', 'right'] as const)[code & 3];
  if (!button || !(column > 0 && line > 0)) return undefined;
  const wheel = code & 1 ? 'wheel-down' : 'wheel-up';
  const kind = code & 64 ? wheel : final === 'm' ? 'up' : code & 32 ? 'drag' : 'down';
  return { type: 'mouse', kind, button, x: column - 1, y: line - 1 };
}
