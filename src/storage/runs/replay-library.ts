import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Sliced } from '../../core/progress';
import { namesInFolder, quietly, shownCause } from '../files';
import { REPLAY_EXTENSION, readSummary } from '../replay-format';
import type { Summary } from '../replay-schema';
import { cleanName, playerKey, samePlayer, type Entry, type ScoreList } from '../score-lists';

const OWN_BEST = 10;
const LATEST = 20;
/** The game, the time and some chance. Other files in the folder are somebody's own, and are never removed. */
const OUR_NAME = /^[a-z]+-\d{8}-\d{6}-[0-9a-f]{6}\.replay$/;

export interface StoredRun extends Summary {
  path: string;
}

/** One of a run's results. */
export interface RankedRun {
  run: StoredRun;
  result: Summary['results'][0];
}

export interface LibraryContents {
  /** The latest first. */
  runs: StoredRun[];
  passedOver: { path: string; cause: string }[];
}

export function newReplayName(game: string, date: string): string {
  const [day, time] = date.replace(/[-:Z]/g, '').split('T');
  return `${game}-${day}-${time}-${randomBytes(3).toString('hex')}${REPLAY_EXTENSION}`;
}

export function isOurReplayName(name: string): boolean {
  return OUR_NAME.test(name);
}

/** ISO dates sort as text. */
function byDate(a: StoredRun, b: StoredRun): number {
  return Number(a.date > b.date) - Number(a.date < b.date);
}

/** The best first, and of equal ones the earlier. That is an order only among results for one list. */
function ranked(results: RankedRun[]): RankedRun[] {
  return results.sort((a, b) => (a.result.timed ? 1 : -1) * (a.result.score - b.result.score) || byDate(a.run, b.run));
}

function scoringResults(run: StoredRun): RankedRun[] {
  return run.unranked ? [] : run.results.filter(({ score }) => score > 0).map((result) => ({ run, result }));
}

export function ranking(runs: StoredRun[], list: string): RankedRun[] {
  const wanted = cleanName(list);
  return ranked(runs.flatMap(scoringResults).filter(({ result }) => result.list === wanted));
}

function namesOf({ name = '', partners = [] }: RankedRun['result']): string[] {
  return [name, ...partners];
}

function isBy(result: RankedRun['result'], player: string): boolean {
  return namesOf(result).some((name) => samePlayer(name, player));
}

export function ownBest(runs: StoredRun[], list: string, name: string): RankedRun[] {
  return ranking(runs, list)
    .filter(({ result }) => isBy(result, name))
    .slice(0, OWN_BEST);
}

/** The run that has earned a place on a list. */
export function runBehind(runs: StoredRun[], list: string, { name, score, date }: Entry): StoredRun | undefined {
  const isIt = (result: RankedRun['result']): boolean =>
    result.score === score && result.list === list && result.date === date && isBy(result, name);
  return runs.find(({ results }) => results.some(isIt));
}

/** A run that was continued has a replay for each time that it was left. Of those, this keeps the longest. */
function withoutEarlierParts(runs: StoredRun[]): StoredRun[] {
  const longest = new Map<string, StoredRun>();
  for (const run of runs) {
    const id = run.run ?? run.path;
    if (run.ticks > (longest.get(id)?.ticks ?? -1)) longest.set(id, run);
  }
  return runs.filter((run) => longest.get(run.run ?? run.path) === run);
}

function* everybodysBest(runs: StoredRun[]): Sliced<StoredRun[]> {
  const byListAndPlayer = new Map<string, RankedRun[]>();
  for (const run of runs) {
    for (const each of scoringResults(run)) {
      for (const name of namesOf(each.result)) {
        const key = `${each.result.list}\n${playerKey(name)}`;
        if (!byListAndPlayer.has(key)) byListAndPlayer.set(key, []);
        byListAndPlayer.get(key)!.push(each);
      }
    }
    yield;
  }
  return [...byListAndPlayer.values()].flatMap((own) => ranked(own).slice(0, OWN_BEST)).map(({ run }) => run);
}

/** The folder of replays. It may hold thousands, so all work on it comes in slices. */
export class ReplayLibrary {
  constructor(readonly folder: string) {}

  *read(game?: string): Sliced<LibraryContents> {
    const { runs, passedOver }: LibraryContents = { runs: [], passedOver: [] };
    for (const name of namesInFolder(this.folder)) {
      const isOtherGame = game !== undefined && OUR_NAME.test(name) && !name.startsWith(`${game}-`);
      if (isOtherGame || !name.endsWith(REPLAY_EXTENSION)) continue;
      const path = join(this.folder, name);
      try {
        const summary = readSummary(path);
        // Older replays have a list's name as its folder spelt it.
        const results = summary.results.map((result) => ({ ...result, list: cleanName(result.list) }));
        if (!game || summary.game === game) runs.push({ ...summary, results, path });
      } catch (error) {
        const wasTidiedAway = (error as NodeJS.ErrnoException).code === 'ENOENT';
        if (!wasTidiedAway) passedOver.push({ path, cause: shownCause(error) });
      }
      yield;
    }
    return { runs: runs.sort((a, b) => byDate(b, a)), passedOver };
  }

  /** Keeps a game's latest runs, each player's best on each list, and all that are behind a place. */
  *tidy(game: string, lists: ScoreList[]): Sliced<void> {
    const contents = yield* this.read(game);
    const runs = contents.runs.filter(({ path }) => OUR_NAME.test(basename(path)));
    const distinct = withoutEarlierParts(runs);
    const kept = new Set<StoredRun | undefined>([...distinct.slice(0, LATEST), ...(yield* everybodysBest(distinct))]);
    if (kept.size === runs.length) return;
    for (const { name, entries } of lists) {
      for (const entry of entries) kept.add(runBehind(runs, name, entry));
      yield;
    }
    for (const { path } of runs.filter((run) => !kept.has(run))) {
      quietly(() => rmSync(path));
      yield;
    }
  }
}
