import { t } from '../../text/language';
import type { App } from './app';
import { ask } from './dialogs';
import type { Screen } from './screen';

/** For Esc. Over a slow link that may be half of an arrow key, so it never ends the program without a question. */
export function goBack(app: App, screen: Screen): void {
  if (!app.isBottom(screen)) return app.close(screen);
  const items = [{ label: t('Quit'), run: () => app.exit({ code: 0 }) }, { label: t('Stay') }];
  ask(app, { title: t('Quit Diskette?'), width: 30 }, items, 1);
}
