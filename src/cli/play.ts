import type { Choices } from '../core/game';
import type { GameEntry } from '../games/contract';
import { GAMES } from '../games/registry';
import { MainMenu, openGame } from '../host/main-menu';
import type { Launch, Session } from '../host/session';
import { Failure, badInput, wrongUsage } from './failure';
import { runOnScreen, type ScreenFlags } from './screen';

const CHOICE_FLAGS = ['difficulty', 'mode', 'players', 'keys', 'partner'] as const;

export interface PlayFlags extends ScreenFlags, Partial<Record<(typeof CHOICE_FLAGS)[number], string>> {
  game?: string;
  level?: number;
  seed?: number;
  menu?: boolean;
  levels?: string;
  encoding?: string;
  watch?: boolean;
  load?: string;
  demo?: boolean;
}

/** A flag that none of the games has is passed over, but a value that none of them knows is an error. */
export function checkedChoices(flags: PlayFlags, games: GameEntry[]): Choices {
  const choices: Choices = {};
  for (const flag of CHOICE_FLAGS) {
    const value = flags[flag]?.toLowerCase();
    if (value === undefined) continue;
    const asked = games.flatMap((entry) => entry.load().game.choices.filter(({ name }) => name === flag));
    const known = new Set(asked.flatMap(({ values, aliases = {} }) => [...values, ...Object.keys(aliases)]));
    if (known.size && !known.has(value)) throw wrongUsage(`--${flag} takes ${[...known].join(', ')}, not "${value}"`);
    choices[flag] = asked.find(({ aliases }) => aliases?.[value])?.aliases![value] ?? value;
  }
  return choices;
}

/** The games that have levels at the user's path. */
function gamesAt(path: string, candidates: GameEntry[], { encoding, watch }: PlayFlags): GameEntry[] {
  const { packsAt, requireSoundPack } = require('./levels') as typeof import('./levels');
  const kinds = candidates.flatMap(({ levels }) => levels ?? []);
  if (!kinds.length) throw wrongUsage(`${candidates[0].title} has no level files, so it takes no --levels`);
  const packs = packsAt(path, kinds, encoding).filter(({ aside }) => !aside);
  if (!packs.length) throw badInput(`found nothing to play in ${path}`);
  if (!watch) requireSoundPack(packs);
  return candidates.filter(({ levels }) => packs.some(({ kind }) => kind === levels));
}

function checkLevel({ launch: { level, watch }, shelf, startLevels: levels }: Session): void {
  if (level === undefined || (watch && shelf?.errors.length)) return;
  if (!levels.includes(level)) throw wrongUsage(`--level takes ${levels[0]} to ${levels.at(-1)} here, not ${level}`);
}

function resume(session: Session, path: string, encoding?: string): void {
  const { saves } = session.module;
  if (!saves) throw wrongUsage(`${session.entry.title} has no saves, so it takes no --load`);
  if (!path.toLowerCase().endsWith(saves.extension))
    throw badInput(`--load takes a ${saves.extension} file, not ${path}`);
  const setup = (require('../host/saves') as typeof import('../host/saves')).readSave(session, path, encoding);
  if (typeof setup === 'string') throw new Failure(setup, 1);
  session.play(setup);
}

export function play(flags: PlayFlags): void {
  const entry = GAMES.find(({ id }) => id === (flags.game ?? (flags.load && 'spacemission')));
  if (flags.encoding !== undefined) (require('./levels') as typeof import('./levels')).checkEncoding(flags.encoding);
  const candidates = entry ? [entry] : GAMES;
  const games = flags.levels === undefined ? GAMES : gamesAt(flags.levels, candidates, flags);
  const launch: Launch = {
    choices: checkedChoices(flags, candidates),
    source: { path: flags.levels, encoding: flags.encoding },
    watch: flags.watch,
    level: flags.level,
    seed: flags.seed,
    skipStartScreen: flags.menu === false,
  };
  runOnScreen(flags, (app) => {
    app.push(new MainMenu(app, games, launch));
    const session = entry && openGame(app, entry, { ...launch, demo: flags.demo });
    if (session) checkLevel(session);
    if (flags.demo && !entry)
      (require('../host/demo') as typeof import('../host/demo')).showAllDemos(app, games, launch);
    if (session && flags.load !== undefined) resume(session, flags.load, flags.encoding);
  });
}
