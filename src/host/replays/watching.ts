import type { GameEntry } from '../../games/contract';
import { GAMES } from '../../games/registry';
import { ReplayLibrary, type StoredRun } from '../../storage/replay-library';
import { listTitle, t } from '../../text/language';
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

/** A line for a list of runs, without its game. */
function describe({ date, results: [main], outcome, unranked }: StoredRun): string {
  const score = main?.score ? shownScore(main.score, main.timed) : '-';
  const remark = unranked ? t('unranked') : outcome === 'won' && t('won');
  return `${date.slice(0, 10)} ${score.padStart(9)}  ${[listTitle(main?.list ?? ''), remark].filter(Boolean).join(', ')}`;
}

/** All stored runs of these games, the latest first. */
export function showReplayList(app: App, games: GameEntry[]): void {
  const items = new ReplayLibrary(app.options.replaysFolder).runs().flatMap((run): MenuItem[] => {
    const entry = games.find(({ id }) => id === run.game);
    return entry ? [{ label: entry.title, detail: describe(run), run: () => watchReplay(app, run.path) }] : [];
  });
  if (items.length)
    app.push(new Menu(app, { title: t('Replays'), width: 76, items: () => items, backdrop: wholeDesktop }));
  else showMessage(app, t('Replays'), t('There is none yet. Every run that you play is recorded.'));
}
