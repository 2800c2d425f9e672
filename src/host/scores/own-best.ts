import { ownBest, type StoredRun } from '../../storage/runs/replay-library';
import { listTitle, t } from '../../text/language';
import type { App } from '../ui/app';
import { showMessage } from '../ui/dialogs';
import { Menu, type MenuItem } from '../ui/menu';
import { shownScore } from './shown-score';

/** A player's best runs on one list, which holds only the very best of them. */
export function showOwnBest(app: App, runs: StoredRun[], list: string, name: string): void {
  const items = ownBest(runs, list, name).map(({ run, result }, place): MenuItem => ({
    label: `${place + 1}.`.padStart(3),
    detail: `${shownScore(result.score, result.timed).padStart(11)}   ${run.date.slice(0, 10)}`,
    run: () => app.options.watchReplay(app, run.path),
  }));
  const title = t('The best ten of {name}', { name });
  if (items.length)
    app.push(new Menu(app, { title, text: t('Enter plays a run again.'), width: 46, items: () => items }));
  else showMessage(app, title, t('No run of theirs on "{list}" has been recorded here.', { list: listTitle(list) }));
}
