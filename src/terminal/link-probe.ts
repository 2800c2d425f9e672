import { SILENCE_MS, type Output } from './output';

/** Bytes that change nothing on the screen. A slow link takes longer than SLOW_MS over them. */
const FILLER = '\x1b[m'.repeat(1000);
const SLOW_MS = 50;
/** The first frame waits this long for the verdict, and is small if there is none yet. */
const HOLD_MS = 70;
/** One slow answer may have been the machine's fault. */
const TRIES = 2;

/** Times the link before large frames are sent, by the gap between two answers with filler in between. */
export class LinkProbe {
  /** `unsure` and `slow` both mean small frames. */
  verdict: 'waiting' | 'unsure' | 'slow' | 'quick' = 'waiting';
  private readonly timers: NodeJS.Timeout[];
  private isCancelled = false;

  constructor(
    private readonly output: Output,
    private readonly changed: () => void,
    tries = TRIES,
  ) {
    this.timers = [
      setTimeout(() => this.decide('unsure'), HOLD_MS),
      // One that never answers is taken to be quick.
      setTimeout(() => !output.answers && this.decide('quick'), SILENCE_MS),
    ];
    this.measure(tries);
  }

  /** It writes no more, and its verdict stays as it is. */
  cancel(): void {
    this.isCancelled = true;
    this.timers.forEach(clearTimeout);
  }

  private measure(triesLeft: number): void {
    let startedAt = 0;
    this.output.ask('', () => (startedAt = Date.now()));
    this.output.ask(FILLER, () => {
      if (this.isCancelled) return;
      if (Date.now() - startedAt < SLOW_MS) this.decide('quick');
      else if (triesLeft > 1) this.measure(triesLeft - 1);
      else this.decide('slow');
    });
  }

  private decide(verdict: LinkProbe['verdict']): void {
    this.verdict = verdict;
    if (verdict !== 'unsure') this.timers.forEach(clearTimeout);
    this.changed();
  }
}
