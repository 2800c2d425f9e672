import type { Point, Size } from '../core/numbers';
import type { Adapter } from './adapters';
import { STANDARD_SIZE, type Frame } from './frame';

const LARGE_SIZE: Size = { width: 160, height: 43 };

export function isLarge({ width, height }: Size): boolean {
  return width >= LARGE_SIZE.width && height >= LARGE_SIZE.height;
}

/** For a view with finer pictures where the window has room for twice the size. */
export function standardOrLarge(window: Size): Size {
  return isLarge(window) ? LARGE_SIZE : STANDARD_SIZE;
}

/** What a view needs to know of the world outside its game. */
export interface Look {
  colours: Adapter['colours'];
  /** Labels of the keys that are bound to an action now. */
  keysFor(action: string): string[];
  /** The top score of the list that this game counts for. */
  best?: number;
  bestIn?(list: string): number | undefined;
}

/** Draws a state and never changes it. The frame's last line belongs to the host's key bar. */
export interface View<State> {
  /** The frame that it wants in this window. Without it, 80 by 24. */
  size?(window: Size): Size;
  /** A line that is free for the scrolling banner. Without it, the banner shares the key bar. */
  bannerLine?: number;
  draw(state: State, frame: Frame, look: Look): void;
  /** What a click on this cell does. */
  actionAt?(state: State, cell: Point): string | undefined;
}
