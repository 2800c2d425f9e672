import { phrase, t } from '../../text/language';
import type { App } from '../ui/app';
import { showHelp, type KeyRow } from '../ui/help';

const SHARED_KEYS: KeyRow[] = [
  [phrase('F2 Ctrl+S'), phrase('Save')],
  ['F4 G', phrase('The levels of the set')],
  ['[ ]', phrase('Previous, next level')],
  ['F5 T', phrase('Test-play')],
  ['F6 B', phrase('Can the bot win?')],
  ['J', phrase('Where it has failed')],
  ['Z', phrase('Overview')],
  ['U', phrase('Undo')],
  [phrase('R Ctrl+Y'), phrase('Redo')],
  ['F1 ?', phrase('Help')],
  ['Esc', phrase('Leave')],
];

const SELECTION_KEYS: KeyRow[] = [
  [phrase('F3 K Shift+→'), phrase('Select')],
  [phrase('Middle drag'), phrase('Select')],
  [phrase('Ctrl+A'), phrase('Select all')],
  [phrase('I Ins'), phrase('Paste')],
  ['C X', phrase('Copy, cut')],
  ['M', phrase('Move|#a selection')],
  ['D', phrase('Repeat side by side')],
  ['H V', phrase('Mirror across, down')],
];

export function showEditorHelp(app: App, ownKeys: KeyRow[]): void {
  showHelp(app, t('Editor'), [], {
    [t('Editing')]: ownKeys,
    [t('In every editor')]: SHARED_KEYS,
    [t('A part of the level')]: SELECTION_KEYS,
  });
}
