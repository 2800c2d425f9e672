import { REPLAYS_FOLDER, SETTINGS_FILE } from '../storage/places';
import { orphansIn } from '../storage/runs/held-run';
import { SettingsStore } from '../storage/settings';
import { plainText } from '../text/plain';

/** Keeps what killed programs had earned. Returns what has gone wrong. */
export function recoverRuns(settings?: SettingsStore): string[] {
  const orphans = orphansIn(REPLAYS_FOLDER);
  if (!orphans.length) return [];
  const { recover } = require('../host/outcome/recovery') as typeof import('../host/outcome/recovery');
  const store = settings ?? new SettingsStore(SETTINGS_FILE);
  const notices = orphans.flatMap((orphan) => recover(orphan, REPLAYS_FOLDER, store));
  return [...notices, ...store.notices.splice(0)];
}

export function warn(notices: string[]): void {
  for (const notice of notices) console.error(`diskette: warning: ${plainText(notice)}`);
}
