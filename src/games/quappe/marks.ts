import { campaignMarks, roundedMarks, type Attempt, type Marking, type Marks } from '../medals';
import type { Level } from './rules/level';
import { FULL_CLOCK, POINTS, TICKS_PER_SECOND, isFull, playerOf, type QuappeState } from './rules/rules';
import { HOME_CENTRES, HOME_ROW } from './rules/world';

/** The seconds that a frog may take for silver and for gold. */
const SILVER_PACE = 14,
  GOLD_PACE = 7;

/** Filling the homes is bronze. The others take quick frogs, and a fly or the girl buys four seconds for each. */
export function levelMarks({ settings }: Level): Marks {
  const frogs = HOME_CENTRES.length;
  const forHomes = frogs * (HOME_ROW * POINTS.row + POINTS.home) + POINTS.allHomes;
  const clock = FULL_CLOCK / settings.zeit_zaehler / TICKS_PER_SECOND;
  const atPace = (seconds: number, least: number): number =>
    forHomes + frogs * POINTS.second * Math.max(least * clock, clock - seconds);
  return roundedMarks(forHomes, atPace(SILVER_PACE, 0.3), atPace(GOLD_PACE, 0.6));
}

function passedLevel(state: QuappeState): Attempt | undefined {
  const { world, score, scoreBefore } = playerOf(state);
  if (!state.interlude || !isFull(world)) return undefined;
  return { score: score - scoreBefore, marks: levelMarks(world.level) };
}

export const marking = {
  lists: ({ pack, levels }) => [{ list: pack, marks: campaignMarks(levels.map(levelMarks)) }],
  passedLevel,
} satisfies Marking<QuappeState, Level>;
