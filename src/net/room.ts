import type { Action } from '../engine/actions';
import type { ActionSource, Run } from '../engine/run';
import type { Sound } from '../engine/sounds';
import type { Member, Version } from './protocol';

/** Why a player is no longer in a room, or never got in. */
export type Parting =
  | { reason: 'code' | 'full' | 'left' | 'mismatch' | 'replaced' | 'rubbish' | 'protocol' }
  | { reason: 'version'; ours: Version; theirs: Version }
  | { reason: 'unreachable'; code?: string }
  | { reason: 'unplayable'; fault: string };

export interface RoomListener {
  /** Who is there has changed, or the run has ended. */
  changed(): void;
  /** There is a new run. */
  started(): void;
  parted(parting: Parting): void;
}

/** Those who play together, and their run, as one of them sees it. It is the same to a screen for the host and a guest. */
export interface Room {
  readonly seat: number;
  /** By seat. */
  readonly members: Member[];
  /** What the host has decided. Scores and replays are made from it. */
  readonly agreed?: Run;
  /** What is on the screen, which for a guest is a little ahead of that. */
  readonly shown?: Run;
  /** A guest is not while it waits for the host to answer. */
  readonly isConnected: boolean;
  /** False once the bot has had a seat. */
  readonly isRanked: boolean;
  /** Somebody has paused, or is not there. */
  readonly isWaiting: boolean;
  /** For our own seat, whichever seat the action names. */
  act(action: Action): void;
  /** Lets time pass. The keyboard is asked before each tick. */
  advance(ticks: number, keyboard: ActionSource): void;
  takeSounds(): Sound[];
  setPaused(isPaused: boolean): void;
  rename(name: string): void;
  /** Asks for a rematch. */
  again(): void;
  /** To be called a few times a second. */
  poll(): void;
  leave(): void;
}

export function seatsOf({ game, setup }: Run): number {
  return game.seats?.(setup.choices) ?? 1;
}

export function isHoldingUp({ presence }: Member): boolean {
  return presence !== 'here' && presence !== 'bot';
}
