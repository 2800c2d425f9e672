import { parseMessage, type InboundLimits } from './protocol';

/** A stream of bytes to a peer. A TCP socket is one, and the tests have their own. */
export interface Wire {
  /** Where the peer is. */
  readonly address: string;
  /** The bytes that were written, and that the peer has not taken yet. */
  readonly backlog: number;
  /** `closed` gets the system's code for what went wrong, if it has one. */
  listen(listener: { data(bytes: Buffer): void; closed(code?: string): void }): void;
  write(text: string): void;
  setPaused(isPaused: boolean): void;
  close(): void;
}

export interface LinkListener<Message> {
  message(message: Message): void;
  /** A line was too long, or no message of the protocol. It has been skipped. */
  rubbish(): void;
  closed(code?: string): void;
}

const NEWLINE = 10;
/** A peer may send this many seconds' worth of messages at once, as it does after a stall. */
const BURST_SECONDS = 2;
/** Beyond the largest message that we have sent. A peer that is further behind does not read. */
const MOST_BACKLOG = 256 * 1024;
const SMALL_PART_BYTES = 1024;

/** Messages over a wire, as lines of JSON. A peer that sends too fast is not read from until its rate is met again. */
export class Link<In, Out> {
  listener?: LinkListener<In>;
  /** When the last message came, and when the last byte did. */
  messageAt: number;
  bytesAt: number;
  private isOpen = true;
  private unread: Buffer = Buffer.alloc(0);
  private lineParts: Buffer[] = [];
  private lineLength = 0;
  private isSkipping = false;
  private allowance: number;
  private refilledAt: number;
  private largestSent = 0;

  constructor(
    readonly wire: Wire,
    private readonly limits: InboundLimits<In>,
    private readonly now: () => number,
  ) {
    this.messageAt = this.bytesAt = this.refilledAt = now();
    this.allowance = BURST_SECONDS * limits.messagesPerSecond;
    wire.listen({ data: (bytes) => this.receive(bytes), closed: (code) => this.lose(code) });
  }

  send(message: Out): void {
    if (!this.isOpen) return;
    const line = `${JSON.stringify(message)}\n`;
    this.largestSent = Math.max(this.largestSent, line.length);
    this.wire.write(line);
  }

  /** To be called a few times a second. */
  poll(): void {
    if (this.wire.backlog > MOST_BACKLOG + this.largestSent) this.lose();
    else if (this.unread.length) this.read();
  }

  /** The listener hears nothing more. */
  close(): void {
    if (this.isOpen) this.wire.close();
    this.isOpen = false;
  }

  private lose(code?: string): void {
    if (!this.isOpen) return;
    this.close();
    this.listener?.closed(code);
  }

  private receive(bytes: Buffer): void {
    if (!this.isOpen) return;
    this.bytesAt = this.now();
    this.unread = this.unread.length ? Buffer.concat([this.unread, bytes]) : bytes;
    this.read();
  }

  private read(): void {
    this.refill();
    while (this.isOpen && this.unread.length && this.allowance >= 1) {
      const end = this.unread.indexOf(NEWLINE);
      this.addToLine(end < 0 ? this.unread : this.unread.subarray(0, end));
      this.unread = this.unread.subarray(end < 0 ? this.unread.length : end + 1);
      if (end >= 0 && this.isOpen) this.endLine();
    }
    if (this.isOpen) this.wire.setPaused(this.unread.length > 0);
  }

  private refill(): void {
    const { messagesPerSecond } = this.limits;
    const seconds = (this.now() - this.refilledAt) / 1000;
    this.allowance = Math.min(BURST_SECONDS * messagesPerSecond, this.allowance + seconds * messagesPerSecond);
    this.refilledAt = this.now();
  }

  /** Bytes count against the rate too, so that a line without an end is no cheaper than many lines. */
  private addToLine(part: Buffer): void {
    this.allowance -= part.length / this.limits.bytesPerMessage;
    this.lineLength += part.length;
    if (this.isSkipping) return;
    this.keepPart(part);
    if (this.lineLength <= this.limits.mostBytes) return;
    this.isSkipping = true;
    this.lineParts = [];
    this.listener?.rubbish();
  }

  /** Small parts are joined, since each takes a hundred bytes besides its own. */
  private keepPart(part: Buffer): void {
    const { lineParts } = this;
    const isLastSmall = (lineParts.at(-1)?.length ?? Infinity) < SMALL_PART_BYTES;
    lineParts.push(isLastSmall ? Buffer.concat([lineParts.pop()!, part]) : part);
  }

  private endLine(): void {
    const { isSkipping, lineParts } = this;
    this.allowance--;
    this.lineParts = [];
    this.lineLength = 0;
    this.isSkipping = false;
    if (isSkipping) return;
    const message = parseMessage(this.limits, Buffer.concat(lineParts));
    if (!message) return this.listener?.rubbish();
    this.messageAt = this.now();
    this.listener?.message(message);
  }
}
