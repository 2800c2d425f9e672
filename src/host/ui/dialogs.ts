import { t } from '../../text/language';
import { Menu, type MenuItem, type MenuOptions } from './menu';
import type { ScreenStack } from './screen-stack';

/** A menu that closes before it does what was chosen. Esc chooses the item at `escapeIndex`. */
export function ask(
  app: ScreenStack,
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

export function showMessage(app: ScreenStack, title: string, text: string, then?: () => void): void {
  ask(app, { title, text, width: 72 }, [{ label: t('Go on'), run: then }]);
}
