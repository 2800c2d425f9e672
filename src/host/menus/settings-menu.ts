import { LANGUAGE_IDS } from '../../storage/language-files';
import { OPTIONS, type OptionName } from '../../storage/settings';
import { named, phrase, t, translated } from '../../text/language';
import type { App } from '../app';
import { stepOption } from '../play/switches';
import { Menu, wholeDesktop, type MenuItem } from '../ui/menu';
import { showKeysMenu } from './keys-menu';

const LABELS: Record<OptionName, [label: string, unit?: string]> = {
  repeatDelay: [phrase('Key repeat starts after'), ' ms'],
  repeatInterval: [phrase('Key repeat comes every'), ' ms'],
  keyReleases: [phrase('Key releases')],
  video: [phrase('Adapter')],
  depth: [phrase('Colours')],
  ascii: [phrase('ASCII only')],
  blink: [phrase('Blinking')],
  banner: [phrase('Banner')],
  sound: [phrase('Sound')],
  music: [phrase('Fanfare, march, title tunes')],
  dropSound: [phrase('Drop sound')],
  language: [phrase('Language')],
  speed: [phrase('Game speed'), '%'],
};

function itemFor(app: App, name: OptionName): MenuItem {
  const [label, unit = ''] = LABELS[name];
  const isFlag = name === 'video' || name === 'language';
  const value = (isFlag && app.options[name]) || app.settings.option(name);
  const isLanguage = name === 'language' && LANGUAGE_IDS.includes(value);
  // A language is named in itself, so that whoever has strayed into another finds the way back.
  const shown = isLanguage ? new Intl.DisplayNames(value, { type: 'language' }).of(value)! : named(value) + unit;
  const isPractice = name === 'speed' && value !== OPTIONS.speed[0];
  return {
    label: translated(label),
    detail: isPractice ? t('{speed}, not for the lists', { speed: shown }) : shown,
    change(step) {
      // What the player chooses here wins over the flag.
      if (isFlag) app.options[name] = undefined;
      stepOption(app, name, step, value);
      app.applyVideoSettings();
      app.applyLanguage();
    },
  };
}

export function showSettings(app: App, then?: () => void): void {
  const items = (): MenuItem[] => [
    { label: t('Keys'), run: () => showKeysMenu(app) },
    ...(Object.keys(LABELS) as OptionName[]).map((name) => itemFor(app, name)),
  ];
  const leave = (): void => {
    app.close(menu);
    then?.();
  };
  const escape = { text: phrase('Back'), run: leave };
  const menu = new Menu(app, { title: phrase('Settings'), width: 64, items, backdrop: wholeDesktop, escape });
  app.push(menu);
}
