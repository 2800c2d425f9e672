import type { Setup } from '../../engine/game';
import { t } from '../../text/language';
import { campaignMarks, roundedMarks, type Attempt, type Marking, type Marks } from '../medals';
import type { Level } from './rules/level';
import { FULL_CLOCK, POINTS, TICKS_PER_SECOND, isFull, playerOf, type QuappeState } from './rules/rules';
import { paysByShareOfClock } from './rules/tunings';
import { HOME_CENTRES, HOME_ROW } from './rules/world';

/** The seconds that a frog may take for silver and for gold. */
const SILVER_PACE = 10,
  GOLD_PACE = 6;

/** Filling the homes is bronze. The others take quick frogs, and the girl makes up for some slowness. */
export function levelMarks({ settings }: Level, version: Pick<Setup, 'rules'>): Marks {
  const frogs = HOME_CENTRES.length;
  const forHomes = frogs * (HOME_ROW * POINTS.row + POINTS.home) + POINTS.allHomes;
  const clock = FULL_CLOCK / settings.zeit_zaehler / TICKS_PER_SECOND;
  const perSecond = POINTS.second * (paysByShareOfClock(version) ? settings.zeit_zaehler : 1);
  const atPace = (seconds: number, least: number): number =>
    forHomes + frogs * perSecond * Math.max(least * clock, clock - seconds);
  return roundedMarks(forHomes, atPace(SILVER_PACE, 0.3), atPace(GOLD_PACE, 0.6));
}

/** The fly is luck, a lost frog's rows are no merit, and a chain would count the pace twice. Gold also takes a level without a lost frog. */
function passedLevel(state: QuappeState): Attempt | undefined {
  const { world, score, scoreBefore, extras, deaths, deathsBefore } = playerOf(state);
  if (world.twist || !state.interlude || !isFull(world)) return undefined;
  return {
    score: score - scoreBefore - extras,
    marks: levelMarks(world.level, state),
    isRetry: deaths > deathsBefore,
    retryNotice: t('For gold, lose no frog'),
  };
}

export const marking = {
  lists: (setup) => [{ list: setup.pack, marks: campaignMarks(setup.levels.map((level) => levelMarks(level, setup))) }],
  passedLevel,
} satisfies Marking<QuappeState, Level>;
