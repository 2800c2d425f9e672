import { sum } from '../../core/numbers';
import type { GameEntry } from '../../games/contract';
import { samePlayer, type ScoreList } from '../../storage/score-lists';
import { BRONZE, GOLD, SILVER } from '../../video/medals';
import type { Contest } from '../../work/contests';
import type { MedalCase } from '../scores/medal-case';

export const METALS = [GOLD, SILVER, BRONZE];

export interface Best {
  list: string;
  score: number;
  timed: boolean;
  date: string;
}

/** What the player has achieved in one game. */
export interface Standing {
  game: GameEntry;
  medals: MedalCase;
  bests: Best[];
  seconds: number;
  /** They come later than the rest. */
  contests?: Contest[];
}

/** The entries under this name or, without a name, the best of each list. */
export function bestsOf(lists: ScoreList[], player: string): Best[] {
  return lists.flatMap(({ name: list, timed, entries }) => {
    const entry = entries.find(({ name }) => !player || samePlayer(name, player));
    return entry ? [{ list, timed, score: entry.score, date: entry.date }] : [];
  });
}

export function bestIn({ bests }: Standing, list: string): Best | undefined {
  return bests.find((best) => best.list === list);
}

/** Without those for single levels. */
export function mainBests({ bests }: Standing): Best[] {
  return bests.filter(({ list }) => !/, level \d+$/.test(list));
}

/** The one with the highest medal, and of those the latest. */
export function proudestBest(standing: Standing): Best | undefined {
  const medalOf = ({ list }: Best): number => standing.medals.medalIn(list);
  return mainBests(standing).sort((a, b) => medalOf(b) - medalOf(a) || b.date.localeCompare(a.date))[0];
}

export function levelMedals({ medals }: Standing, { list, levels }: Contest): number[] {
  return levels.map((_, index) => medals.medalIn(list, index + 1));
}

export interface Tally {
  won: number;
  /** Each list and each level that we ship holds one medal. */
  total: number;
  /** Won elsewhere, as on the player's own levels. */
  extra: number;
}

export function tallyOf(standing: Standing): Tally {
  const { medals, contests = [] } = standing;
  const places = contests.flatMap((contest) => [medals.medalIn(contest.list), ...levelMedals(standing, contest)]);
  const won = places.filter(Boolean).length;
  return { won, total: places.length, extra: sum(METALS.map((medal) => medals.count(medal))) - won };
}
