import { OPTIONS, type OptionName } from '../../storage/settings';
import type { App } from '../app';
import { stepOption } from '../play/switches';
import { Menu, wholeDesktop, type MenuItem } from '../ui/menu';
import { showKeysMenu } from './keys-menu';

const LABELS: Record<OptionName, [label: string, unit?: string]> = {
  repeatDelay: ['Key repeat starts after', ' ms'],
  repeatInterval: ['Key repeat comes every', ' ms'],
  keyReleases: ['Key releases'],
  video: ['Adapter'],
  depth: ['Colours'],
  ascii: ['ASCII only'],
  blink: ['Blinking'],
  banner: ['Banner'],
  sound: ['Sound'],
  music: ['Fanfare, march, title tunes'],
  dropSound: ['Drop sound'],
  speed: ['Game speed', '%'],
};

function itemFor(app: App, name: OptionName): MenuItem {
  const [label, unit = ''] = LABELS[name];
  const value = (name === 'video' && app.options.video) || app.settings.option(name);
  const isPractice = name === 'speed' && value !== OPTIONS.speed[0];
  return {
    label,
    detail: `${value}${unit}${isPractice ? ', not for the lists' : ''}`,
    change(step) {
      // What the player chooses here wins over the flag.
      if (name === 'video') app.options.video = undefined;
      stepOption(app, name, step, value);
      app.applyVideoSettings();
    },
  };
}

export function showSettings(app: App, then?: () => void): void {
  const items = (): MenuItem[] => [
    { label: 'Keys', run: () => showKeysMenu(app) },
    ...(Object.keys(LABELS) as OptionName[]).map((name) => itemFor(app, name)),
  ];
  const leave = (): void => {
    app.close(menu);
    then?.();
  };
  const escape = { text: 'Back', run: leave };
  const menu = new Menu(app, { title: 'Settings', width: 64, items, backdrop: wholeDesktop, escape });
  app.push(menu);
}
