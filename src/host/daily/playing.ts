import { range } from '../../core/numbers';
import type { Control, KeySet } from '../../engine/controls';
import { Run } from '../../engine/run';
import { keyLabel } from '../../text/key-names';
import { translated } from '../../text/language';
import { DAILY_RUN } from '../outcome/played';
import { LocalMatch } from '../play/local-match';
import { PlayScreen } from '../play/play-screen';
import { Session, type Launch } from '../session/session';
import type { App } from '../ui/app';
import { Briefing } from './briefing';
import type { Task } from './day';

const KEYS_PER_LINE = 4;

function linesOf(controls: Control[]): string[] {
  const pairs = controls.map(({ keys, label }) => `${keyLabel(keys[0])} ${translated(label)}`);
  const starts = range(0, Math.ceil(pairs.length / KEYS_PER_LINE) - 1).map((line) => line * KEYS_PER_LINE);
  return starts.map((start) => pairs.slice(start, start + KEYS_PER_LINE).join('   '));
}

/** The main key of each control. Where there are two pieces, each has lines of its own. */
function mainKeys({ controls }: KeySet): string[] {
  const bound = controls.filter(({ keys }) => keys.length);
  const owners = [...new Set(bound.map(({ owner }) => owner))];
  return owners.flatMap((owner) => {
    const lines = linesOf(bound.filter((control) => control.owner === owner));
    return owner ? lines.map((line) => `P${owner}: ${line}`) : lines;
  });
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
