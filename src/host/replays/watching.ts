import { basename } from 'node:path';
import type { Sliced } from '../../core/progress';
import type { GameEntry } from '../../games/contract';
import { GAMES } from '../../games/registry';
import { ReplayLibrary, type LibraryContents, type StoredRun } from '../../storage/runs/replay-library';
import { listTitle, plural, t } from '../../text/language';
import { shortened } from '../../text/width';
import type { OpenReplay } from '../../work/replays/opening';
import { shownScore } from '../scores/shown-score';
import { withReplay } from '../session/reading';
import { Session } from '../session/session';
import type { App } from '../ui/app';
import { showMessage } from '../ui/dialogs';
import { localTime } from '../ui/local-time';
import { Menu, wholeDesktop, type MenuItem } from '../ui/menu';
import { showSlicedWork } from '../ui/sliced-work';
import { ReplayScreen } from './replay-screen';

export function showReplay(app: App, replay: OpenReplay): void {
  const entry = GAMES.find(({ id }) => id === replay.summary.game)!;
  app.push(new ReplayScreen(new Session(app, entry, { choices: replay.timeline.setup.choices }), replay.timeline));
}

export function watchReplay(app: App, path: string): void {
  withReplay(app, path, (replay) => showReplay(app, replay));
}

/** What was played, and then when, how well and by whom. */
function describe({ title }: GameEntry, { date, results: [main], unranked }: StoredRun): MenuItem {
  const what = main ? `${title}, ${listTitle(main.list)}` : title;
  const score = main?.score ? shownScore(main.score, main.timed) : '-';
  const who = unranked ? t('unranked') : shortened(main?.name ?? '', 10);
  return { label: shortened(what, 30), detail: `${localTime(date)} ${score.padStart(8)}  ${who}` };
}

function passedOverText([first, ...others]: LibraryContents['passedOver']): string {
  const text = t('{name} is passed over: {cause}.', { name: basename(first.path), cause: first.cause });
  if (!others.length) return text;
  return `${text} ${plural('So is {count} more file.', 'So are {count} more files.', others.length)}`;
}

/** All stored runs of these games, the latest first. */
export function showReplayList(app: App, games: GameEntry[]): void {
  const title = t('Replays');
  const items: MenuItem[] = [];
  function* list(): Sliced<string> {
    const { runs, passedOver } = yield* new ReplayLibrary(app.options.replaysFolder).read();
    for (const run of runs) {
      const entry = games.find(({ id }) => id === run.game);
      if (entry) items.push({ ...describe(entry, run), run: () => watchReplay(app, run.path) });
      yield;
    }
    return passedOver.length ? passedOverText(passedOver) : '';
  }
  showSlicedWork(app, title, list(), (text) => {
    if (items.length) app.push(new Menu(app, { title, text, width: 78, items: () => items, backdrop: wholeDesktop }));
    else showMessage(app, title, `${t('There is none yet. Every run that you play is recorded.')}\n${text}`.trim());
  });
}
