import type { LandscapeMap } from '../../landscape/scenario/map';
import { campaignMarks, type Attempt, type Marking, type Marks } from '../medals';
import { scoreListFor, stageNumber } from './rules/expedition/rules';
import type { ExpeditionState } from './rules/expedition/state';

/** By stage. Bronze is the relic, silver takes three good bags, and gold the best of a mine at a brisk pace. */
const MARKS: Marks[] = [
  [100, 900, 1400],
  [150, 1100, 1700],
  [200, 1300, 2000],
  [250, 1500, 2300],
  [300, 1700, 2600],
  [350, 1900, 2900],
  [400, 2100, 3200],
  [450, 2300, 3500],
];

export function stageMarks(stage: number): Marks {
  return MARKS[stage - 1];
}

export const marking = {
  lists(setup) {
    const { levels } = setup;
    const stages = levels.map(({ danger }, index) => stageNumber(index + 1, levels.length, danger));
    return [{ list: scoreListFor(setup), marks: campaignMarks(stages.map(stageMarks)) }];
  },
  passedLevel({ phase, mine, score, scoreBefore, mishaps }): Attempt | undefined {
    if (phase !== 'cleared') return undefined;
    return { score: score - scoreBefore, marks: stageMarks(mine!.stage.number), isRetry: mishaps > 0 };
  },
} satisfies Marking<ExpeditionState, LandscapeMap>;
