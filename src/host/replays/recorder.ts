import { join } from 'node:path';
import type { PaceStep } from '../../engine/pace';
import type { Run } from '../../engine/run';
import { quietly, shownCause, writeAtomically } from '../../storage/files';
import { ReplayLibrary, newReplayName } from '../../storage/replay-library';
import type { Summary } from '../../storage/replay-schema';
import { dateOf } from '../../storage/score-lists';
import { UnfinishedRuns } from '../../storage/unfinished';
import { t } from '../../text/language';
import { Recording, recordTo } from '../../work/replays/recording';
import type { Session } from '../play/session';

/** A kill costs at most this long, and the time that a write takes. */
const CHECKPOINT_MS = 3000;

export interface RecorderOptions {
  /** Why the run counts for no list, if so. */
  unranked(): string | undefined;
  /** The run's results, each with its player's name and the date of its entry. */
  results(): Summary['results'];
  /** Whether the run may be gone on with. A test-play may not. */
  canContinue: boolean;
  pace?: PaceStep[];
}

/** Keeps a person's run: every few seconds while it goes on, and as a replay at its end. Nothing here throws. */
export class Recorder {
  readonly recording: Recording;
  private readonly unfinished: UnfinishedRuns;
  private path?: string;
  private timer?: NodeJS.Timeout;
  private hasFailed = false;
  /** Once it is left, another Diskette may take the run up, so it must not be left again. */
  private wasLeft = false;

  constructor(
    private readonly session: Session,
    private readonly run: Run,
    private readonly options: RecorderOptions,
  ) {
    const { app, entry } = session;
    const date = dateOf(Date.now());
    this.recording = new Recording(entry, run, date, options.pace);
    this.unfinished = new UnfinishedRuns(app.options.replaysFolder);
  }

  /** After time has passed in the run. The writing comes from a timer of its own, so that no key waits for it. */
  note(): void {
    this.recording.pace.note(this.run);
    if (this.run.isOver) this.drop();
    else if (this.options.canContinue) this.timer ??= setTimeout(() => this.checkpoint(), CHECKPOINT_MS).unref();
  }

  /** The run cannot be gone on with. */
  drop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.unfinished.dropRunning(this.session.entry.id);
  }

  /** Writes the replay, and with `isLeft` also the run to go on with. Returns what the player should be told. */
  save(isLeft = false): string[] {
    const { entry, app, scores } = this.session;
    const canContinue = isLeft && this.options.canContinue && !this.run.isOver && !this.wasLeft;
    if (!this.run.ticks && !this.run.log.length) return [];
    clearTimeout(this.timer);
    if (!canContinue) this.drop();
    const notices = this.saveAsked();
    try {
      const bytes = this.bytes();
      if (canContinue) this.unfinished.leave(entry.id, bytes);
      this.wasLeft ||= canContinue;
      this.path ??= join(app.options.replaysFolder, newReplayName(entry.id, this.recording.date));
      writeAtomically(this.path, bytes);
      new ReplayLibrary(app.options.replaysFolder).tidy(entry.id, scores.read().lists);
    } catch (error) {
      if (!this.hasFailed)
        notices.push(
          t('The replay could not be saved in {replaysFolder}: {cause}.', {
            replaysFolder: app.options.replaysFolder,
            cause: shownCause(error),
          }),
        );
      this.hasFailed = true;
    }
    return notices;
  }

  /** For `--record`, which holds however the run ends. */
  saveAsked(): string[] {
    const { record } = this.session.launch;
    return record && this.run.ticks + this.run.log.length ? recordTo(record, () => this.bytes()) : [];
  }

  private bytes(): Buffer {
    this.recording.pace.note(this.run);
    return this.recording.bytes({ results: this.options.results(), unranked: this.options.unranked() });
  }

  private checkpoint(): void {
    this.timer = undefined;
    if (!this.run.isOver) quietly(() => this.unfinished.writeRunning(this.session.entry.id, this.bytes()));
  }
}
