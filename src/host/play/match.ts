import type { Action } from '../../engine/actions';
import type { KeySet } from '../../engine/controls';
import type { Card } from '../../video/card';
import type { Outcome } from '../outcome/outcome';
import type { PauseEntry } from '../run/pause';
import type { RunSource } from '../run/run-source';
import type { Session } from '../session/session';
import type { BarItem } from '../ui/screen';

/** Why a network game stands still for somebody else, and what can be done about it. */
export interface HoldUp {
  card: Card;
  remedy?: { key: string; text: string; run(): void };
}

/** A run that a person plays, on this machine alone or over a network. */
export interface Match extends RunSource {
  readonly session: Session;
  readonly outcome: Outcome;
  /** What to say as it begins. */
  readonly greeting?: string;
  /** Esc goes straight back to the screen of this name. */
  readonly backTo?: string;
  readonly holdUp?: HoldUp;
  keySet(): KeySet;
  act(action: Action): void;
  /** After time has passed. */
  follow(): void;
  setPaused?(isPaused: boolean): void;
  /** For the key bar, how the run compares with the best. */
  lead?(): BarItem | undefined;
  /** Its own entries on the pause screen. */
  pauseEntries(): PauseEntry[];
  /** The card at the end compares the run with the lists, so nothing enters them before this. */
  endShown?(): void;
  /** A player at this machine has entered a name. */
  named(player: string, name: string): void;
  /** Starts the next run, after this one has been closed. */
  again(): void;
  close(): void;
}
