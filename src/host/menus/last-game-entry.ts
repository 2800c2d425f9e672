import { resolve } from 'node:path';
import type { GameEntry } from '../../games/contract';
import { UnfinishedRuns, type UnfinishedRun } from '../../storage/runs/unfinished';
import { listTitle, t } from '../../text/language';
import { lastGame, type LastGame } from '../session/last-game';
import type { Launch } from '../session/session';
import type { App } from '../ui/app';
import type { MenuItem } from '../ui/menu';

/** An entry of the main menu, and what is shown beside the list while it is chosen. */
export interface Entry extends MenuItem {
  blurb: string;
  game?: GameEntry;
}

function entryToGoOn(app: App, game: GameEntry, launch: Launch, left: UnfinishedRun): Entry {
  const { title } = game;
  const run = (): void =>
    (require('./start-screen') as typeof import('./start-screen')).continueGame(app, game, launch, left);
  return { label: t('Go on: {title}', { title }), blurb: t('Your unfinished run of {title}', { title }), game, run };
}

function entryToRepeat(app: App, game: GameEntry, launch: Launch, last: LastGame): Entry {
  const run = (): void =>
    (require('./start-screen') as typeof import('./start-screen')).repeatGame(app, game, launch, last);
  return { label: t('Again: {title}', { title: game.title }), blurb: listTitle(last.summary), game, run };
}

/** A menu that was opened for the levels in one folder offers no game from another. */
function suits({ source }: Launch, last: LastGame): boolean {
  return !source?.path || resolve(source.path) === last.source.path;
}

/** The game that was played last: its unfinished run if it has one, or else a new run like the last. */
export function lastGameEntry(app: App, games: GameEntry[], launch: Launch): Entry[] {
  const gameOf = (run?: { game: string }): GameEntry | undefined => games.find(({ id }) => id === run?.game);
  const unfinished = new UnfinishedRuns(app.options.replaysFolder).all().filter(gameOf);
  const noted = lastGame(app.settings.current);
  const last = noted && gameOf(noted) && suits(launch, noted) ? noted : undefined;
  const game = gameOf(last ?? unfinished[0]);
  if (!game) return [];
  const left = unfinished.find((run) => run.game === game.id);
  return [left ? entryToGoOn(app, game, launch, left) : entryToRepeat(app, game, launch, last!)];
}
