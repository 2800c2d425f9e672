import type { Progress } from '../../core/progress';
import type { ActionSource, Run } from '../../engine/run';
import { t } from '../../text/language';
import type { Cancel } from '../../work/background';
import { Clock } from './clock';
import type { Session } from './session';

/** A bot's thinking, or ticks that are slow, make way for the keyboard after this long. */
const SLICE_MS = 40;

export interface DriverOptions {
  sources: ActionSource[];
  /** 1 is the game's own speed. */
  speed?: number;
  isSilent?: boolean;
}

/** Moves a run on in real time: it steps it when ticks are due, has its levels loaded, and plays its sounds. */
export class Driver {
  /** Set while a level loads. */
  loading?: Progress;
  private clock!: Clock;
  private cancelLoading?: Cancel;

  constructor(
    private readonly session: Session,
    readonly run: Run,
    private readonly options: DriverOptions,
  ) {
    this.setSpeed(options.speed ?? 1);
    if (!options.isSilent) session.app.prepareSoundSoon();
  }

  /** Returns when the next frame is due, or nothing while a level loads. */
  advance(now: number): number | undefined {
    const { run, options } = this;
    const { app } = this.session;
    let due = this.clock.ticksDue(now);
    while (due > 0 && !run.isOver && !run.levelToLoad && app.now() < now + SLICE_MS) {
      if (run.step(options.sources)) due--;
    }
    const sounds = new Set(run.takeSounds());
    if (!options.isSilent) for (const sound of sounds) app.play(sound);
    if (!run.levelToLoad) return due ? now : this.clock.wake;
    this.load(run.levelToLoad);
    return undefined;
  }

  /** How much later than usual the next frame may come, if nothing changes for so many ticks. */
  sleepFor(ticks: number): number {
    return this.clock.sleepFor(ticks);
  }

  setSpeed(speed: number): void {
    this.clock = new Clock(1000 / this.run.game.ticksPerSecond / speed);
  }

  /** The time until the next `advance` does not count. */
  pause(): void {
    this.clock.stop();
  }

  close(): void {
    this.cancelLoading?.();
  }

  private load(level: unknown): void {
    this.pause();
    if (this.loading) return;
    const { app, entry } = this.session;
    const { rules, seed, choices } = this.run.setup;
    const input = { game: entry.id, level, setup: { rules, seed, choices } };
    this.loading = { step: t('Loading') };
    this.cancelLoading = app.startTask('loadLevel', input, {
      progress: (progress) => (this.loading = progress),
      failed: () => (this.loading = { step: t('This level cannot be loaded. Press Esc.') }),
      done: (loaded) => {
        this.loading = undefined;
        this.run.supply(loaded);
      },
    });
  }
}
