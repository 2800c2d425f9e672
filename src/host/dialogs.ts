import type { App } from './app';
import { Menu, type MenuItem, type MenuOptions } from './menu';
import type { Screen } from './screen';

/** A menu that closes before it does what was chosen. Esc chooses the item at `escapeIndex`. */
export function ask(
  app: App,
  options: Omit<MenuOptions, 'items' | 'escape'>,
  items: MenuItem[],
  escapeIndex = 0,
): Menu {
  const closing = items.map((item) => ({
    ...item,
    run: () => {
      app.close(menu);
      item.run?.();
    },
  }));
  const menu: Menu = new Menu(app, {
    ...options,
    items: () => closing,
    escape: { text: items[escapeIndex].label, run: closing[escapeIndex].run },
  });
  app.push(menu);
  return menu;
}

export function showMessage(app: App, title: string, text: string, then?: () => void): void {
  ask(app, { title, text, width: 72 }, [{ label: 'Go on', run: then }]);
}

/** For Esc. Over a slow link that may be half of an arrow key, so it never ends the program without a question. */
export function goBack(app: App, screen: Screen): void {
  if (!app.isBottom(screen)) return app.close(screen);
  const items = [{ label: 'Quit', run: () => app.exit({ code: 0 }) }, { label: 'Stay' }];
  ask(app, { title: 'Quit Diskette?', width: 30 }, items, 1);
}
