import type { KeyEvent } from '../core/input';
import { BY_CODE, characterKey, namedKey } from './keys';

export const SHIFT = 1;
const ALT = 2,
  CTRL = 4,
  CAPS_LOCK = 64;

/** Left and right count as the same key. */
const MODIFIER_KEYS: Record<number, string> = { 57441: 'shift', 57447: 'shift', 57442: 'ctrl', 57448: 'ctrl' };

const KEYPAD_START = 57399;
const KEYPAD = '0 1 2 3 4 5 6 7 8 9 . / * - + enter = , left right up down pageup pagedown home end insert delete 5';
const KEYPAD_NAMES = KEYPAD.split(' ');
/** The middle of the numeric pad without NumLock, which has sequences of its own. */
export const KEYPAD_MIDDLE = 57427;
/** Shift and NumLock change the code of a key on the pad. These are the second meanings of its digits. */
const DIGIT_UNDER: Record<string, string> = {
  insert: '0',
  end: '1',
  down: '2',
  pagedown: '3',
  left: '4',
  right: '6',
  home: '7',
  up: '8',
  pageup: '9',
  delete: '.',
};

/** The fields of a `CSI u` sequence. All keys are Unicode code points. */
export interface KittyReport {
  code: number;
  shifted?: number;
  /** The key of a US keyboard in this place. */
  base?: number;
  modifiers: number;
  phase: KeyEvent['phase'];
  typed: number[];
}

function isUsable({ code, shifted = 0, base = 0, typed }: KittyReport): boolean {
  const isSpecial = code >= 0xe000 && code <= 0xf8ff && !KEYPAD_NAMES[code - KEYPAD_START] && !MODIFIER_KEYS[code];
  return !isSpecial && [code, shifted, base, ...typed].every((point) => point <= 0x10ffff);
}

/** The same for a key's press and release, whatever the modifiers and the layout are by then. */
function physicalKey({ code, base }: KittyReport): string {
  const onPad = KEYPAD_NAMES[code - KEYPAD_START];
  return onPad ? `pad ${DIGIT_UNDER[onPad] ?? onPad}` : String(base || code);
}

function textOf({ code, shifted, modifiers, typed }: KittyReport): string {
  const isShifted = Boolean(modifiers & SHIFT);
  const text = typed[0] ? String.fromCodePoint(...typed) : String.fromCodePoint((isShifted && shifted) || code);
  const capital = text.toUpperCase();
  // kitty leaves Caps Lock out of letters such as ö. The capital of ß would be two letters.
  return modifiers & CAPS_LOCK && !isShifted && capital.length === text.length ? capital : text;
}

function keyWithoutCtrl(report: KittyReport): KeyEvent {
  const { code, base, modifiers } = report;
  const onPad = KEYPAD_NAMES[code - KEYPAD_START];
  if (onPad) return onPad.length === 1 ? characterKey(onPad) : namedKey(onPad);
  if (BY_CODE[code] === 'tab' && modifiers & SHIFT) return namedKey('shift+tab');
  if (BY_CODE[code]) return characterKey(String.fromCharCode(code));
  const key = characterKey(textOf(report));
  // With Shift as a game's key, a comma must stay a comma.
  const place = String.fromCodePoint(base || code);
  return base || (modifiers & SHIFT && place !== key.name) ? { ...key, place } : key;
}

function keyOf(report: KittyReport): KeyEvent {
  if (MODIFIER_KEYS[report.code]) return namedKey(MODIFIER_KEYS[report.code]);
  const key = keyWithoutCtrl(report);
  // Ctrl with Alt is how some systems report AltGr, which types.
  if (!(report.modifiers & CTRL) || report.modifiers & ALT) return key;
  // On a Cyrillic layout Ctrl+C arrives as Ctrl+С.
  return namedKey(`ctrl+${report.code > 127 && key.place ? key.place : key.name}`);
}

/** Reads keys of the kitty keyboard protocol. A key keeps the name of its press until it is released. */
export class KittyKeys {
  private readonly held = new Map<string, KeyEvent>();

  read(report: KittyReport): KeyEvent[] {
    if (!isUsable(report)) return [];
    const { phase } = report;
    const physical = physicalKey(report);
    const earlier = this.held.get(physical);
    if (phase === 'release') this.held.delete(physical);
    if (phase !== 'press') return [{ ...(earlier ?? keyOf(report)), phase }];
    const key = keyOf(report);
    this.held.set(physical, key);
    const hasChangedMeaning = earlier && earlier.name !== key.name;
    return hasChangedMeaning ? [{ ...earlier, phase: 'release' }, key] : [key];
  }
}
