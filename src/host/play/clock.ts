/** After a longer gap than this the game carries on where it was, and does not race to catch up. */
const STALL_MS = 250;
const FRAME_MS = 1000 / 32;

/** Turns real time into fixed steps, so that a game's speed does not depend on its frame rate. */
export class Clock {
  private nextTick?: number;
  private nextFrame = 0;

  constructor(private readonly tickMs: number) {}

  /** The time until `ticksDue` is called again does not count. */
  stop(): void {
    this.nextTick = undefined;
  }

  ticksDue(now: number): number {
    if (this.nextTick === undefined || now - this.nextTick > STALL_MS) this.nextTick = now + this.tickMs;
    const due = Math.max(0, Math.floor((now - this.nextTick) / this.tickMs) + 1);
    this.nextTick += due * this.tickMs;
    if (due && now >= this.nextFrame) this.nextFrame = Math.max(this.nextFrame + FRAME_MS, now + FRAME_MS / 2);
    return due;
  }

  /** When the next frame is worth drawing. */
  get wake(): number {
    return Math.max(this.nextTick ?? 0, this.nextFrame);
  }
}
