import { naturalOrder } from '../text/order';
import { minutesAndSeconds } from '../text/phrases';
import { plainText } from '../text/plain';

export const PLACES = 20;
export const MAX_NAME_LENGTH = 20;

/** One place on a list. */
export interface Entry {
  name: string;
  score: number;
  /** ISO 8601 in UTC, to the second. */
  date: string;
}

export interface ScoreList {
  name: string;
  /** The scores are milliseconds, and less is better. Otherwise they are points, and more is. */
  timed: boolean;
  entries: Entry[];
}

export function cleanName(name: string): string {
  return plainText(name).normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** The same for a name in any letter case. */
export function playerKey(name: string): string {
  return name.toUpperCase().toLowerCase();
}

export function samePlayer(first: string, second: string): boolean {
  return playerKey(first) === playerKey(second);
}

export function isBetter(score: number, other: number, timed: boolean): boolean {
  return timed ? score < other : score > other;
}

export function dateOf(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/\.\d+/, '');
}

export function formatScore(score: number, timed = false): string {
  return timed ? `${minutesAndSeconds(score / 1000)}.${String(score % 1000).padStart(3, '0')}` : String(score);
}

/** A mark is a round number, so a time needs no fraction. */
export function formatMark(mark: number, timed = false): string {
  return timed ? minutesAndSeconds(mark / 1000) : String(mark);
}

/** Joins lists of the same name: each player once with their best, and of equal scores the earlier first. */
export function mergeLists(...sources: ScoreList[][]): ScoreList[] {
  const byName = new Map<string, ScoreList>();
  for (const list of sources.flat()) {
    const name = cleanName(list.name);
    const known = byName.get(name) ?? { name, timed: list.timed, entries: [] };
    const ranked = [...known.entries, ...list.entries].sort(
      (a, b) => (known.timed ? a.score - b.score : b.score - a.score) || Date.parse(a.date) - Date.parse(b.date),
    );
    const entries: Entry[] = [];
    for (const entry of ranked) {
      if (entries.length < PLACES && !entries.some((better) => samePlayer(better.name, entry.name)))
        entries.push(entry);
    }
    byName.set(name, { ...known, entries });
  }
  // In this order the list named 1989 comes first.
  return [...byName.values()].sort((a, b) => naturalOrder(a.name, b.name));
}

/** The lists without these very entries, and without lists that are empty then. */
export function withoutEntries(lists: ScoreList[], unwanted: ScoreList[]): ScoreList[] {
  const keyOf = (list: ScoreList, { name, score, date }: Entry): string =>
    [cleanName(list.name), name, score, date].join('\n');
  const keys = new Set(unwanted.flatMap((list) => list.entries.map((entry) => keyOf(list, entry))));
  return lists
    .map((list) => ({ ...list, entries: list.entries.filter((entry) => !keys.has(keyOf(list, entry))) }))
    .filter(({ entries }) => entries.length);
}

/** Whether a new player would get a place with this score. */
export function earnsPlace(list: ScoreList | undefined, score: number): boolean {
  if (score <= 0) return false;
  const last = list?.entries[PLACES - 1];
  return !last || isBetter(score, last.score, list.timed);
}
