import { App } from '../host/ui/app';
import { useLanguage } from '../storage/language-files';
import { REPLAYS_FOLDER, SCORES_FOLDER, SETTINGS_FILE } from '../storage/places';
import { SettingsStore } from '../storage/settings';
import { Terminal } from '../terminal/terminal';
import { t } from '../text/language';
import type { AdapterName } from '../video/adapters';
import type { Pictures } from '../video/display';
import { badInput } from './failure';
import { recoverRuns } from './recovery';
import { background } from './waiting';

export interface ScreenFlags {
  scores?: string;
  video?: AdapterName;
  pictures?: Pictures;
  ascii?: boolean;
  mute?: boolean;
  lang?: string;
}

function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}

export function requireTerminal(): void {
  if (!hasTerminal()) throw badInput('this needs a terminal, but input or output is redirected');
  if (process.env.TERM === 'dumb') throw badInput('this needs a terminal that can move its cursor, but TERM is "dumb"');
}

/** Takes over the terminal, with the screens that `open` puts up. */
export function runOnScreen(
  { scores, video, pictures, ascii, mute, lang }: ScreenFlags,
  open: (app: App) => void,
): void {
  // A damaged settings file is told of before it can name a language.
  useLanguage(lang);
  const app = new App(new Terminal(), new SettingsStore(SETTINGS_FILE), background, {
    scoresFolder: scores ?? SCORES_FOLDER,
    replaysFolder: REPLAYS_FOLDER,
    watchReplay: (host, path) =>
      (require('../host/replays/watching') as typeof import('../host/replays/watching')).watchReplay(host, path),
    video,
    pictures,
    ascii,
    language: lang,
    mute: mute || !hasTerminal(),
  });
  app.tell(t('High scores'), recoverRuns(app.settings));
  // Wrong flags come to light here, and are named first.
  open(app);
  requireTerminal();
  app.run();
}
