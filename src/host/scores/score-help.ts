import { phrase, t } from '../../text/language';
import type { App } from '../ui/app';
import { showHelp, type KeyRow } from '../ui/help';

const KEYS: KeyRow[] = [
  ['← →', phrase('Another list, or the latest runs')],
  ['↑ ↓', phrase('Choose')],
  ['R', phrase('Replay')],
  ['B', phrase('Best ten')],
];
const GAME_KEYS: KeyRow[] = [['Tab', phrase('Another game')]];
const ENTRY_KEYS: KeyRow[] = [
  ['N', phrase('Change the name')],
  [phrase('Del'), phrase('Drop the score')],
];

export function showScoreHelp(app: App, has: { games: boolean; ownEntries: boolean }): void {
  const text = t('An entry with an R has a replay. After the last list come the latest runs that are on no list.');
  const rows = [...KEYS, ...(has.games ? GAME_KEYS : []), ...(has.ownEntries ? ENTRY_KEYS : [])];
  showHelp(app, t('High scores'), [text], { [t('Keys')]: rows });
}
