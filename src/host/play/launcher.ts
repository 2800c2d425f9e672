import type { Setup } from '../../engine/game';
import { Playback } from '../../engine/replay';
import { Run } from '../../engine/run';
import { shownCause } from '../../storage/files';
import { UnfinishedRuns, type UnfinishedRun } from '../../storage/unfinished';
import { phrase, t } from '../../text/language';
import { withReplay } from '../replays/watching';
import { showMessage } from '../ui/dialogs';
import { DemoScreen } from './demo';
import { PlayScreen, type PlayOptions } from './play-screen';
import type { Session } from './session';

/** Starts a session's runs, one at a time, and starts them again when watched files change. */
export class Launcher {
  private screen?: PlayScreen | DemoScreen;

  constructor(readonly session: Session) {}

  play(setup = this.session.setup()): void {
    const { app, packList, launch } = this.session;
    if (packList && !packList.playable) {
      // With --watch, the errors are on the screen already.
      if (!launch.watch) showMessage(app, t('These levels have errors'), packList.errors.join('\n'));
      return;
    }
    app.stopSound();
    if (this.screen) app.close(this.screen);
    this.screen = launch.demo ? new DemoScreen(this.session, { next: () => this.play() }) : this.playScreenFor(setup);
    app.push(this.screen);
  }

  /** Takes up the run that was left, paused. It brings its own levels. */
  goOn(left: UnfinishedRun): void {
    const { app, module } = this.session;
    withReplay(app, left.path, ({ timeline, summary, pace }) => {
      try {
        new UnfinishedRuns(app.options.replaysFolder).claim(left);
      } catch (error) {
        return showMessage(
          app,
          t('Go on|#with a run'),
          t('The run cannot be taken up, or another Diskette has done so: {cause}.', { cause: shownCause(error) }),
        );
      }
      const playback = new Playback(module.game, timeline);
      playback.seek(timeline.ticks);
      const screen = this.playScreenFor(playback.takenOver(), { pace, unranked: summary.unranked });
      app.stopSound();
      app.push((this.screen = screen));
      screen.hidden();
    });
  }

  watchLevels(): void {
    const { app, packList } = this.session;
    packList?.watch(app, (changed) => changed && this.reloaded(changed));
  }

  private playScreenFor(start: Setup | Run, earlier: Pick<PlayOptions, 'pace' | 'unranked'> = {}): PlayScreen {
    const { session } = this;
    const setup = start instanceof Run ? start.setup : start;
    const { app, entry, module, launch } = session;
    const packKey = `${entry.id}/${setup.pack}`;
    const isProgress = !launch.watch && !setup.saved && !module.game.startLevels?.(setup.choices);
    const remember = (level: number): void =>
      app.settings.update(({ reached }) => (reached[packKey] = Math.max(level, reached[packKey] ?? 1)));
    return new PlayScreen(session, start, {
      pace: earlier.pace,
      again: () => this.play({ ...setup, seed: session.setup().seed }),
      load: (saved) => this.play(saved),
      unranked: launch.watch ? phrase('Watching files') : earlier.unranked,
      levelReached: isProgress ? remember : undefined,
    });
  }

  /** Restarts the level that is being played or, if another was edited, that one. */
  private reloaded(changed: number[]): void {
    const { session } = this;
    const shown = this.screen && session.app.shows(this.screen) ? this.screen : undefined;
    const current = shown?.run.state.level ?? session.level;
    const hasWaitedForSoundFiles = session.launch.skipStartScreen && !this.screen;
    session.level = changed.includes(current) ? current : (changed[0] ?? current);
    session.keepLevelInRange();
    if (shown || hasWaitedForSoundFiles) this.play();
    const { warning } = session.packList!;
    this.screen?.say(warning ? t('Reloaded. {warning}', { warning }) : t('Reloaded'));
  }
}
