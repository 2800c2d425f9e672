import type { Setup } from '../engine/game';
import type { GameEntry } from '../games/contract';
import { GAMES } from '../games/registry';
import { MainMenu } from '../host/menus/main-menu';
import { continueSession, openSession } from '../host/menus/start-screen';
import { showAllDemos } from '../host/play/demo';
import { readSave } from '../host/session/saves';
import { Session, type Launch } from '../host/session/session';
import { formatDiagnostic } from '../levels/diagnostics';
import { hasUserLevels, namedApartFromOurs, shippedPacks, type LevelSource } from '../levels/disk/library';
import type { Pack } from '../levels/packs';
import { REPLAYS_FOLDER } from '../storage/places';
import { UnfinishedRuns, type UnfinishedRun } from '../storage/runs/unfinished';
import { inEnglish } from '../text/language';
import { checkedChoices, choiceFlagHelp } from './choices';
import { Failure, badInput, wrongUsage } from './failure';
import { checkEncoding, readPacks, refuseIfAllBroken } from './levels';
import { checkedNetworkFlags, choicesForHosting, type NetworkFlags } from './network-flags';
import { checkRecordPath } from './record-path';
import { recoverRuns, warn } from './recovery';
import { runOnScreen, type ScreenFlags } from './screen';
import { background, waitFor } from './waiting';

/** Besides these, it has the flags that the games declare for their choices. */
export interface PlayFlags extends ScreenFlags, NetworkFlags {
  host?: boolean;
  game?: string;
  level?: number;
  players?: string;
  seed?: number;
  menu?: boolean;
  levels?: string;
  encoding?: string;
  watch?: boolean;
  load?: string;
  demo?: boolean;
  record?: string;
  continue?: boolean;
  daily?: boolean;
}

function sourceOf({ levels, encoding, players }: PlayFlags): LevelSource {
  return { path: levels, encoding, players: Number(players) || undefined };
}

/** The levels at the user's path, by the game that plays them. */
async function packsAt(path: string, candidates: GameEntry[], flags: PlayFlags): Promise<Map<GameEntry, Pack[]>> {
  const kinds = candidates.flatMap(({ levels }) => levels ?? []);
  if (!kinds.length) throw wrongUsage(`${candidates[0].title} has no level files, so it takes no --levels`);
  const found = await readPacks({ ...sourceOf(flags), path }, kinds);
  const packs = found.filter(({ isCheckOnly }) => !isCheckOnly);
  if (!packs.length) refuseIfAllBroken(found);
  if (!packs.length) throw badInput(`found nothing to play in ${path}`);
  if (!flags.watch) refuseIfAllBroken(packs);
  const passedOver = found.filter(({ isUnsupported, isCheckOnly }) => isUnsupported && isCheckOnly);
  for (const report of passedOver.flatMap(({ reports }) => reports))
    for (const diagnostic of report.diagnostics) console.error(formatDiagnostic(report.path, diagnostic));
  const byGame = new Map<GameEntry, Pack[]>();
  for (const entry of candidates) {
    const own = packs.filter(({ kind }) => kind === entry.levels?.id);
    if (own.length) byGame.set(entry, namedApartFromOurs(entry.levels!, own));
  }
  return byGame;
}

/** Our levels, and those from the editor. */
async function usualPacks({ levels: kind }: GameEntry, source: LevelSource): Promise<Pack[] | undefined> {
  if (!kind) return undefined;
  return hasUserLevels(kind, {}) ? waitFor('packsFor', { kind: kind.id, source }) : shippedPacks(kind);
}

function checkLevel({ launch: { level, watch }, packList, startLevels: levels }: Session): void {
  if (level === undefined || (watch && packList?.errors.length)) return;
  const allowed = levels.length > 1 ? `${levels[0]} to ${levels.at(-1)}` : `only ${levels[0]}`;
  if (!levels.includes(level)) throw wrongUsage(`--level takes ${allowed} here, not ${level}`);
}

