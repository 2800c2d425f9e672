import { phrase, t } from '../../../text/language';
import type { App } from '../../ui/app';
import { showHelp, type KeyRow } from '../../ui/help';

const KEYS: KeyRow[] = [
  [phrase('Enter, click again'), phrase('Open, or bring back')],
  [phrase('N Ins'), phrase('New level after it')],
  ['C', phrase('Copy|#a level')],
  ['R', phrase('Rename')],
  [phrase('- + Shift+↑↓ Drag'), phrase('Move up, down')],
  [phrase('Del X'), phrase('Delete')],
  ['U', phrase('Undo')],
  [phrase('F2 Ctrl+S'), phrase('Save all levels')],
  ['F1 ?', phrase('Help')],
  ['Esc', phrase('Back')],
];

export function showSetHelp(app: App): void {
  const paragraphs = [
    t(
      'The levels are listed in the order in which they are played. What you do here is written at once, and U undoes it.',
    ),
    t(
      'A deleted level stays at the end of the list, even after Diskette has ended. Changes within a level are kept while you work on others, until you save them or leave.',
    ),
  ];
  showHelp(app, t('Levels'), paragraphs, { [t('The levels of the set')]: KEYS });
}
