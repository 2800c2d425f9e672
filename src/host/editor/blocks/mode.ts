import type { Rect } from '../../../core/geometry';
import type { MouseEvent } from '../../../core/input';
import type { Axis, Clip, Grid, Pasted } from '../../../games/editing-grid';
import type { BarItem } from '../../ui/screen';

export const SELECT_KEYS = ['f3', 'k'];
export const PASTE_KEYS = ['i', 'insert', 'ctrl+v'];
export const MIRROR_KEYS = new Map<string, Axis>([
  ['h', 'x'],
  ['v', 'y'],
]);
export const CURSOR_KEYS = ['left', 'right', 'up', 'down', 'pageup', 'pagedown', 'home', 'end'];

/** A step of the work with an area. While one lasts, it has the keys and the mouse. */
export interface Mode {
  readonly area: Rect;
  /** What the level would be, if this were accepted. */
  readonly result?: Pasted;
  hint(): string;
  bar(): BarItem[];
  key(name: string): void;
  mouse(event: MouseEvent): void;
}

/** What the modes work on. */
export interface Bench {
  readonly grid: Grid;
  /** As it stands, without any preview. */
  readonly text: string;
  clipboard?: Clip;
  /** Hands a key to the editor, which moves its cursor or its view. */
  steer(name: string): void;
  /** Returns whether the level has taken it. */
  commit(result: Pasted): boolean;
  say(message: string): void;
  /** Without a mode, the editor has the keys again. */
  enter(mode?: Mode): void;
}
