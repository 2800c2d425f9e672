import type { Point, Size } from '../core/geometry';
import type { Action } from '../engine/actions';
import type { Setup } from '../engine/game';
import type { ColourMode } from '../video/adapters';
import { STANDARD_SIZE, type Frame } from '../video/frame';

const LARGE_SIZE: Size = { width: 160, height: 43 };

export function isLarge({ width, height }: Size): boolean {
  return width >= LARGE_SIZE.width && height >= LARGE_SIZE.height;
}

/** For a view with finer pictures where the window has room for twice the size. */
export function standardOrLarge(window: Size): Size {
  return isLarge(window) ? LARGE_SIZE : STANDARD_SIZE;
}

/** What a view needs to know of the world outside its game. */
export interface ViewContext<Level = unknown> {
  setup: Setup<Level>;
  /** What the game's loader has made of the level, if it has one. */
  loaded?: unknown;
  colours: ColourMode;
  /** Labels of the keys that are bound to an action now. */
  keysFor(name: string, seat?: number): string[];
  /** The top score of the list that this game counts for. */
  best?: number;
  bestIn?(list: string): number | undefined;
}

/** Draws a state and never changes it. The frame's last line belongs to the host's key bar. */
export interface View<State, Level = unknown> {
  /** The frame that it wants in this window. Without it, 80 by 24. */
  size?(window: Size): Size;
  /** A line that is free for the scrolling banner. Without it, the banner shares the key bar. */
  bannerLine?: number;
  draw(state: State, frame: Frame, context: ViewContext<Level>): void;
  /** What a click on this cell does. */
  actionAt?(state: State, cell: Point): Action | undefined;
}
