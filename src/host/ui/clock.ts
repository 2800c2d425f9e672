import { clamp } from '../../core/numbers';
import type { ActionSource, Run } from '../../engine/run';

/** A run that a clock moves on. */
export interface Clocked {
  /** A seek or a rollback puts another object in its place. */
  readonly shown: Run;
  /** False while no time passes. */
  readonly canStep: boolean;
  /** A guest takes more or fewer ticks than are due, to keep its distance from the host. */
  ticksFor?(due: number): number;
  /** Takes one tick, ahead of which the keyboard is asked. Returns false, without a tick, if a bot needs more time. */
  step(keyboard?: ActionSource): boolean;
}

/** After a longer gap than this the game carries on where it was, and does not race to catch up. */
const STALL_MS = 250;
/** A bot's thinking, or ticks that are slow, make way for the keyboard after this long. */
const SLICE_MS = 40;
const LONGEST_SLEEP_MS = 170;
export const FRAME_MS = 1000 / 30;
/** Timers may fire this much too early, which would cost a frame in which nothing has moved. */
const SLACK_MS = 1;

/** Turns real time into a run's ticks, so that a game's speed does not depend on its frame rate. */
export class Clock {
  /** 1 is the game's own speed. */
  speed = 1;
  private nextTick?: number;
  private advancedAt = 0;

  constructor(
    private readonly source: Clocked,
    private readonly now: () => number,
    private readonly frameMs: () => number = () => FRAME_MS,
  ) {}

  /** How much of the time from the latest tick to the next had passed at the latest `advance`, from 0 to 1. */
  get sinceTick(): number {
    return this.nextTick === undefined ? 1 : clamp(1 - (this.nextTick - this.advancedAt) / this.tickMs, 0, 1);
  }

  /** Takes the ticks that are due. Returns when the next frame is, or nothing if no time passes. */
  advance(now: number, keyboard?: ActionSource): number | undefined {
    const { source } = this;
    this.advancedAt = now;
    let left = source.canStep ? this.ticksDue(now) : 0;
    while (left > 0 && source.canStep && this.now() < now + SLICE_MS) {
      if (source.step(keyboard)) left--;
    }
    if (!source.canStep) return void this.stop();
    return left ? now : this.nextFrame(now) + SLACK_MS;
  }

  /** The time until the next `advance` does not count. */
  stop(): void {
    this.nextTick = undefined;
  }

  /** How much later the next frame may come, if nothing changes for so many ticks. It stays short of a stall. */
  sleepFor(ticks: number): number {
    return clamp((ticks - this.ticksPerFrame) * this.tickMs, 0, LONGEST_SLEEP_MS);
  }

  /** Each frame has the same number of ticks, or each tick the same number of frames, so that motion is even. */
  private nextFrame(now: number): number {
    const { tickMs } = this;
    const framesPerTick = this.frameMs() < FRAME_MS ? Math.max(1, Math.round(tickMs / this.frameMs())) : 1;
    const gap = tickMs / framesPerTick;
    const framesAhead = clamp(Math.ceil((this.nextTick! - now) / gap) - 1, 0, framesPerTick - 1);
    return this.nextTick! + (this.ticksPerFrame - 1) * tickMs - framesAhead * gap;
  }

  private ticksDue(now: number): number {
    const { tickMs } = this;
    if (this.nextTick === undefined || now - this.nextTick > STALL_MS) this.nextTick = now + tickMs;
    const due = Math.max(0, Math.floor((now - this.nextTick) / tickMs) + 1);
    this.nextTick += due * tickMs;
    return this.source.ticksFor?.(due) ?? due;
  }

  private get tickMs(): number {
    return 1000 / this.source.shown.game.ticksPerSecond / this.speed;
  }

  private get ticksPerFrame(): number {
    return Math.max(1, Math.round(this.frameMs() / this.tickMs));
  }
}
