import { Decoder, type Decoded } from './decoder';

/** How long the rest of a sequence may take. Esc alone cannot wait long, because it is also a key. */
const SHORTEST_WAIT_MS = 40,
  LONGEST_WAIT_MS = 500;
/** The wait over ssh, until the link has shown that it needs more. */
const REMOTE_WAIT_MS = 150;
/** For this long after a lone Esc, the rest of its sequence may still come. */
const LATE_TAIL_MS = 800;
const TAIL_START = /^(?:[[O]|_Gi=|P[01]\$)/;

/** Decides, by the clock, whether an Esc is a key or the start of a sequence. */
export class InputReader {
  /** Set where the terminal sends the Esc key as a sequence of its own. */
  isEscapeEncoded = false;
  /** In ms. A link that is slow may also be slow in the middle of a sequence. */
  roundTrip = 0;
  private readonly decoder = new Decoder();
  private leastWait: number;
  private timer?: NodeJS.Timeout;
  private loneEscapeAt = -Infinity;

  /** `deliver` is also told when the events arrived, since an Esc has waited. */
  constructor(
    private readonly deliver: (events: Decoded[], at: number) => void,
    isRemote: boolean,
  ) {
    this.leastWait = isRemote ? REMOTE_WAIT_MS : SHORTEST_WAIT_MS;
  }

  private get escapeWait(): number {
    return Math.min(LONGEST_WAIT_MS, Math.max(this.leastWait, this.roundTrip));
  }

  receive(chunk: string): void {
    clearTimeout(this.timer);
    const sinceEscape = Date.now() - this.loneEscapeAt;
    const mayBeTail = sinceEscape < LATE_TAIL_MS && TAIL_START.test(chunk);
    this.loneEscapeAt = -Infinity;
    const events = mayBeTail ? this.decoder.feedLateTail(chunk) : this.decoder.feed(chunk);
    if (mayBeTail && !this.decoder.unfinished) this.leastWait = 1.5 * sinceEscape;
    if (this.decoder.unfinished) this.waitForRest();
    this.deliver(events, Date.now());
  }

  private waitForRest(): void {
    const { unfinished } = this.decoder;
    const since = Date.now();
    const mayBeKey = unfinished !== 'sequence' && !this.isEscapeEncoded;
    const giveUp = (): void => {
      if (unfinished === 'escape') this.loneEscapeAt = since;
      this.deliver(this.decoder.giveUp(), since);
    };
    this.timer = setTimeout(giveUp, mayBeKey ? this.escapeWait : LONGEST_WAIT_MS);
  }
}
