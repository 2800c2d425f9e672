import type { Point, Rect, Size } from '../core/geometry';

/** Left and right change places along x, and top and bottom along y. */
export type Axis = 'x' | 'y';

/** What was in an area of a level. Only its game knows what the contents are. */
export interface Clip<Contents = unknown> extends Size {
  contents: Contents;
}

/** A level's new text, perhaps with a word on what was left out, or why there is none. */
export type Pasted = { text: string; note?: string } | { problem: string };

/** An editor's level as a grid of places, which count rightwards and downwards from 0. */
export interface Grid<Contents = unknown> {
  readonly cursor: Point;
  /** All the places that there are. */
  readonly size: Size;
  /** The places that "select all" takes. */
  readonly extent: Rect;
  /** The cells of the latest frame that show the level. */
  readonly window: Rect;
  /** Besides the arrows and the keys around them, these move its cursor. They then work during a selection too. */
  readonly moreCursorKeys?: string[];
  /** Brings the place into view. It is given places outside of the grid too. */
  moveTo(place: Point): void;
  /** Lifts the pen, and leaves what is being carried where it is. */
  letGo(): void;
  /** The place under a cell of the latest frame. */
  placeAt(cell: Point): Point;
  /** Where an area lies in the latest frame, in dots from its corner. */
  dotsOf(area: Rect): Rect;
  /** The same, for a level that may be wrapped into several bands. */
  piecesOf?(area: Rect): Rect[];
  /** A size in words, for a game whose authors do not count in places. */
  describeSize?(size: Size): string;
  /** Shows the layer that the clip will be pasted into. */
  turnTo?(clip: Clip<Contents>): void;

  // These change nothing. They work on the text that they are given, which need not be the one on show.

  /** Nothing means that the area is empty. */
  copy(text: string, area: Rect): Contents | undefined;
  erase(text: string, area: Rect): string;
  /** The clip lies inside the grid. */
  paste(text: string, clip: Clip<Contents>, corner: Point): Pasted;
  /** Several copies at once, where pasting one after the other would be slow. */
  pasteAll?(text: string, clip: Clip<Contents>, corners: Point[]): Pasted;
  mirrored(clip: Clip<Contents>, axis: Axis): Contents;
}

/** A place where the bot has come to grief. */
export interface Spot {
  place: Point;
  /** What has happened, as a sentence. */
  text: string;
  /** Whatever else it takes to see it, such as going to its moment. */
  reveal?(): void;
  /** Whether it belongs to a layer that is not on show. */
  isHidden?(): boolean;
}
