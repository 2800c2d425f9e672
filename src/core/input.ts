import type { Point } from './geometry';

export interface KeyEvent {
  type: 'key';
  /** A character in lower case, or a name such as `left`, `space`, `f1` or `ctrl+c`. */
  name: string;
  /** What the key types, if anything. */
  text?: string;
  /** The key of a US keyboard that lies in its place, where that is known to be another. */
  place?: string;
  /** Set for an arrow, or a key like Home, that comes with Shift. */
  isShifted?: boolean;
  /** Without the kitty protocol there are no releases, and repeats are told from presses by their timing. */
  phase: 'press' | 'repeat' | 'release';
}

export interface MouseEvent extends Point {
  type: 'mouse';
  kind: 'down' | 'drag' | 'up' | 'wheel-up' | 'wheel-down';
  button: 'left' | 'middle' | 'right';
}

/** `blur`: the window lost the focus, so releases of held keys will not arrive. */
export type InputEvent = KeyEvent | MouseEvent | { type: 'blur' };
