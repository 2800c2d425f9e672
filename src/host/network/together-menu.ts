import type { GameEntry } from '../../games/contract';
import { isCode, parseJoinLine, type Address } from '../../net/address';
import { t, translated } from '../../text/language';
import { withSession, type Launch, type Session } from '../session/session';
import type { App } from '../ui/app';
import { Menu, wholeDesktop, type MenuItem } from '../ui/menu';
import { Prompt } from '../ui/prompt';
import { hostGame } from './hosting';
import { withOwnName } from './identity';
import { joinGame } from './joining';

const MAX_LINE_LENGTH = 300;

export function hostFromMenu(session: Session): void {
  if (session.launch.hosting?.name) hostGame(session);
  else withOwnName(session.app, () => hostGame(session));
}

function join(app: App, address: Address, code: string): void {
  withOwnName(app, () => joinGame(app, { address, code, askAgain: () => askForCode(app, address) }));
}

function askForCode(app: App, address: Address): void {
  app.push(
    new Prompt(app, {
      title: t('Join a game'),
      text: t("And the code, which is the last word of the line on your friend's screen:"),
      initial: '',
      maxLength: MAX_LINE_LENGTH,
      check: (code) => (isCode(code) ? undefined : t('A code is one word.')),
      accept: (code) => join(app, address, code),
    }),
  );
}

/** `lines` has what was typed before, so that a slip is quickly mended. */
function askWhereToJoin(app: App, lines: string[]): void {
  app.push(
    new Prompt(app, {
      title: t('Join a game'),
      text: t("Type the line on your friend's screen, or only the address in it, such as 192.168.1.20"),
      initial: lines.at(-1) ?? '',
      maxLength: MAX_LINE_LENGTH,
      check: (line) =>
        parseJoinLine(line).address ? undefined : t('That is no address. Ask your friend to host first.'),
      accept(line) {
        const { address, code } = parseJoinLine(line);
        lines.push(line);
        if (code) join(app, address!, code);
        else askForCode(app, address!);
      },
    }),
  );
}

export function showTogetherMenu(app: App, games: GameEntry[], launch: Launch): void {
  const lines: string[] = [];
  const hostItems = games.flatMap((entry): MenuItem[] =>
    entry.togetherTitle
      ? [
          {
            label: t('Host {game}', { game: translated(entry.togetherTitle) }),
            run: () => withSession(app, entry, launch, hostFromMenu),
          },
        ]
      : [],
  );
  const items = [...hostItems, { label: t('Join a game'), run: () => askWhereToJoin(app, lines) }];
  const text = t('Each of you plays at a machine of your own. One hosts, and the others join.');
  app.push(new Menu(app, { title: t('Play together'), text, width: 56, backdrop: wholeDesktop, items: () => items }));
}
