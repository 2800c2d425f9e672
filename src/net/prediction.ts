import type { Action } from '../engine/actions';
import { Run } from '../engine/run';
import { MOST_TICKS_AHEAD, type Act, type Frame } from './protocol';
import { SoundLedger } from './sound-ledger';

/** A guest's two runs: the one that the host has confirmed, and a guess at what follows, with the guest's own actions. */
export class Prediction {
  readonly sounds = new SoundLedger();
  private guess: Run;
  /** Our actions that the host has not dealt with yet. */
  private pending: Act[] = [];
  private actionsSent = 0;
  /** The host has decided otherwise. The guess is made anew when it is next needed, once for many frames. */
  private isWrong = false;

  constructor(readonly agreed: Run) {
    agreed.takeSounds();
    this.guess = this.copyOfAgreed();
  }

  get shown(): Run {
    if (this.isWrong) this.rollBack();
    return this.guess;
  }

  /** Returns the message for the host, unless the run takes no such action now. */
  act(action: Action): Act | undefined {
    const { shown } = this;
    if (!shown.act(action)) return undefined;
    this.sounds.predicted(shown.takeSounds(), shown.ticks);
    this.pending.push({ type: 'act', number: ++this.actionsSent, tick: shown.ticks, action: shown.log.at(-1)!.action });
    return this.pending.at(-1);
  }

  step(): void {
    const { shown } = this;
    if (shown.ticks - this.agreed.ticks >= MOST_TICKS_AHEAD) return;
    shown.step();
    this.sounds.predicted(shown.takeSounds(), shown.ticks);
  }

  /** Returns false if the frame does not fit the run. */
  confirm(frame: Frame): boolean {
    const { agreed } = this;
    if (frame.tick > agreed.ticks + MOST_TICKS_AHEAD) return false;
    for (const { tick, action } of frame.log)
      if (tick > frame.tick || !this.agreeUpTo(tick) || !agreed.act(action)) return false;
    if (!this.agreeUpTo(frame.tick)) return false;
    this.sounds.confirmed(agreed.takeSounds(), agreed.ticks);
    const settled = this.pending.filter(({ number }) => number <= frame.taken);
    this.pending = this.pending.slice(settled.length);
    this.isWrong ||= !this.wasForeseen(frame, settled);
    return true;
  }

  private agreeUpTo(ticks: number): boolean {
    while (this.agreed.ticks < ticks && !this.agreed.isOver) this.agreed.step();
    return this.agreed.ticks === ticks;
  }

  private wasForeseen({ tick, log }: Frame, settled: Act[]): boolean {
    const foreseen = settled.map(({ tick, action }) => ({ tick, action }));
    const isOverdue = this.pending[0]?.tick < tick;
    const isBehind = this.guess.ticks < tick || this.agreed.isOver;
    return !isOverdue && !isBehind && JSON.stringify(foreseen) === JSON.stringify(log);
  }

  /** Goes back to what is agreed, and plays forward to where the guess was. */
  private rollBack(): void {
    const run = this.copyOfAgreed();
    const playUpTo = (ticks: number): void => {
      while (run.ticks < ticks && !run.isOver) run.step();
    };
    for (const { tick, action } of this.pending) {
      playUpTo(tick);
      run.act(action);
    }
    playUpTo(this.guess.ticks);
    this.sounds.rewind();
    this.sounds.predicted(run.takeSounds(), run.ticks);
    this.guess = run;
    this.isWrong = false;
  }

  private copyOfAgreed(): Run {
    const { game, setup, state, ticks, log } = this.agreed;
    const copy = new Run(game, setup, structuredClone(state), ticks);
    // A view may show the latest action.
    copy.log.push(...log.slice(-1));
    return copy;
  }
}
