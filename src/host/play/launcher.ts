import { Run } from '../../engine/run';
import type { UnfinishedRun } from '../../storage/runs/unfinished';
import { cleanName } from '../../storage/score-lists';
import { phrase, t } from '../../text/language';
import { rememberGame, rememberResumedGame } from '../session/last-game';
import type { Session } from '../session/session';
import { showMessage } from '../ui/dialogs';
import { DemoScreen } from './demo';
import { LocalMatch, type LocalOptions } from './local-match';
import { PlayScreen } from './play-screen';
import { takeUp } from './take-up';

/** Starts a session's runs, one at a time, and starts them again when watched files change. */
export class Launcher {
  private screen?: PlayScreen | DemoScreen;

  constructor(readonly session: Session) {}

  play(setup = this.session.setup()): void {
    const { app, module, packList, launch } = this.session;
    if (packList && !packList.playable) {
      // With --watch, the errors are on the screen already.
      if (!launch.watch) showMessage(app, t('These levels have errors'), packList.errors.join('\n'));
      return;
    }
    rememberGame(this.session, setup);
    app.stopSound();
    if (this.screen) app.close(this.screen);
    this.screen = launch.demo
      ? new DemoScreen(this.session, { next: () => this.play() })
      : this.playScreenFor(new Run(module.game, setup));
    app.push(this.screen);
  }

  /** Takes up the run that was left, paused. It brings its own levels. */
  goOn(left: UnfinishedRun): void {
    const { app } = this.session;
    takeUp(this.session, left, (run, options) => {
      const screen = this.playScreenFor(run, options);
      rememberResumedGame(this.session, run.setup);
      app.stopSound();
      app.push((this.screen = screen));
      screen.hidden();
    });
  }

  watchLevels(): void {
    const { app, packList } = this.session;
    packList?.watch(app, (changed) => changed && this.reloaded(changed));
  }

  private playScreenFor(run: Run, resumed: Pick<LocalOptions, 'earlier' | 'unranked'> = {}): PlayScreen {
    const { session } = this;
    const { setup } = run;
    const { app, entry, module, launch } = session;
    const packKey = `${entry.id}/${cleanName(setup.pack)}`;
    const isProgress = !launch.watch && !setup.saved && !module.game.startLevels?.(setup.choices);
    const remember = (level: number): void =>
      app.settings.update(({ reached }) => (reached[packKey] = Math.max(level, reached[packKey] ?? 1)));
    const match = new LocalMatch(session, run, {
      earlier: resumed.earlier,
      again: () => this.play(session.setupAfter(setup)),
      load: (saved) => this.play(saved),
      unranked: launch.watch ? phrase('Watching files') : resumed.unranked,
      levelReached: isProgress ? remember : undefined,
    });
    return new PlayScreen(match);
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
