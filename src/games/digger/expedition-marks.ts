import type { LandscapeMap } from '../../landscape/scenario/map';
import { campaignMarks, type Attempt, type Marking, type Marks } from '../medals';
import { scoreListFor, stageNumber } from './rules/expedition/rules';
import type { ExpeditionState } from './rules/expedition/state';

/** By stage. Bronze is the relic, silver takes a good bag each day, and gold the best of a mine at a brisk pace. */
const MARKS: Marks[] = [
  [100, 900, 1400],
  [150, 1300, 2000],
  [200, 2200, 3400],
  [250, 2400, 3700],
  [300, 2600, 3900],
  [350, 2800, 4200],
  [400, 3200, 4800],
  [450, 3700, 5600],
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
