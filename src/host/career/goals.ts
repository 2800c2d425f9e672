import { levelList, type Choices } from '../../engine/game';
import type { GameEntry } from '../../games/contract';
import type { Marks } from '../../games/medals';
import { GOLD } from '../../video/medals';
import type { Contest } from '../../work/contests';
import { bestIn, levelMedals, type Standing } from './standing';

/** The next medal of a list or a level, and the run that can win it. */
export interface Goal {
  game: GameEntry;
  choices: Choices;
  pack: string;
  level: number;
  /** With the level, if the medal is a level's. */
  list: string;
  isLevel: boolean;
  medal: number;
  timed?: boolean;
  /** Most levels tell theirs only as they begin. */
  mark?: number;
  best?: number;
  /** Whether the player has a score or a medal in this mode. */
  isFamiliar: boolean;
}

/** Where no best tells how near a medal is, it ranks like a best with this share of its mark. */
const RANKS = { wonOnceMore: 0.6, nextLevel: 0.5, betterLevel: 0.4, markedLevel: 0, level: -1, list: -2 };

/** How much of the mark the best has reached. It is 1 or more for a best that did not count, as on another seed. */
export function shareOf({ best, mark, timed }: Goal): number | undefined {
  if (best === undefined || mark === undefined) return undefined;
  return timed ? mark / best : best / mark;
}

function rankOf(goal: Goal): number {
  const share = shareOf(goal);
  if (share !== undefined) return share < 1 ? share : RANKS.wonOnceMore;
  if (!goal.isLevel) return RANKS.list;
  if (goal.isFamiliar) return goal.medal > 1 ? RANKS.betterLevel : RANKS.nextLevel;
  // A level is over sooner than a whole game, so it makes the better first try.
  return goal.mark === undefined ? RANKS.level : RANKS.markedLevel;
}

/** Of equally near ones, the first. */
export function nearestOf(goals: Goal[]): Goal | undefined {
  return goals.toSorted((a, b) => rankOf(b) - rankOf(a))[0];
}

export function goalsIn(standing: Standing, contest: Contest): Goal[] {
  const { game, medals } = standing;
  const { choices, pack, timed } = contest;
  const wonInLevels = levelMedals(standing, contest);
  const isFamiliar = wonInLevels.some(Boolean) || bestIn(standing, contest.list) !== undefined;
  const goalFor = (list: string, level: number, won: number, marks?: Marks): Goal => {
    const aim = { medal: won + 1, mark: marks?.[won], best: bestIn(standing, list)?.score, timed };
    return { game, choices, pack, level, list, isLevel: list !== contest.list, isFamiliar, ...aim };
  };
  const whole = goalFor(contest.list, contest.firstLevel, medals.medalIn(contest.list), contest.marks);
  const levels = contest.levels.map(({ marks }, index) =>
    goalFor(levelList(contest.list, index + 1), index + 1, wonInLevels[index], marks),
  );
  return [whole, ...levels].filter(({ medal }) => medal <= GOLD);
}

export function goalsOf(standing: Standing): Goal[] {
  return (standing.contests ?? []).flatMap((contest) => goalsIn(standing, contest));
}
