import type { LandscapeMap } from '../../landscape/scenario/map';
import { SHIPPED_NAME } from '../../levels/packs';
import { campaignMarks, roundedMarks, type Attempt, type Marking, type Marks } from '../medals';
import { MEDAL_SEED } from './medal-seed';
import { POINTS_PER_GOLD } from './rules/gold';
import { bonusFor, type DiggerState } from './rules/rules';
import type { Survey } from './rules/state';

/** With the bonus, the survey's haul is silver. Gold takes a part of a further load, as far as the map holds one. */
const SILVER_HAULS = 1.4;
const GOLD_LOADS = 0.5;
/** Where the survey has left little, gold takes its haul with so many seconds to spare. */
const GOLD_SECONDS = 75;
/** A list's marks are shown before any survey. These are what our maps give on the medal seed. */
export const OUR_MARKS: Marks[] = [
  [230, 1800, 2100],
  [370, 2200, 2600],
  [350, 1900, 2200],
  [560, 2100, 2600],
  [400, 2700, 3000],
  [590, 3300, 3700],
  [640, 3400, 3800],
  [610, 2900, 3300],
];
/** For other maps, they go by what a map usually holds. */
const USUAL_MARKS: Marks = [500, 2200, 2700];

export function roundMarks({ quota, points, pointsLeft, danger }: Survey): Marks {
  const furtherLoad = Math.min(points / danger.loads, pointsLeft);
  const forMore = SILVER_HAULS * (points + GOLD_LOADS * furtherLoad);
  const forSpeed = points + bonusFor(points, GOLD_SECONDS);
  return roundedMarks(POINTS_PER_GOLD * quota, SILVER_HAULS * points, Math.max(forMore, forSpeed));
}

export const marking = {
  medalSeed: MEDAL_SEED,
  lists: ({ pack, levels }) => [
    { list: pack, marks: campaignMarks(pack === SHIPPED_NAME ? OUR_MARKS : levels.map(() => USUAL_MARKS)) },
  ],
  passedLevel: ({ phase, round, score, scoreBefore }): Attempt | undefined =>
    phase === 'cleared' ? { score: score - scoreBefore, marks: roundMarks(round!) } : undefined,
} satisfies Marking<DiggerState, LandscapeMap>;
