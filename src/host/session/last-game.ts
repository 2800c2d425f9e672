import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { levelList, type Choices, type Setup } from '../../engine/game';
import type { LevelSource } from '../../levels/disk/library';
import { cleanName } from '../../storage/score-lists';
import type { Settings } from '../../storage/settings';
import type { Session } from './session';

const CHOICE = 'choice/';

/** How the latest run was started. */
export interface LastGame {
  game: string;
  choices: Choices;
  source: LevelSource;
  /** The name of the set of levels, or nothing if the mode plays no files. */
  pack: string;
  level: number;
  /** In the words of a score list's name, so that the menu can show it without loading the game. */
  summary: string;
}

export function lastGame({ last }: Settings): LastGame | undefined {
  const { game, path, encoding, pack = '', level, summary = '' } = last;
  if (!game) return undefined;
  const answers = Object.entries(last).filter(([key]) => key.startsWith(CHOICE));
  const choices = Object.fromEntries(answers.map(([key, value]) => [key.slice(CHOICE.length), value]));
  return { game, choices, source: { path, encoding }, pack, level: Number(level), summary };
}

function packOf({ module }: Session, { choices, pack }: Setup): string {
  return module.game.startLevels?.(choices) ? '' : cleanName(pack);
}

function summaryOf({ module }: Session, setup: Setup): string {
  const list = module.marking.lists(setup)[0]?.list ?? setup.choices.mode;
  const hasOneLevel = module.game.startLevels?.(setup.choices)?.length === 1;
  return hasOneLevel ? list : levelList(list, setup.level);
}

/** A demo and an author's trial are no game of the player's. */
export function rememberGame(session: Session, setup: Setup): void {
  const { app, entry, module, launch, packList } = session;
  if (launch.demo || launch.watch || (entry.levels && !packList)) return;
  const last: Settings['last'] = {
    game: entry.id,
    pack: packOf(session, setup),
    level: String(setup.level),
    summary: summaryOf(session, setup),
  };
  const { path, encoding } = packList?.source ?? {};
  if (path) last.path = resolve(path);
  if (encoding) last.encoding = encoding;
  for (const { name, applies } of module.game.choices) {
    const matters = name in setup.choices && (applies?.(setup.choices) ?? true);
    if (matters) last[CHOICE + name] = setup.choices[name];
  }
  if (!isDeepStrictEqual(last, app.settings.current.last)) app.settings.update((settings) => (settings.last = last));
}

/** A run that is taken up does not know the folder of its levels, so the note from its start is the better one. */
export function rememberResumedGame(session: Session, setup: Setup): void {
  const last = lastGame(session.app.settings.current);
  const isNoted = last?.game === session.entry.id && last.summary === summaryOf(session, setup);
  if (!isNoted) rememberGame(session, setup);
}
