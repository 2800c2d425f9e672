import { levelList } from '../../engine/game';
import { campaignMarks, type Attempt, type Marking, type Marks } from '../medals';
import type { Difficulty, Level } from './rules/level';
import { carsToGo, cityListFor, difficultyOf } from './rules/rules';
import type { RushState } from './rules/state';

/** Points from bonus mode, beyond the cars that a level asks for. */
const SILVER_BONUS = 100,
  GOLD_BONUS = 200;

export function levelMarks({ todo }: Difficulty): Marks {
  return [todo, todo + SILVER_BONUS, todo + GOLD_BONUS];
}

export const marking = {
  lists(setup) {
    const list = cityListFor(setup);
    const byLevel = setup.levels.map((level) => levelMarks(difficultyOf(level, setup)));
    const levelLists = byLevel.map((marks, index) => ({ list: levelList(list, index + 1), marks }));
    return [{ list, marks: campaignMarks(byLevel) }, ...levelLists];
  },
  passedLevel(state): Attempt | undefined {
    if (state.phase !== 'jammed' || carsToGo(state)) return undefined;
    return { score: state.scores.at(-1)!, marks: levelMarks(state.difficulty), isRetry: state.isRetry };
  },
  hasRetried: ({ retries }) => retries > 0,
} satisfies Marking<RushState, Level>;
