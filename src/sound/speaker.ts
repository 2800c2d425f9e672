import type { Sound } from '../engine/sounds';
import { PlayerShell } from './player-shell';
import { findPlayers } from './players';
import { BELL_RANK, TUNES } from './tunes';
import { lengthInMs, squareWave } from './wave';

const SILENCE = '-:10';
/** A player that takes this much longer than its sound has hung, as pw-play does without a device. paplay may take 2 s. */
const PATIENCE_MS = 4000;
const WATCH_STEP_MS = 500;

/** Plays sounds through the first player that can play a silence to its end. The bell comes last. */
export class Speaker {
  private players: string[];
  private shell?: PlayerShell;
  /** The first player has played a silence to its end. */
  private isProven = false;
  /** The latest sound that has come while a player was being tried. */
  private waiting?: Sound;
  private watchdog?: NodeJS.Timeout;
  private busy = { rank: 0, until: 0 };

  constructor(
    private readonly bell: () => void,
    searchPath = process.env.PATH ?? '',
  ) {
    this.players = findPlayers(searchPath);
    if (!this.players.length) return;
    const waves = Object.entries(TUNES).map(([name, { notes }]) => [name, squareWave(notes)]);
    try {
      this.shell = new PlayerShell({ ...Object.fromEntries(waves), silence: squareWave(SILENCE) }, () => this.giveUp());
      this.send('silence', SILENCE);
    } catch {
      this.giveUp();
    }
  }

  play(sound: Sound): void {
    const { rank, notes } = TUNES[sound];
    const now = Date.now();
    if (now < this.busy.until && rank < this.busy.rank) return;
    this.busy = { rank, until: now + lengthInMs(notes) };
    this.waiting = sound;
    this.playWaiting();
  }

  stop(): void {
    this.busy.until = 0;
    this.waiting = undefined;
    if (!this.isProven) return;
    clearTimeout(this.watchdog);
    this.shell!.stop();
  }

  private playWaiting(): void {
    const sound = this.waiting;
    if (!sound || (this.players.length && !this.isProven)) return;
    this.waiting = undefined;
    if (this.isProven) this.send(sound, TUNES[sound].notes);
    else if (TUNES[sound].rank >= BELL_RANK) this.bell();
  }

  private send(name: string, notes: string): void {
    clearTimeout(this.watchdog);
    this.watchOver(lengthInMs(notes) + PATIENCE_MS);
    this.shell!.play(this.players[0], name, (hasWorked) => {
      clearTimeout(this.watchdog);
      if (hasWorked) this.isProven = true;
      else this.failed();
      this.playWaiting();
    });
  }

  /** Counts in steps, so that the time for which the program was stopped is not held against the player. */
  private watchOver(ms: number): void {
    if (ms > 0) this.watchdog = setTimeout(() => this.watchOver(ms - WATCH_STEP_MS), WATCH_STEP_MS).unref();
    else this.failed();
  }

  /** A player that has worked before is only put to the test again. */
  private failed(): void {
    if (!this.isProven) this.players.shift();
    this.isProven = false;
    if (this.players.length) this.send('silence', SILENCE);
    else this.shell!.stop();
  }

  private giveUp(): void {
    clearTimeout(this.watchdog);
    this.players = [];
    this.isProven = false;
  }
}