function savedSetup(session: Session, path: string, encoding?: string): Setup {
  const { saves } = session.module;
  if (!saves) throw wrongUsage(`${session.entry.title} has no saves, so it takes no --load`);
  if (!path.toLowerCase().endsWith(saves.extension))
    throw badInput(`--load takes a ${saves.extension} file, not ${path}`);
  const setup = readSave(session, path, encoding);
  if (typeof setup === 'string') throw new Failure(setup, 1);
  return setup;
}

function namedGame({ game, load, continue: goesOn }: PlayFlags): GameEntry | undefined {
  if (goesOn && !game) game = new UnfinishedRuns(REPLAYS_FOLDER).all()[0]?.game;
  if (game) return GAMES.find(({ id }) => id === game);
  return load ? GAMES.find(({ hasSaves }) => hasSaves) : undefined;
}

function runToContinue({ demo, load, watch }: PlayFlags, entry?: GameEntry): UnfinishedRun {
  if (demo || watch || load !== undefined) throw wrongUsage('--continue does not go with --demo, --watch or --load');
  const left = entry && new UnfinishedRuns(REPLAYS_FOLDER).latest(entry.id);
  if (!left) throw badInput(`there is no unfinished run${entry ? ` of ${entry.title}` : ''}`);
  return left;
}

function checkHostFlags(flags: PlayFlags): void {
  const clash = (['demo', 'watch', 'load', 'continue'] as const).find((name) => flags[name]);
  if (flags.host && clash) throw wrongUsage(`--host does not go with --${clash}`);
}

/** A task is the same for everybody, so no flag may change it. Without a game, the list of the tasks opens. */
function playDaily(flags: PlayFlags): void {
  const changing = [
    'seed',
    'level',
    'levels',
    'load',
    'continue',
    'demo',
    'watch',
    'host',
    ...Object.keys(choiceFlagHelp()),
  ];
  const clash = changing.find((name) => ![undefined, false].includes(flags[name as 'demo']));
  if (clash) throw wrongUsage(`--daily does not go with --${clash}`);
  if (flags.record !== undefined) checkRecordPath(flags.record);
  const { showDaily } = require('../host/daily/daily-screen') as typeof import('../host/daily/daily-screen');
  const entry = namedGame(flags);
  runOnScreen(flags, (app) => {
    app.push(new MainMenu(app, GAMES, {}));
    const screen = showDaily(app, { record: flags.record });
    if (entry) screen.play(entry);
  });
}

export async function play(flags: PlayFlags): Promise<void> {
  if (flags.daily) return playDaily(flags);
  if (flags.continue) warn(recoverRuns());
  const entry = namedGame(flags);
  const candidates = entry ? [entry] : GAMES;
  checkEncoding(flags.encoding);
  if (flags.record !== undefined && !entry)
    throw wrongUsage('--record needs a game, as in: diskette play tetris --record FILE');
  if (flags.record !== undefined) checkRecordPath(flags.record);
  checkHostFlags(flags);
  if (entry?.playsMaps) background.prepare();
  const left = flags.continue ? runToContinue(flags, entry) : undefined;
  const found = flags.levels === undefined ? undefined : await packsAt(flags.levels, candidates, flags);
  const games = found ? [...found.keys()] : GAMES;
  const packs = entry && (found?.get(entry) ?? (await usualPacks(entry, sourceOf(flags))));
  const choices = checkedChoices(flags, candidates);
  const launch: Launch = {
    choices,
    hosting: checkedNetworkFlags(flags),
    source: sourceOf(flags),
    watch: flags.watch,
    level: flags.level,
    seed: flags.seed,
    record: flags.record,
    skipStartScreen: flags.menu === false,
  };
  const settled = flags.host ? choicesForHosting(entry, choices) : {};
  runOnScreen(flags, (app) => {
    app.push(new MainMenu(app, games, launch));
    if (!entry) return flags.demo ? showAllDemos(app, games, launch) : undefined;
    const session = new Session(
      app,
      entry,
      { ...launch, choices: { ...choices, ...settled }, demo: flags.demo },
      packs,
    );
    checkLevel(session);
    if (flags.host) return (require('./network') as typeof import('./network')).host(session);
    if (left) return continueSession(session, left);
    const launcher = openSession(session);
    if (flags.load !== undefined) launcher.play(inEnglish(() => savedSetup(session, flags.load!, flags.encoding)));
  });
}
