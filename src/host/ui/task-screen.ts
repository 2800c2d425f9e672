import type { Progress } from '../../core/progress';
import { t } from '../../text/language';
import type { InputOf, ResultOf, TaskName } from '../../work/tasks';
import type { App } from './app';
import { barItem } from './key-bar';
import { drawProgress } from './progress';
import type { Screen } from './screen';

/** Shows how a task in the background gets on, and lets Esc end it. */
export function showTask<Name extends TaskName>(
  app: App,
  title: string,
  name: Name,
  input: InputOf<Name>,
  then: (result: ResultOf<Name>) => void,
): void {
  let latest: Progress = { step: t('Starting') };
  const screen: Screen = {
    overlay: true,
    bar: () => [barItem('escape', t('Cancel'))],
    draw: (frame) => drawProgress(frame, title, latest),
    key: (event) => event.name === 'escape' && app.close(screen),
    closed: app.startTask(name, input, {
      progress: (progress) => (latest = progress),
      failed: () => app.close(screen),
      done(result) {
        app.close(screen);
        then(result);
      },
    }),
  };
  app.push(screen);
}
