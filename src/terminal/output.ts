import { writeSync } from 'node:fs';

const STATUS_QUESTION = Buffer.from('\x1b[5n');

/** A question goes out after this many bytes, and frames are skipped while more than the window is unconfirmed. */
const BYTES_PER_QUESTION = 1024;
export const WINDOW_BYTES = 4096;
/** A terminal that is only busy has room again at once. For one that stays full, each wait is twice as long, up to this. */
const LONGEST_RETRY_MS = 16;
/** After this long an answer counts as lost, so that the picture cannot freeze for good. */
const PATIENCE_MS = 3000;
/** A terminal that has not answered its first question by then never will. */
export const SILENCE_MS = 1000;
const DRAIN_LIMIT_MS = 1500,
  DRAIN_POLL_MS = 1;
/** A picture that is on its way gets the time that it needs on the slowest link that is sent any. */
const DRAIN_BYTES_PER_MS = 60,
  LONGEST_DRAIN_MS = 8000;

/** Returns how many of the bytes the terminal has taken. */
function writeSome(bytes: Buffer): number {
  if (process.platform !== 'win32') return writeSync(1, bytes);
  // Windows' console would read plain bytes in its code page. The stream hands it Unicode.
  process.stdout.write(bytes);
  return bytes.length;
}

/**
 * Writes to the terminal without ever waiting for it, and knows when it is behind: from a full kernel buffer, or,
 * since ssh buffers far more than that, from status questions that it has not answered yet.
 */
export class Output {
  /** Whether the terminal has ever answered. Pacing relies on answers only then. */
  answers = false;
  /** The quickest answer so far, in ms. Slower ones have waited for a frame or for us. */
  shortestRoundTrip?: number;
  private backlog: Buffer = Buffer.alloc(0);
  private unasked = 0;
  private isCutShort = false;
  private questions: { bytes: number; askedAt: number; then?(): void }[] = [];
  private retry?: NodeJS.Timeout;
  private retryMs = 1;
  private patience?: NodeJS.Timeout;

  constructor(
    private readonly onCaughtUp: () => void,
    private readonly onGone: () => void,
  ) {}

  get behind(): boolean {
    return this.backlog.length > 0 || (this.answers && this.unconfirmed > WINDOW_BYTES);
  }

  /** It is behind by no more than the latest thing written, all of which is on its way. */
  get isJustBehind(): boolean {
    return !this.backlog.length && this.unconfirmed - (this.questions.at(-1)?.bytes ?? 0) <= WINDOW_BYTES;
  }

  private get unconfirmed(): number {
    return this.questions.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  private get mayAnswer(): boolean {
    return this.answers || Date.now() - this.questions[0].askedAt < SILENCE_MS;
  }

  /** `ask` forces a status question after the text. */
  write(text: string | Buffer, ask = false): void {
    const parts = [this.backlog, typeof text === 'string' ? Buffer.from(text) : text];
    this.unasked += parts[1].length;
    if (ask || (this.answers && this.unasked >= BYTES_PER_QUESTION)) {
      parts.push(STATUS_QUESTION);
      this.questions.push({ bytes: this.unasked, askedAt: Date.now() });
      this.unasked = 0;
    }
    this.backlog = Buffer.concat(parts);
    this.flush();
    if (this.answers && this.behind)
      this.patience ??= setTimeout(() => this.answered(this.questions.length), PATIENCE_MS);
  }

  /** Writes the text, and calls back when the terminal has taken it in. `weight` is what it gives the terminal to do besides, in bytes. */
  ask(text: string | Buffer, then: () => void, weight = 0): void {
    this.unasked += weight;
    this.write(text, true);
    this.questions.at(-1)!.then = then;
  }

  /** Drops what has not left yet, which may cut a sequence short. Returns whether there was any. */
  dropBacklog(): boolean {
    const { backlog } = this;
    for (let at = backlog.indexOf(STATUS_QUESTION); at >= 0; at = backlog.indexOf(STATUS_QUESTION, at + 1))
      this.questions.pop();
    this.backlog = Buffer.alloc(0);
    this.isCutShort = backlog.length > 0;
    return this.isCutShort;
  }

  /** Writes a last text, and calls back when the terminal has it and owes us no answer, or has had its time. */
  drain(text: string, then: () => void): void {
    // A terminal that is left inside a sequence would swallow the shell's prompt, which is worth the longest wait.
    const needed = this.isCutShort ? Infinity : DRAIN_LIMIT_MS + this.unconfirmed / DRAIN_BYTES_PER_MS;
    const deadline = Date.now() + Math.min(LONGEST_DRAIN_MS, needed);
    const check = (): void => {
      const isBusy = this.backlog.length > 0 || (this.questions.length > 0 && this.mayAnswer);
      if (isBusy && Date.now() < deadline) setTimeout(check, DRAIN_POLL_MS);
      else then();
    };
    this.write(text, this.mayAnswer);
    setImmediate(check);
  }

  answered(count = 1): void {
    this.answers = true;
    const [oldest] = this.questions.splice(0, count);
    if (oldest) this.shortestRoundTrip = Math.min(this.shortestRoundTrip ?? Infinity, Date.now() - oldest.askedAt);
    oldest?.then?.();
    clearTimeout(this.patience);
    this.patience = undefined;
    if (!this.behind) this.onCaughtUp();
    else this.patience = setTimeout(() => this.answered(this.questions.length), PATIENCE_MS);
  }

  /** Node makes writes to a terminal block, and offers no public way to undo that. */
  setBlocking(blocking: boolean): void {
    (process.stdout as unknown as { _handle: { setBlocking(blocking: boolean): void } })._handle.setBlocking(blocking);
  }

  /** Writes what it can of the backlog now. Returns whether that was all. */
  private flush(): boolean {
    try {
      while (this.backlog.length) {
        this.backlog = this.backlog.subarray(writeSome(this.backlog));
        this.retryMs = 1;
        this.isCutShort = false;
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') {
        this.backlog = Buffer.alloc(0);
        this.onGone();
        return true;
      }
      this.retry ??= setTimeout(() => {
        this.retry = undefined;
        this.retryMs = Math.min(LONGEST_RETRY_MS, 2 * this.retryMs);
        if (this.flush() && !this.behind) this.onCaughtUp();
      }, this.retryMs);
    }
    return this.backlog.length === 0;
  }
}
