import type { LandscapeMap } from '../../landscape/scenario/map';
import { campaignMarks, roundedMarks, type Attempt, type Marking, type Marks } from '../medals';
import { POINTS_PER_GOLD } from './rules/gold';
import type { DiggerState } from './rules/rules';
import type { Survey } from './rules/state';

/** With the bonus, the survey's haul is silver. Gold takes most of a further load of flints. */
const SILVER_HAULS = 1.4,
  GOLD_LOADS = 0.7;
/** A list takes runs on any seed, so its marks go by what a map usually holds. */
const USUAL_MARKS: Marks = [500, 2200, 3800];

export function roundMarks({ quota, points, danger }: Survey): Marks {
  const silver = SILVER_HAULS * points;
  return roundedMarks(POINTS_PER_GOLD * quota, silver, silver * (1 + GOLD_LOADS / danger.loads));
}

export const marking = {
  lists: ({ pack, levels }) => [{ list: pack, marks: campaignMarks(levels.map(() => USUAL_MARKS)) }],
  passedLevel: ({ phase, round, score, scoreBefore }): Attempt | undefined =>
    phase === 'cleared' ? { score: score - scoreBefore, marks: roundMarks(round!) } : undefined,
} satisfies Marking<DiggerState, LandscapeMap>;
