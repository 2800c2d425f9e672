import type { Choices } from '../core/game';
import type { Pack } from '../core/levels';
import type { GameEntry } from '../games/contract';
import { GAMES } from '../games/registry';
import { MainMenu } from '../host/main-menu';
import type { Launch, Session } from '../host/session';
import { Failure, badInput, wrongUsage } from './failure';
import { checkEncoding, readPacks, refuseIfAllBroken } from './levels';
import { runOnScreen, type ScreenFlags } from './screen';
import { waitFor } from './waiting';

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

/** The levels at the user's path, by the game that plays them. */
async function packsAt(path: string, candidates: GameEntry[], flags: PlayFlags): Promise<Map<GameEntry, Pack[]>> {
  const kinds = candidates.flatMap(({ levels }) => levels ?? []);
  if (!kinds.length) throw wrongUsage(`${candidates[0].title} has no level files, so it takes no --levels`);
  const found = await readPacks({ path, encoding: flags.encoding }, kinds);
  const packs = found.filter(({ aside }) => !aside);
  if (!packs.length) throw badInput(`found nothing to play in ${path}`);
  if (!flags.watch) refuseIfAllBroken(packs);
  const { namedApartFromOurs } = require('../host/library') as typeof import('../host/library');
  const byGame = new Map<GameEntry, Pack[]>();
  for (const entry of candidates) {
    const own = packs.filter(({ kind }) => kind === entry.levels?.id);
    if (own.length) byGame.set(entry, namedApartFromOurs(entry.levels!, own));
  }
  return byGame;
}

/** Our levels, and those from the editor. */
async function usualPacks({ levels: kind }: GameEntry): Promise<Pack[] | undefined> {
  if (!kind) return undefined;
  const { hasUserLevels, shippedPacks } = require('../host/library') as typeof import('../host/library');
  return hasUserLevels(kind, {}) ? waitFor('packsFor', { kind: kind.id, source: {} }) : shippedPacks(kind);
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

export async function play(flags: PlayFlags): Promise<void> {
  const entry = GAMES.find(({ id }) => id === (flags.game ?? (flags.load && 'spacemission')));
  checkEncoding(flags.encoding);
  const candidates = entry ? [entry] : GAMES;
  const found = flags.levels === undefined ? undefined : await packsAt(flags.levels, candidates, flags);
  const games = found ? [...found.keys()] : GAMES;
  const packs = entry && (found?.get(entry) ?? (await usualPacks(entry)));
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
    const session =
      entry &&
      new (require('../host/session') as typeof import('../host/session')).Session(
        app,
        entry,
        { ...launch, demo: flags.demo },
        packs,
      );
    if (session) checkLevel(session);
    session?.open();
    if (flags.demo && !entry)
      (require('../host/demo') as typeof import('../host/demo')).showAllDemos(app, games, launch);
    if (session && flags.load !== undefined) resume(session, flags.load, flags.encoding);
  });
}
