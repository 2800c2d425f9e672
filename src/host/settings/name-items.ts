import { playerAt } from '../../engine/game';
import { MAX_NAME_LENGTH, cleanName } from '../../storage/score-lists';
import { t } from '../../text/language';
import { rememberName, usualName } from '../scores/usual-name';
import { playerTitle } from '../scores/shown-score';
import type { App } from '../ui/app';
import type { MenuItem } from '../ui/menu';
import { Prompt } from '../ui/prompt';

function itemFor(app: App, player: string, label: string): MenuItem {
  const name = usualName(app.settings, player);
  const prompt = {
    title: label,
    text: t('Scores are entered under this name. Leave it empty to be asked after the next run.'),
    initial: name,
    maxLength: MAX_NAME_LENGTH,
    accept: (answer: string) => rememberName(app.settings, player, cleanName(answer)),
  };
  return { label, detail: name || '-', run: () => app.push(new Prompt(app, prompt)) };
}

/** The second and the third player are listed once they have given a name. */
export function nameItems(app: App): MenuItem[] {
  const others = [playerAt(1), playerAt(2)].filter((player) => usualName(app.settings, player));
  return [itemFor(app, '', t('Your name')), ...others.map((player) => itemFor(app, player, playerTitle(player)))];
}
