import type { Point, Rect, Size } from '../core/geometry';
import type { MouseEvent } from '../core/input';
import type { Action } from '../engine/actions';
import type { Setup } from '../engine/game';
import type { PaceStep } from '../engine/pace';
import type { LogEntry } from '../engine/run';
import type { ColourMode } from '../video/look';
import type { Canvas } from '../video/canvas';
import type { Frame } from '../video/frame';
import type { Pane } from '../video/pane';
import type { Bitmap } from '../video/pixels/bitmap';

/** In a network game: the seat of the player at this machine, and everybody's name by seat. */
export interface Roster {
  seat: number;
  names: string[];
}

/** What a view needs to know of the world outside its game's state. */
export interface ViewContext<Level = unknown> {
  setup: Setup<Level>;
  /** What the game's loader has made of the level, if it has one. */
  loaded?: unknown;
  /** The run's ticks so far, which animations go by, and its latest action. */
  ticks: number;
  lastAction?: LogEntry;
  /** How much of the time to the next tick has passed, from 0 to 1, which it is while no time passes. Pixels move by it. */
  sinceTick?: number;
  roster?: Roster;
  /** The host has a box of its own to put into the view's `sideArea`, so no figures go there. */
  needsSideArea?: boolean;
  /** Something lies over the game, and no time passes in it. The game's own cards make way for that. */
  isPaused?: boolean;
  /** A replay stops at this picture. */
  isAtEnd?: boolean;
  /** Labels of the keys that are bound to an action now. It is a new function when they, or the language, change. */
  keysFor(name: string, seat?: number): string[];
  /** The top score of the list that this game counts for. */
  best?: number;
  /** How the best run has got on, or an even pace where only its time is known. */
  paceToBeat?: PaceStep[];
  bestIn?(list: string): number | undefined;
}

/**
 * Draws the states of one run, and never changes them. It may remember what it has drawn, for a camera or an effect.
 * A frame has any size from 80 by 24 on. The view fills all of it but the last line, which is the host's key bar.
 */
export interface View<State, Level = unknown> {
  /** A line that is free for the scrolling banner. Without it, the banner shares the key bar. */
  bannerLine?: number;
  /** Beside the playing field, in the latest picture. */
  sideArea?: Rect;
  /** Where passing words go, if not on the line above the key bar. */
  toastLine?: number;
  draw(state: State, frame: Frame, context: ViewContext<Level>): void;
  /** For how many ticks the latest picture will surely stay as it is, unless the player acts. The host then sleeps. */
  ticksAtRest?(state: State, ticks: number): number;
  /** What a click or a drag on a cell of the latest frame does. */
  actionAt?(state: State, event: MouseEvent): Action | undefined;
}

/** How a run has ended, in the game's own words. */
export interface Ending {
  /** A word or two, for block letters. */
  headline: string;
  /** In place of "You have won!" or "Game over". */
  title?: string;
  /** The run is won, but by somebody else. */
  isDefeat?: boolean;
  story: string;
  tally: [label: string, value: string | number][];
}

/** Paints a scene that stands for a game, on a canvas of any size. It needs the game's art, and none of its rules. */
export type Cover = (canvas: Canvas, colours: ColourMode) => void;

/** The same in characters, on a pane of any size. */
export type TextCover = (pane: Pane) => void;

/** The same in pixels, on a bitmap of any size. */
export type PixelCover = (bitmap: Bitmap) => void;

/** Each is loaded only when it is shown. */
export interface Covers {
  cover(): Cover;
  textCover(): TextCover;
  pixelCover(): PixelCover;
}

/** For how many ticks a tally has been counting up. Where no more ticks will come, it has finished. */
export function tallyAge({ phaseAge }: { phaseAge: number }, { isAtEnd }: Pick<ViewContext, 'isAtEnd'>): number {
  return isAtEnd ? Infinity : phaseAge;
}

/** The first cell below the status line. */
export const BELOW_STATUS: Point = { x: 0, y: 1 };

/** The cells between the status line at the top and the key bar. */
export function areaBelowStatus({ width, height }: Size): Rect {
  return { ...BELOW_STATUS, width, height: height - 2 };
}
