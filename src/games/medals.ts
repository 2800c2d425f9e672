import { clamp } from '../core/numbers';
import type { Choices, Setup } from '../engine/game';
import { t, translated } from '../text/language';
import type { Card } from '../video/card';
import { GOLD, SILVER, medalName } from '../video/medals';

/** The scores that win bronze, silver and gold. */
export type Marks = [bronze: number, silver: number, gold: number];

/** A high-score list and its marks. */
export interface MarkedList {
  list: string;
  marks: Marks;
  /** The marks are milliseconds, and less is better. */
  timed?: boolean;
}

/** A score, held against marks. */
export interface Attempt {
  score: number;
  marks: Marks;
  timed?: boolean;
  /** A second try wins silver at best. */
  isRetry?: boolean;
  /** Says so, where the game has its own word for a second try. */
  retryNotice?: string;
}

/** For a game whose seed decides so much that medals on any seed would measure luck. */
export interface MedalSeed {
  seed: number;
  /** Whether a run that is given no seed gets this one. */
  isChosen(choices: Choices): boolean;
  /** A few words, marked with `phrase`, that say why other seeds win nothing. */
  notice: string;
}

/** How a game gives medals. They change no rule, and are no part of a state. */
export interface Marking<State, Level> {
  /** The lists that a run of this setup may count for, the main one first. */
  lists(setup: Setup<Level>): MarkedList[];
  /** Only while the game celebrates a level that has been passed. */
  passedLevel?(state: State, setup: Setup<Level>): Attempt | undefined;
  hasRetried?(state: State, setup: Setup<Level>): boolean;
  /** Medals are won on this seed alone. */
  medalSeed?: MedalSeed;
}

/** Nothing if a run with this seed can win medals. */
export function whyNoMedals(medalSeed: MedalSeed | undefined, { seed }: Pick<Setup, 'seed'>): string | undefined {
  return medalSeed && medalSeed.seed !== seed ? translated(medalSeed.notice) : undefined;
}

/** In place of a card's marks or medal, on a seed that wins none. */
export function noAward(medalSeed: MedalSeed | undefined, setup: Pick<Setup, 'seed'>): Card['award'] {
  const next = whyNoMedals(medalSeed, setup);
  return next === undefined ? undefined : { medal: 0, next };
}

function marksMet({ score, marks, timed }: Attempt): number {
  // A run without a time has not finished.
  return marks.filter((mark) => (timed ? score > 0 && score <= mark : score >= mark)).length;
}

/** From 0, for none, to GOLD. */
export function medalFor(attempt: Attempt): number {
  return Math.min(marksMet(attempt), attempt.isRetry ? SILVER : GOLD);
}

/** The medal for a card, with what the next one takes. */
export function awardFor(attempt: Attempt, format: (score: number) => string = String): Card['award'] {
  const medal = medalFor(attempt);
  if (medal === GOLD) return { medal };
  if (marksMet(attempt) === GOLD) return { medal, next: attempt.retryNotice ?? t('Gold takes no retry') };
  const values = { metal: medalName(medal + 1), mark: format(attempt.marks[medal]) };
  return {
    medal,
    next: attempt.timed ? t('{metal} for a win within {mark}', values) : t('{metal} at {mark}', values),
  };
}

/** A mark that is easy to remember: two digits, and zeros. */
export function roundedMark(mark: number): number {
  const whole = Math.floor(mark);
  const unit = 10 ** Math.max(0, String(whole).length - 2);
  return whole - (whole % unit);
}

export function roundedMarks(bronze: number, silver: number, gold: number): Marks {
  return [roundedMark(bronze), roundedMark(silver), roundedMark(gold)];
}

/** For a campaign: bronze for the first third, silver for two thirds, and gold for all of it, each played to silver. */
export function campaignMarks(levels: Marks[]): Marks {
  if (levels.length === 1) return levels[0];
  const total = (thirds: number): number => {
    const share = (thirds * levels.length) / 3;
    return levels.reduce((sum, [, silver], index) => sum + silver * clamp(share - index, 0, 1), 0);
  };
  return roundedMarks(total(1), total(2), total(3));
}
