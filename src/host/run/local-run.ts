import type { Progress } from '../../core/progress';
import type { Action } from '../../engine/actions';
import type { ActionSource, Run } from '../../engine/run';
import type { Sound } from '../../engine/sounds';
import { t } from '../../text/language';
import type { Cancel } from '../../work/background';
import type { Session } from '../session/session';
import type { RunSource } from './run-source';

/** A run on this machine, whose levels are loaded in the background. */
export class LocalRun implements RunSource {
  loading?: Progress;
  private cancelLoading?: Cancel;

  constructor(
    readonly session: Session,
    readonly shown: Run,
    private readonly bots: ActionSource[],
  ) {
    this.loadIfWaiting();
  }

  get canStep(): boolean {
    return !this.shown.isOver && !this.loading;
  }

  act(action: Action): void {
    this.shown.act(action);
    this.loadIfWaiting();
  }

  step(keyboard?: ActionSource): boolean {
    const hasTicked = this.shown.step(keyboard ? [...this.bots, keyboard] : this.bots);
    this.loadIfWaiting();
    return hasTicked;
  }

  takeSounds(): Sound[] {
    return this.shown.takeSounds();
  }

  close(): void {
    this.cancelLoading?.();
  }

  private loadIfWaiting(): void {
    const { levelToLoad: level, setup } = this.shown;
    if (!level || this.loading) return;
    const { app, entry } = this.session;
    // The other levels stay behind, since all input is copied to the worker.
    const { rules, seed, choices, daily } = setup;
    const input = { game: entry.id, level, setup: { rules, seed, choices, daily } };
    this.loading = { step: t('Loading') };
    this.cancelLoading = app.startTask('loadLevel', input, {
      progress: (progress) => (this.loading = progress),
      failed: () => (this.loading = { step: t('This level cannot be loaded. Press Esc.') }),
      done: (loaded) => {
        this.loading = undefined;
        this.shown.supply(loaded);
      },
    });
  }
}
