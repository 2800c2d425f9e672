/** A picture is late if the terminal takes longer over it than this. */
const LATE_MS = 100;
/** It has fallen behind when late pictures in a row have taken this long. One alone may be a hiccup. */
const PATIENCE_MS = 1000;
const FEWEST_LATE = 2;

/** Notices a terminal that gets too few pictures a second to play by. */
export class PictureMeter {
  private sentAt?: number;
  private lateCount = 0;
  private lateMs = 0;

  get hasFallenBehind(): boolean {
    return this.lateCount >= FEWEST_LATE && this.lateMs >= PATIENCE_MS;
  }

  sent(now: number): void {
    this.sentAt ??= now;
  }

  caughtUp(now: number): void {
    if (this.sentAt === undefined || this.hasFallenBehind) return;
    const took = now - this.sentAt;
    this.sentAt = undefined;
    this.lateCount = took > LATE_MS ? this.lateCount + 1 : 0;
    this.lateMs = took > LATE_MS ? this.lateMs + took : 0;
  }
}
