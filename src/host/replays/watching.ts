import type { GameEntry } from '../../games/contract';
import { GAMES } from '../../games/registry';
import { ReplayLibrary, type StoredRun } from '../../storage/replay-library';
import { listTitle, t } from '../../text/language';
import { shortened } from '../../text/width';
import type { OpenReplay } from '../../work/replays/opening';
import type { App } from '../app';
import { Session } from '../play/session';
import { shownScore } from '../scores/shown-score';
import { showMessage } from '../ui/dialogs';
import { Menu, wholeDesktop, type MenuItem } from '../ui/menu';
import { showTask } from '../ui/task-screen';
import { ReplayScreen } from './replay-screen';

/** Opens a replay in the background, and tells the player if it cannot be used. */
export function withReplay(app: App, path: string, then: (replay: OpenReplay) => void): void {
  showTask(app, t('Opening the run'), 'openReplay', { path }, (replay) => {
    const fault = 'fault' in replay ? replay.fault : replay.mismatch;
    if (fault) showMessage(app, t('Replay'), t('{path} cannot be played: {fault}.', { path, fault }));
    else then(replay as OpenReplay);
  });
}

export function showReplay(app: App, replay: OpenReplay): void {
  const entry = GAMES.find(({ id }) => id === replay.summary.game)!;
  app.push(new ReplayScreen(new Session(app, entry, { choices: replay.timeline.setup.choices }), replay));
}

export function watchReplay(app: App, path: string): void {
  withReplay(app, path, (replay) => showReplay(app, replay));
}

/** Such as `2026-12-25 20:58`, in the player's own time zone. */
function localTime(date: string): string {
  const moment = new Date(date);
  const shifted = new Date(moment.getTime() - 60_000 * moment.getTimezoneOffset());
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** What was played, and then when, how well and by whom. */
function describe({ title }: GameEntry, { date, results: [main], unranked }: StoredRun): MenuItem {
  const what = main ? `${title}, ${listTitle(main.list)}` : title;
  const score = main?.score ? shownScore(main.score, main.timed) : '-';
  const who = unranked ? t('unranked') : shortened(main?.name ?? '', 10);
  return { label: shortened(what, 30), detail: `${localTime(date)} ${score.padStart(8)}  ${who}` };
}

/** All stored runs of these games, the latest first. */
export function showReplayList(app: App, games: GameEntry[]): void {
  const items = new ReplayLibrary(app.options.replaysFolder).runs().flatMap((run): MenuItem[] => {
    const entry = games.find(({ id }) => id === run.game);
    return entry ? [{ ...describe(entry, run), run: () => watchReplay(app, run.path) }] : [];
  });
  if (items.length)
    app.push(new Menu(app, { title: t('Replays'), width: 78, items: () => items, backdrop: wholeDesktop }));
  else showMessage(app, t('Replays'), t('There is none yet. Every run that you play is recorded.'));
}
