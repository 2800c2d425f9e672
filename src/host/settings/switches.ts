import { cycled } from '../../core/numbers';
import { OPTIONS, type OptionName } from '../../storage/settings';
import { named, phrase, translated } from '../../text/language';
import type { App } from '../ui/app';

const SWITCHES: Record<string, [option: OptionName, label: string]> = {
  f7: ['music', phrase('Music')],
  f8: ['dropSound', phrase('Drop sound')],
  f9: ['banner', phrase('Banner')],
};

export function stepOption(app: App, name: OptionName, step = 1, from = app.settings.option(name)): void {
  const value = cycled(OPTIONS[name], from, step);
  app.settings.update(({ options }) => (options[name] = value));
}

/** Works F7, F8 and F9. Returns what to tell the player, or nothing for any other key. */
export function flipSwitch(app: App, key: string): string | undefined {
  if (!SWITCHES[key]) return undefined;
  const [option, label] = SWITCHES[key];
  stepOption(app, option);
  if (option === 'music') app.stopSound();
  return `${translated(label)} ${named(app.settings.option(option))}`;
}
