import { t } from '../../text/language';
import { campaignMarks, roundedMarks, type Attempt, type Marking, type Marks } from '../medals';
import type { Level } from './rules/level';
import { FULL_CLOCK, POINTS, TICKS_PER_SECOND, isFull, playerOf, type QuappeState } from './rules/rules';
import { HOME_CENTRES, HOME_ROW } from './rules/world';

/** The seconds that a frog may take for silver and for gold. */
const SILVER_PACE = 10,
  GOLD_PACE = 6;

/** Filling the homes is bronze. The others take quick frogs, and the girl buys four seconds for each. */
export function levelMarks({ settings }: Level): Marks {
  const frogs = HOME_CENTRES.length;
  const forHomes = frogs * (HOME_ROW * POINTS.row + POINTS.home) + POINTS.allHomes;
  const clock = FULL_CLOCK / settings.zeit_zaehler / TICKS_PER_SECOND;
  const atPace = (seconds: number, least: number): number =>
    forHomes + frogs * POINTS.second * Math.max(least * clock, clock - seconds);
  return roundedMarks(forHomes, atPace(SILVER_PACE, 0.3), atPace(GOLD_PACE, 0.6));
}

/** Where the fly sits is luck, so it does not count. Gold also takes a level without a lost frog. */
function passedLevel(state: QuappeState): Attempt | undefined {
  const { world, score, scoreBefore, flies, deaths, deathsBefore } = playerOf(state);
  if (!state.interlude || !isFull(world)) return undefined;
  return {
    score: score - scoreBefore - flies * POINTS.fly,
    marks: levelMarks(world.level),
    isRetry: deaths > deathsBefore,
    retryNotice: t('For gold, lose no frog'),
  };
}

export const marking = {
  lists: ({ pack, levels }) => [{ list: pack, marks: campaignMarks(levels.map(levelMarks)) }],
  passedLevel,
} satisfies Marking<QuappeState, Level>;
