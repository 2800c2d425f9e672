import { PROTOCOL, type Member, type Version } from '../../net/protocol';
import type { Room } from '../../net/room';
import { MAX_NAME_LENGTH, cleanName } from '../../storage/score-lists';
import { t } from '../../text/language';
import type { App } from '../ui/app';
import { Prompt, type PromptOptions } from '../ui/prompt';

/** The settings keep the last name of whoever plays alone under this key. */
const OWN_NAME = 'Player 1';

export function ourVersion(): Version {
  return { protocol: PROTOCOL, version: (require('../../../package.json') as { version: string }).version };
}

export function ownName(app: App): string {
  return cleanName(app.settings.current.names[OWN_NAME] ?? '');
}

export function keepOwnName(app: App, name: string, room?: Room): void {
  app.settings.update(({ names }) => (names[OWN_NAME] = cleanName(name)));
  room?.rename(cleanName(name));
}

export function shownName({ name }: Pick<Member, 'name'>, seat: number): string {
  return name || t('Player {number}', { number: seat + 1 });
}

export function askOwnName(app: App, options: Pick<PromptOptions, 'accept' | 'cancel'>): void {
  app.push(
    new Prompt(app, {
      title: t('Your name'),
      text: t('The others see it, and it goes on the high-score lists.'),
      initial: ownName(app),
      maxLength: MAX_NAME_LENGTH,
      check: (name) => (cleanName(name) ? undefined : t('Type a name, or press Esc to go without.')),
      cancelText: t('Skip'),
      ...options,
    }),
  );
}

/** Asks for a name first, unless one is known. */
export function withOwnName(app: App, then: () => void): void {
  const accept = (name: string): void => {
    keepOwnName(app, name);
    then();
  };
  if (ownName(app)) then();
  else askOwnName(app, { accept, cancel: then });
}
