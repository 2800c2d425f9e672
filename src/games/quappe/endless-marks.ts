import type { Marking, Marks } from '../medals';
import type { Level } from './rules/level';
import { SCORE_LIST } from './rules/endless/rules';
import type { EndlessState } from './rules/endless/state';

/** Bronze is some fifty careful rows, and silver 130 with a streak. Gold takes 300 at the bot's pace, with flies. */
export const MARKS: Marks = [1500, 9000, 35_000];

export const marking: Marking<EndlessState, Level> = {
  lists: () => [{ list: SCORE_LIST, marks: MARKS }],
};
