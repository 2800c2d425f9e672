/** A frame of this many bytes that takes this long to be taken in shows a slow link, if it happens twice running. */
const LARGE_BYTES = 6000,
  LONG_MS = 400,
  TIMES = 2;

/** Notices a terminal that cannot keep up with large pictures. */
export class LinkMeter {
  private sentAt?: number;
  private slowFrames = 0;

  get isSlow(): boolean {
    return this.slowFrames >= TIMES;
  }

  sent(bytes: number, now: number): void {
    if (bytes >= LARGE_BYTES) this.sentAt ??= now;
  }

  caughtUp(now: number): void {
    if (this.sentAt !== undefined && !this.isSlow)
      this.slowFrames = now - this.sentAt > LONG_MS ? this.slowFrames + 1 : 0;
    this.sentAt = undefined;
  }
}
