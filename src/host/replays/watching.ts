import { GAMES } from '../../games/registry';
import type { OpenReplay } from '../../work/replays/opening';
import { withReplay } from '../session/reading';
import { Session } from '../session/session';
import type { App } from '../ui/app';
import { ReplayScreen } from './replay-screen';

export function showReplay(app: App, replay: OpenReplay): void {
  const entry = GAMES.find(({ id }) => id === replay.summary.game)!;
  app.push(new ReplayScreen(new Session(app, entry, { choices: replay.timeline.setup.choices }), replay.timeline));
}

export function watchReplay(app: App, path: string): void {
  withReplay(app, path, (replay) => showReplay(app, replay));
}
