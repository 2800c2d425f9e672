import type { KeyEvent, MouseEvent } from '../../core/input';
import type { Colour } from '../../video/colour';
import type { Frame } from '../../video/frame';

/** An entry of the key bar. A click on it presses `key`. */
export interface BarItem {
  keys: string;
  text: string;
  key?: string;
  /** Of `keys`, where that is a figure and no key. */
  colour?: Colour;
}

/** One layer of the screen stack. Only the top one gets input and time. */
export interface Screen {
  /** Drawn over the screen beneath it. */
  overlay?: boolean;
  /** The frame is as large as the window, and its last line is the key bar. */
  draw(frame: Frame): void;
  bar(): BarItem[];
  /** So many columns at the right end of the key bar are the screen's own, and stay free of keys. */
  readonly barMargin?: number;
  /** A press, or a repeat of a key that may repeat. */
  key(event: KeyEvent): void;
  /** Whether a held key acts again and again. Without this, `repeatsByDefault` decides. */
  mayRepeat?(name: string): boolean;
  /** A run's keyboard hears of all repeats of its keys, and knows which of them count. */
  isGameKey?(name: string): boolean;
  /** Whether it has a use for a key. Without this, it is taken to know all keys but non-ASCII letters. */
  knowsKey?(name: string): boolean;
  /** It hears of Shift and Ctrl, where the terminal reports them. */
  takesModifiers?: boolean;
  release?(name: string): void;
  mouse?(event: MouseEvent): void;
  /** Moves on to this time, in ms, and returns when to be called again. Nothing means that nothing moves. */
  update?(now: number): number | undefined;
  /** Another screen has come on top. */
  covered?(): void;
  /** The window has lost the focus. */
  blurred?(): void;
  /** The player cannot see the screen: the window is too small, or the program was stopped. */
  hidden?(): void;
  /** The screen has left the stack. */
  closed?(): void;
  /** Ctrl+\ or, with `abort`, Ctrl+C. Returns true if the screen takes care of it; otherwise the program ends. */
  quit?(abort: boolean): boolean;
  /** The program ends now. Stores what would be lost, without asking, and returns what to tell the user. */
  rescue?(isAbort: boolean): string[];
}

/** Keys that confirm, cancel or switch something act once. */
export function repeatsByDefault(name: string): boolean {
  return !/^(enter|escape|space|\?|f\d+|ctrl\+[cs\\])$/.test(name);
}
