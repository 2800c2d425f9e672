import { verdictOn, type Puzzle, type Solution } from '../../engine/solver';
import { t } from '../../text/language';
import type { App } from '../ui/app';
import { showMessage } from '../ui/dialogs';
import { showTask } from '../ui/task-screen';

/** Lets the bot try an editor's level in the background, and tells how it has fared. Esc ends the wait. */
export function showBotTrial(app: App, game: string, puzzle: Puzzle): void {
  const done = (solution: Solution): void => {
    const text = verdictOn(solution);
    const title = solution.solved ? t('The bot wins') : t('The bot does not win');
    showMessage(app, title, `${text[0].toUpperCase()}${text.slice(1)}.`);
  };
  showTask(app, t('Can the bot win this?'), 'solve', { game, puzzle }, done);
}
