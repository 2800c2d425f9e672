import type { KeyEvent } from '../../core/input';
import { fullLabel, type Control } from '../../engine/controls';
import { GAMES } from '../../games/registry';
import { keyLabel } from '../../text/key-names';
import { named, t } from '../../text/language';
import { drawCard } from '../../video/card';
import type { Frame } from '../../video/frame';
import { Bindings, isReserved } from '../input/bindings';
import type { App } from '../ui/app';
import { ask } from '../ui/dialogs';
import { barItem } from '../ui/key-bar';
import { Menu, wholeDesktop, type MenuItem } from '../ui/menu';
import type { BarItem, Screen } from '../ui/screen';

class KeyPrompt implements Screen {
  readonly overlay = true;
  readonly takesModifiers = true;
  private refusal = '';

  constructor(
    private readonly app: App,
    private readonly label: string,
    private readonly accept: (key: string) => void,
  ) {}

  bar(): BarItem[] {
    return [barItem('escape', t('Cancel'))];
  }

  draw(frame: Frame): void {
    drawCard(frame, { title: this.label, lines: ['', this.refusal || t('Press its new key'), ''] });
  }

  knowsKey(): boolean {
    return true;
  }

  key({ name, phase }: KeyEvent): void {
    if (phase === 'repeat') return;
    this.refusal = t('{key} is kept for all games. Press another.', { key: keyLabel(name) });
    if (name === 'escape' || !isReserved(name)) this.app.close(this);
    if (!isReserved(name)) this.accept(name);
  }
}

function rebind(app: App, bindings: Bindings, control: Control, kept: string[]): void {
  app.push(
    new KeyPrompt(app, fullLabel(control), (key) => {
      const [rival] = bindings.rivals(control, [key]);
      const bind = (): void => bindings.bind(control, [...kept, key]);
      if (rival)
        ask(
          app,
          {
            title: t('Conflict'),
            text: t('{key} is the key for "{action}".', { key: keyLabel(key), action: fullLabel(rival) }),
            width: 56,
          },
          [{ label: t('Leave it') }, { label: t('Use it for "{action}"', { action: fullLabel(control) }), run: bind }],
        );
      else bind();
    }),
  );
}

function showKeySet(app: App, title: string, bindings: Bindings): void {
  const itemFor = (control: Control): MenuItem => {
    const [rival] = bindings.rivals(control, control.keys);
    const keys = control.keys.map(keyLabel).join(' ') || t('NO KEY');
    return {
      label: fullLabel(control),
      detail: rival ? `${keys}  ${t('CONFLICT: {action}', { action: fullLabel(rival) })}` : keys,
      run: () => rebind(app, bindings, control, []),
    };
  };
  const addKey = (): void => {
    const control = bindings.keySet.controls[menu.selected];
    if (control) rebind(app, bindings, control, control.keys);
  };
  const menu: Menu = new Menu(app, {
    title,
    width: 66,
    backdrop: wholeDesktop,
    items: () => [
      ...bindings.keySet.controls.map(itemFor),
      { label: t('Reset all of these'), run: () => bindings.reset() },
    ],
    shortcuts: [{ keys: ['+', 'insert'], text: t('Add a key'), run: addKey }],
  });
  app.push(menu);
}

export function showKeysMenu(app: App): void {
  const items = GAMES.flatMap((entry) =>
    entry.load().keySets.map((keySet, _, all): MenuItem => {
      const label = all.length > 1 ? `${entry.title}, ${named(keySet.name)}` : entry.title;
      return { label, run: () => showKeySet(app, label, new Bindings(app.settings, entry.id, keySet)) };
    }),
  );
  app.push(new Menu(app, { title: t('Keys'), width: 44, items: () => items, backdrop: wholeDesktop }));
}
