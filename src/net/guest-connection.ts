import type { Action } from '../engine/actions';
import type { Run } from '../engine/run';
import type { LinkToGuest } from './acceptor';
import { MOST_TICKS_AHEAD, type Act } from './protocol';

const MOST_WAITING = 256;
/** No game has as many things to point at. A replay lists each different action, and may hold only so many. */
const MOST_TARGETS = 2000;
/** While nobody acts, a guest can guess what happens, and gets a frame only this often. */
const QUIET_TICKS = 4;

/** The host's side of one guest's link: the actions that wait for their tick, and how much of the run the guest knows. */
export class GuestConnection {
  isPaused = false;
  /** It has opened the run that it was sent. */
  isReady = false;
  private waiting: Act[] = [];
  /** The number of its latest action that has been dealt with. */
  private taken = 0;
  private sent = { ticks: 0, actions: 0, taken: 0 };

  constructor(readonly link: LinkToGuest) {}

  /** `replay` holds the run as it is now. */
  start(round: number, run: Run, replay: Buffer): void {
    this.isReady = false;
    this.waiting = [];
    this.taken = 0;
    this.sent = { ticks: run.ticks, actions: run.log.length, taken: 0 };
    this.link.send({ type: 'start', round, replay: replay.toString('base64') });
  }

  receive(act: Act, run: Run): void {
    if (this.isReady && this.waiting.length < MOST_WAITING)
      this.waiting.push({ ...act, tick: Math.min(act.tick, run.ticks + MOST_TICKS_AHEAD) });
  }

  /** An action that has come late is due at once. One for another seat, or for a target that cannot exist, is passed over. */
  takeDue(ticks: number, seat: number): Action[] {
    const due: Action[] = [];
    while (this.waiting[0]?.tick <= ticks) {
      const { number, action } = this.waiting.shift()!;
      this.taken = number;
      const { seat: claimed, target } = (action ?? {}) as Action;
      const isBeyondTargets = typeof target === 'number' && target >= MOST_TARGETS;
      if (claimed === seat && !isBeyondTargets) due.push(action as Action);
    }
    return due;
  }

  /** Tells the guest what has happened since the last frame, with a hash once a second and at the end. */
  sendFrame(run: Run, hashOf: (run: Run) => string, isLast = false): void {
    const { sent, taken } = this;
    const { ticks, log, game, isOver } = run;
    const hasActions = sent.actions < log.length || sent.taken !== taken;
    if (!hasActions && ticks - sent.ticks < (isOver || isLast ? 1 : QUIET_TICKS)) return;
    const isNewSecond = Math.floor(ticks / game.ticksPerSecond) > Math.floor(sent.ticks / game.ticksPerSecond);
    const hash = isNewSecond || isOver ? hashOf(run) : undefined;
    this.link.send({ type: 'frame', tick: ticks, log: log.slice(sent.actions), taken, hash });
    this.sent = { ticks, actions: log.length, taken };
  }
}
