import type { Size } from '../core/geometry';
import type { InputEvent, KeyEvent } from '../core/input';
import type { Adapter, ColourDepth } from './adapters';
import type { Frame } from './frame';

/** What the user may ask for. */
export const PICTURES = ['auto', 'kitty', 'sixel', 'blocks'] as const;
export type Pictures = (typeof PICTURES)[number];

/** How the program ends. */
export interface Exit {
  code: number;
  /** Ctrl+C, which is the only way out that drops a run. */
  isAbort?: boolean;
  /** For standard error, once the terminal is given back. */
  message?: string;
}

/** What a terminal tells the host. */
export interface DisplayListener {
  /** Mouse positions count from the frame's corner. */
  input(events: InputEvent[]): void;
  /** Whether holding this key is meant to act again and again. If so, it need not be told from a second press. */
  mayRepeat(key: KeyEvent): boolean;
  /** Whether this is Ctrl with another key, where a game has both bound. It then has no meaning of its own. */
  isChord?(key: KeyEvent): boolean;
  /** The window changed, or a frame that was skipped can be shown now. */
  repaint(): void;
  /** The program is about to be stopped, as by Ctrl+Z. */
  suspending(): void;
  /** The program was stopped and has been brought back. */
  resumed(): void;
  /** The terminal has turned out to have other colours or pictures than it seemed to. */
  abilitiesChanged(): void;
  /** A signal has come, or the window was closed. */
  exit(exit: Exit): void;
  crashed(error: unknown): void;
}

/** A terminal, as the host sees it. */
export interface Display {
  readonly size: Size;
  readonly depth: ColourDepth;
  readonly reportsReleases: boolean;
  /** False while the terminal is behind. `repaint` follows when it has caught up. */
  ready(): boolean;
  /** Large pictures would arrive late. */
  readonly isSlow?: boolean;
  /** Takes the user's choice, with `insist` whatever the terminal says. Returns whether frames may have pixels, which `abilitiesChanged` can revise. */
  choosePictures?(pictures: Pictures, insist: boolean): boolean;
  /** The time between two frames that it is best served with, in ms. */
  readonly frameMs?: number;
  open(listener: DisplayListener): void;
  /** It may flatten the frame. */
  show(frame: Frame, adapter: Adapter): void;
  bell(): void;
  /** Asks the terminal to put a text on the clipboard. Not all do, and none says whether it has. */
  copy?(text: string): void;
  /** Gives the terminal to another program, until the promise of `use` is settled. */
  lend?(use: () => Promise<void>): void;
  /** Gives the terminal back, prints the messages and ends the program, a moment later. Only `App.exit` calls this. */
  close(code: number, messages: string[]): void;
}
