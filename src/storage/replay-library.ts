import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { namesInFolder } from './files';
import { REPLAY_EXTENSION, readReplay } from './replay-format';
import type { Summary } from './replay-schema';
import { samePlayer, type Entry, type ScoreList } from './score-lists';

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

export function newReplayName(game: string, date: string): string {
  const [day, time] = date.replace(/[-:Z]/g, '').split('T');
  return `${game}-${day}-${time}-${randomBytes(3).toString('hex')}${REPLAY_EXTENSION}`;
}

/** The results for one list, the best first, and of equal ones the earlier. */
export function ranking(runs: StoredRun[], list: string): RankedRun[] {
  const all = runs.flatMap((run) => (run.unranked ? [] : run.results.map((result) => ({ run, result }))));
  return all
    .filter(({ result }) => result.list === list && result.score > 0)
    .sort(
      (a, b) => (a.result.timed ? 1 : -1) * (a.result.score - b.result.score) || a.run.date.localeCompare(b.run.date),
    );
}

function isBy(result: RankedRun['result'], player: string): boolean {
  return [result.name ?? '', ...(result.partners ?? [])].some((name) => samePlayer(name, player));
}

export function ownBest(runs: StoredRun[], list: string, name: string): RankedRun[] {
  return ranking(runs, list)
    .filter(({ result }) => isBy(result, name))
    .slice(0, OWN_BEST);
}

/** The run that has earned a place on a list. */
export function runBehind(runs: StoredRun[], list: string, { name, score, date }: Entry): StoredRun | undefined {
  const isIt = (result: RankedRun['result']): boolean =>
    result.list === list && result.score === score && result.date === date && isBy(result, name);
  return runs.find(({ results }) => results.some(isIt));
}

/** The folder of replays. */
export class ReplayLibrary {
  constructor(readonly folder: string) {}

  /** The latest first. A file that cannot be read is passed over. */
  runs(game?: string): StoredRun[] {
    const isOtherGame = (name: string): boolean =>
      game !== undefined && OUR_NAME.test(name) && !name.startsWith(`${game}-`);
    const names = namesInFolder(this.folder).filter((name) => name.endsWith(REPLAY_EXTENSION) && !isOtherGame(name));
    const runs = names.flatMap((name): StoredRun[] => {
      const path = join(this.folder, name);
      try {
        return [{ ...readReplay(path).summary, path }];
      } catch {
        return [];
      }
    });
    return runs.filter((run) => !game || run.game === game).sort((a, b) => b.date.localeCompare(a.date));
  }

  /** Keeps a game's latest runs, each player's best on each list, and all that are behind a place. */
  tidy(game: string, lists: ScoreList[]): void {
    const runs = this.runs(game).filter(({ path }) => OUR_NAME.test(basename(path)));
    const kept = new Set<StoredRun | undefined>(runs.slice(0, LATEST));
    if (runs.length <= LATEST) return;
    for (const { name, entries } of lists) for (const entry of entries) kept.add(runBehind(runs, name, entry));
    for (const list of new Set(runs.flatMap(({ results }) => results.map((result) => result.list)))) {
      const names = new Set(
        ranking(runs, list).flatMap(({ result }) => [result.name ?? '', ...(result.partners ?? [])]),
      );
      for (const name of names) for (const { run } of ownBest(runs, list, name)) kept.add(run);
    }
    for (const { path } of runs.filter((run) => !kept.has(run))) rmSync(path, { force: true });
  }
}
