import type { Action } from '../engine/actions';
import type { ActionSource, Run } from '../engine/run';
import type { Sound } from '../engine/sounds';
import type { Member, Version } from './protocol';

/** Why a player is no longer in a room, or never got in. */
export type Disconnect =
  | { reason: 'code' | 'full' | 'left' | 'mismatch' | 'replaced' | 'rubbish' | 'protocol' }
  | { reason: 'version'; ours: Version; theirs: Version }
  | { reason: 'unreachable'; code?: string }
  | { reason: 'unplayable'; fault: string };

export interface RoomListener {
  /** Who is there has changed, or the run has ended. */
  changed(): void;
  /** There is a new run. */
  started(): void;
  disconnected(disconnect: Disconnect): void;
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
  /** False while a guest waits for the host's answer. */
  readonly isConnected: boolean;
  /** False once the bot has had a seat. */
  readonly isRanked: boolean;
  /** Somebody has paused, or is not there. */
  readonly isWaiting: boolean;
  /** False while no time passes. */
  readonly canStep: boolean;
  /** For our own seat, whichever seat the action names. */
  act(action: Action): void;
  /** How many ticks to take in place of those that the clock has made due. */
  ticksFor(due: number): number;
  /** Takes one tick, ahead of which the keyboard is asked. Returns false, without a tick, if a bot needs more time. */
  step(keyboard: ActionSource): boolean;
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
