import type { LandscapeMap } from '../../landscape/scenario/map';
import { campaignMarks, roundedMarks, type Attempt, type Marking, type Marks } from '../medals';
import { POINTS_PER_GOLD } from './rules/gold';
import { bonusFor, type DiggerState } from './rules/rules';
import type { Survey } from './rules/state';

/** With the bonus, the survey's haul is silver. Gold takes a part of a further load, as far as the map holds one. */
const SILVER_HAULS = 1.4;
const GOLD_LOADS = 0.5;
/** Where the survey has left little, gold takes its haul with so many seconds to spare. */
const GOLD_SECONDS = 75;
/** A list takes runs on any seed, so its marks go by what a map usually holds. */
const USUAL_MARKS: Marks = [500, 2200, 3800];

export function roundMarks({ quota, points, pointsLeft, danger }: Survey): Marks {
  const furtherLoad = Math.min(points / danger.loads, pointsLeft);
  const forMore = SILVER_HAULS * (points + GOLD_LOADS * furtherLoad);
  const forSpeed = points + bonusFor(points, GOLD_SECONDS);
  return roundedMarks(POINTS_PER_GOLD * quota, SILVER_HAULS * points, Math.max(forMore, forSpeed));
}

export const marking = {
  lists: ({ pack, levels }) => [{ list: pack, marks: campaignMarks(levels.map(() => USUAL_MARKS)) }],
  passedLevel: ({ phase, round, score, scoreBefore }): Attempt | undefined =>
    phase === 'cleared' ? { score: score - scoreBefore, marks: roundMarks(round!) } : undefined,
} satisfies Marking<DiggerState, LandscapeMap>;
