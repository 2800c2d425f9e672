import { clamp } from '../../core/numbers';

/** After a longer gap than this the game carries on where it was, and does not race to catch up. */
const STALL_MS = 250;
const LONGEST_SLEEP_MS = 170;
const FRAME_MS = 1000 / 30;
/** Timers may fire this much too early, which would cost a frame in which nothing has moved. */
const SLACK_MS = 1;

/** Turns real time into fixed steps, so that a game's speed does not depend on its frame rate. */
export class Clock {
  private nextTick?: number;

  constructor(private readonly tickMs: number) {}

  /** The time until `ticksDue` is called again does not count. */
  stop(): void {
    this.nextTick = undefined;
  }

  ticksDue(now: number): number {
    if (this.nextTick === undefined || now - this.nextTick > STALL_MS) this.nextTick = now + this.tickMs;
    const due = Math.max(0, Math.floor((now - this.nextTick) / this.tickMs) + 1);
    this.nextTick += due * this.tickMs;
    return due;
  }

  /** When the next frame is worth drawing. Each has the same number of ticks, so that motion is even. */
  get wake(): number {
    return (this.nextTick ?? 0) + (this.ticksPerFrame - 1) * this.tickMs + SLACK_MS;
  }

  /** What to add to `wake` if nothing changes for so many ticks. It stays short of a stall. */
  sleepFor(ticks: number): number {
    return clamp((ticks - this.ticksPerFrame) * this.tickMs, 0, LONGEST_SLEEP_MS);
  }

  private get ticksPerFrame(): number {
    return Math.max(1, Math.round(FRAME_MS / this.tickMs));
  }
}
