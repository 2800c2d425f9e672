import type { Listing, RunEntry } from '../replay-schema';
import { cleanName, isBetter, mergeLists, withoutEntries, type ScoreList } from '../score-lists';
import type { ScoreFiles, Scores } from '../scores';

export const NOT_LISTED: Listing = { entries: [], displaced: [] };

function asLists(entries: RunEntry[]): ScoreList[] {
  return entries.map(({ list, timed, name, score, date }) => ({ name: list, timed, entries: [{ name, score, date }] }));
}

/** For each player and list the best entry. Of equal ones, the latest gives the name and the first the date. */
export function bestEntries(earlier: Listing, entries: RunEntry[], dropped: string[] = []): RunEntry[] {
  const best = new Map<string, RunEntry>();
  for (const entry of [...earlier.entries, ...entries]) {
    const key = `${entry.player}/${cleanName(entry.list)}`;
    const known = best.get(key);
    if (!known || isBetter(entry.score, known.score, entry.timed)) best.set(key, entry);
    else if (entry.score === known.score) best.set(key, { ...entry, date: known.date });
  }
  return [...best.values()].filter(({ player }) => !dropped.includes(player));
}

/**
 * Puts a run's entries on the lists, in place of those that it has made before. What those had pushed off a list, such
 * as an older score under the same name, comes back. The `dropped` players are left without an entry.
 */
export function relist(
  files: ScoreFiles,
  earlier: Listing,
  entries: RunEntry[],
  dropped?: string[],
): { scores: Scores; listing: Listing } {
  const withdrawn = asLists(earlier.entries);
  const withoutRun = mergeLists(withoutEntries(files.read().lists, withdrawn), earlier.displaced);
  const best = bestEntries(earlier, entries, dropped);
  const scores = files.add([...earlier.displaced, ...asLists(best)], withdrawn);
  // The earlier entries may still stand, and the next try must find them.
  const isDone = !scores.failed && !scores.isWaiting;
  const displaced = withoutEntries(withoutRun, mergeLists(withoutRun, asLists(best)));
  return { scores, listing: { entries: isDone ? best : [...earlier.entries, ...best], displaced } };
}
