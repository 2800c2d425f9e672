import { range } from '../../core/numbers';
import { fullLabel, type KeySet } from '../../engine/controls';
import { Run } from '../../engine/run';
import { keyLabel } from '../../text/key-names';
import { DAILY_RUN } from '../outcome/played';
import { LocalMatch } from '../play/local-match';
import { PlayScreen } from '../play/play-screen';
import { Session, type Launch } from '../session/session';
import type { App } from '../ui/app';
import { Briefing } from './briefing';
import type { Task } from './day';

const KEY_LINES = 2;
const KEYS_PER_LINE = 4;

function mainKeys({ controls }: KeySet): string[] {
  const bound = controls.filter(({ keys }) => keys.length);
  const pairs = bound.map((control) => `${keyLabel(control.keys[0])} ${fullLabel(control)}`);
  const lines = range(0, KEY_LINES - 1).map((line) => pairs.slice(line * KEYS_PER_LINE, (line + 1) * KEYS_PER_LINE));
  return lines.filter(({ length }) => length).map((line) => line.join('   '));
}

/** The briefing comes only before the first try. */
export function playTask(app: App, task: Task, { record }: Launch = {}): void {
  const { entry, module, setup } = task;
  const session = new Session(app, entry, { choices: setup.choices, skipStartScreen: true, record });
  const start = (): PlayScreen => {
    const screen = new PlayScreen(
      new LocalMatch(session, new Run(module.game, setup), { again: start, unranked: DAILY_RUN }),
    );
    app.stopSound();
    app.push(screen);
    return screen;
  };
  const screen = start();
  const run = {
    showHelp: () => screen.showHelp(),
    leave: () => app.close(screen),
    keys: mainKeys(session.keySetOf(setup)),
  };
  app.push(new Briefing(app, task, run));
}
