import { resolve } from 'node:path';
import { plainText } from '../core/text';
import { GAMES } from '../games/registry';
import { SCORES_FOLDER } from '../storage/places';
import { formatLists } from '../storage/score-text';
import { ScoreFiles } from '../storage/scores';

export interface ScoresFlags {
  game?: string;
  scores?: string;
  json?: boolean;
}

export function scores({ game, scores: folder = SCORES_FOLDER, json }: ScoresFlags): void {
  const all = GAMES.filter(({ id }) => !game || id === game).map((entry) => ({
    entry,
    ...new ScoreFiles(folder, entry.scoreFile, entry.title).read(),
  }));
  for (const { notices, failed } of all) {
    for (const notice of notices) console.error(`diskette: ${failed ? 'error' : 'warning'}: ${plainText(notice)}`);
    if (failed) process.exitCode = 1;
  }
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
    return console.log(JSON.stringify(rows, null, 2));
  }
  const tables = all.flatMap(({ entry, lists }) => [
    '',
    lists.length ? entry.title : `${entry.title}: no scores yet`,
    ...formatLists(lists),
  ]);
  console.log([`High scores in ${plainText(resolve(folder))}`, ...tables].join('\n'));
}
