import { resolve } from 'node:path';
import type { GameEntry } from '../games/contract';
import { GAMES } from '../games/registry';
import { isFolder } from '../storage/files';
import { SCORES_FOLDER } from '../storage/places';
import { formatLists } from '../storage/score-text';
import { ScoreFiles, type Scores } from '../storage/scores';
import { counted } from '../text/phrases';
import { plainText, printableJson } from '../text/plain';
import { badInput } from './failure';
import { recoverRuns, warn } from './recovery';

export interface ScoresFlags {
  game?: string;
  scores?: string;
  json?: boolean;
  merge?: string;
}

function tell({ notices, failed }: Scores): void {
  for (const notice of notices) console.error(`diskette: ${failed ? 'error' : 'warning'}: ${plainText(notice)}`);
  if (failed) process.exitCode = 1;
}

/** The other folder is only read. */
function mergeFrom(other: string, folder: string, games: GameEntry[]): void {
  if (!isFolder(other)) throw badInput(`--merge takes a folder with score files, and ${other} is none`);
  const found = games.map((entry) => ({ entry, ...new ScoreFiles(other, entry.scoreFile, entry.title).read() }));
  found.forEach(tell);
  if (!found.some(({ lists }) => lists.length))
    throw badInput(
      `found no scores in ${other}. Looked for: ${games.map(({ scoreFile }) => `${scoreFile}.DAT`).join(', ')}`,
    );
  for (const { entry, lists } of found.filter((each) => each.lists.length)) {
    const files = new ScoreFiles(folder, entry.scoreFile, entry.title);
    const rowsOf = (scores: Scores): string[] =>
      scores.lists.flatMap(({ name, entries }) => entries.map((row) => [name, row.name, row.score].join('\n')));
    const known = new Set(rowsOf(files.read()));
    const merged = files.add(lists);
    tell(merged);
    if (!merged.failed)
      console.error(
        `${entry.title}: took in ${counted(rowsOf(merged).filter((row) => !known.has(row)).length, 'new score')}`,
      );
  }
}

export function scores({ game, scores: folder = SCORES_FOLDER, json, merge }: ScoresFlags): void {
  const games = GAMES.filter(({ id }) => !game || id === game);
  warn(recoverRuns());
  if (merge !== undefined) mergeFrom(merge, folder, games);
  const all = games.map((entry) => ({ entry, ...new ScoreFiles(folder, entry.scoreFile, entry.title).read() }));
  all.forEach(tell);
  if (json) {
    const rows = all.flatMap(({ entry, lists }) =>
      lists.flatMap(({ name: list, timed, entries }) =>
        entries.map((row, index) => ({
          game: entry.id,
          list,
          rank: index + 1,
          ...row,
          unit: timed ? 'milliseconds' : 'points',
        })),
      ),
    );
    return console.log(printableJson(rows));
  }
  const tables = all.flatMap(({ entry, lists }) => [
    '',
    lists.length ? entry.title : `${entry.title}: no scores yet`,
    ...formatLists(lists),
  ]);
  console.log([`High scores in ${plainText(resolve(folder))}`, ...tables].join('\n'));
}
