import type { InputEvent, KeyEvent } from '../core/input';

/** In ms. A system repeats a key faster than this, and a finger does not. That of macOS takes up to 90 by default. */
const REPEAT_GAP_MS = process.platform === 'darwin' ? 100 : 70;
/** The repeats of a key that is known to be held may come this far apart. */
const HELD_GAP_MS = 1.5 * REPEAT_GAP_MS;
/** Presses closer together than this were pasted, or have piled up on the way. Their gap says nothing. */
const BURST_GAP_MS = 5;
/** Systems wait from 250 to 660 ms before the first repeat. */
const USUAL_DELAY = { least: 200, most: 720 };
/** How far a first repeat may be from the delay that has been measured. */
const DELAY_TOLERANCE_MS = 60;
/** So many quick presses running are a held key, whatever has come before them, and show the system's delay. */
const SURE_GAPS = 3;

interface Span {
  least: number;
  most: number;
}

/** The latest press of the latest key. */
interface Stroke {
  name: string;
  at: number;
  /** `doubtful` is either a repeat that has come after a wait, or a finger's second press. */
  verdict: 'press' | 'doubtful' | 'repeat';
  /** The quick gaps that have led up to it. */
  quickGaps: number;
  /** The gap before those, if that may have been the system's delay. */
  delay?: number;
}

function isWithin({ least, most }: Span, ms: number): boolean {
  return ms >= least && ms <= most;
}

/**
 * Marks repeats where the terminal reports them as presses. A held key comes once, again after a long delay, and then
 * quickly. Its first repeat looks like a second press until the next one follows, so a key that must not repeat is
 * kept back for that long.
 */
export class RepeatMarker {
  private last?: Stroke;
  private delay = USUAL_DELAY;
  private keptBack?: KeyEvent;

  constructor(
    private readonly deliver: (events: InputEvent[]) => void,
    private readonly mayRepeat: (key: KeyEvent) => boolean,
  ) {}

  /** `at` is when the events arrived, in ms. */
  take(events: InputEvent[], at: number): void {
    const marked = events.flatMap((event) => this.mark(event, at));
    if (marked.length) this.deliver(marked);
  }

  /** Drops a key that is being kept back. */
  forget(): void {
    this.letGo();
    this.last = undefined;
  }

  private mark(event: InputEvent, at: number): InputEvent[] {
    if (event.type !== 'key' || event.phase !== 'press') return [...this.letGo(), event];
    this.last = this.judge(event.name, at);
    const earlier = this.letGo();
    const { verdict, quickGaps, delay } = this.last;
    if (quickGaps === SURE_GAPS && delay)
      this.delay = { least: delay - DELAY_TOLERANCE_MS, most: delay + DELAY_TOLERANCE_MS };
    if (verdict === 'repeat') return [...earlier, event].map((key) => ({ ...key, phase: 'repeat' }));
    const isLikelyRepeat = verdict === 'doubtful' && (!delay || isWithin(this.delay, delay));
    if (!isLikelyRepeat || this.mayRepeat(event)) return [...earlier, event];
    this.keepBack(event);
    return earlier;
  }

  private judge(name: string, at: number): Stroke {
    const { last } = this;
    if (last?.name !== name) return { name, at, verdict: 'press', quickGaps: 0 };
    const gap = at - last.at;
    const wasHeld = last.verdict === 'repeat';
    if (this.keptBack || gap <= (wasHeld ? HELD_GAP_MS : REPEAT_GAP_MS)) {
      const quickGaps = last.quickGaps + Number(gap >= BURST_GAP_MS);
      const isRepeat = last.verdict !== 'press' || quickGaps >= SURE_GAPS;
      return { ...last, at, verdict: isRepeat ? 'repeat' : 'press', quickGaps };
    }
    // A slow link or a busy machine may tear a hole into the repeats.
    if (wasHeld) return { name, at, verdict: gap <= USUAL_DELAY.most ? 'doubtful' : 'press', quickGaps: 0 };
    const isDoubtful = isWithin(USUAL_DELAY, gap) || isWithin(this.delay, gap);
    return { name, at, verdict: isDoubtful ? 'doubtful' : 'press', quickGaps: 0, delay: gap };
  }

  private keepBack(key: KeyEvent): void {
    this.keptBack = key;
    const giveUp = (): void => {
      if (this.keptBack === key) this.deliver(this.letGo());
    };
    // On a busy machine the next repeat may be waiting, and Node reads input between timers and immediates.
    setTimeout(() => setImmediate(giveUp), REPEAT_GAP_MS);
  }

  private letGo(): KeyEvent[] {
    const { keptBack } = this;
    this.keptBack = undefined;
    return keptBack ? [keptBack] : [];
  }
}
