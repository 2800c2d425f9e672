import type { InputEvent } from '../core/input';
import type { Size } from '../core/numbers';
import type { Adapter, ColourDepth } from './adapters';
import type { Frame } from './frame';

export interface DisplayListener {
  /** Mouse positions count from the frame's corner. */
  input(events: InputEvent[]): void;
  /** The window changed, or a frame that was skipped can be shown now. */
  repaint(): void;
  /** The program was stopped and has been brought back. */
  resumed(): void;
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
  open(listener: DisplayListener): void;
  show(frame: Frame, adapter: Adapter): void;
  bell(): void;
  /** Gives the terminal back and ends the program. */
  exit(code: number): void;
}
