import type { Choices } from '../../engine/game';
import type { Marking, Marks } from '../medals';
import { DIG_ROWS } from './rules/dig';
import { RUNG_POINTS } from './rules/ladder';
import { CLASSIC, DRILL, PRACTICE, STORM, SUMMIT, VERSUS, depthOf, isLadder, isRace, listFor } from './rules/modes';
import { isAgainstComputer } from './rules/versus';

/** Points, or for a race seconds: first for Tetris, then for Duplix, whose rows are wider and earn a bonus for teamwork. */
const MARKS: Record<string, Marks[]> = {
  [CLASSIC]: [
    [2500, 6000, 12_000],
    [2000, 5000, 10_000],
  ],
  marathon: [
    [15_000, 80_000, 200_000],
    [20_000, 110_000, 330_000],
  ],
  ultra: [
    [2500, 9000, 22_000],
    [3500, 9000, 18_000],
  ],
  sprint: [
    [240, 140, 80],
    [360, 220, 130],
  ],
  dig: [
    [120, 60, 30],
    [180, 100, 55],
  ],
  [STORM]: [
    [20_000, 120_000, 400_000],
    [15_000, 70_000, 200_000],
  ],
  [SUMMIT]: [[5000, 50_000, 170_000]],
  [DRILL]: [[5000, 11_000, 14_500]],
  [VERSUS]: [[600, 120, 60]],
};
/** Where the computer's pace makes the marks of two people too easy. Times are in milliseconds. */
const WITH_COMPUTER: Record<string, Marks> = {
  marathon: [30_000, 180_000, 550_000],
  [STORM]: [25_000, 200_000, 900_000],
  ultra: [6000, 18_000, 36_000],
  sprint: [200_000, 100_000, 60_000],
};
/** The time of a match is that of its two or three rounds together. */
const BEST_OF_THREE: Marks = [1400, 280, 140];
const MEDAL_RUNGS = [3, 7, 12];
/** It takes so many times as long to bury them. */
const STRONG_RIVALS: Record<string, number> = { expert: 2, master: 3 };

/** How many times as long a race takes as the shortest of its mode. */
function lengthOf(choices: Choices): number {
  if (choices.mode === 'dig') return depthOf(choices) / DIG_ROWS;
  return (choices.mode === VERSUS && STRONG_RIVALS[choices.opponent]) || 1;
}

export function markingFor(pieces: 1 | 2): Marking<unknown, unknown> {
  return {
    lists(setup) {
      const { choices } = setup;
      const { mode = CLASSIC } = choices;
      if (mode === PRACTICE || setup.daily) return [];
      if (mode === VERSUS && !isAgainstComputer(choices)) return [];
      if (isLadder(choices))
        return [{ list: listFor(setup), marks: MEDAL_RUNGS.map((rung) => RUNG_POINTS * rung) as Marks }];
      const timed = isRace(mode);
      const withComputer = choices.partner === 'bot' && WITH_COMPUTER[mode];
      if (withComputer) return [{ list: listFor(setup), marks: withComputer, timed }];
      const own = mode === VERSUS && choices.rounds === '3' ? BEST_OF_THREE : MARKS[mode][pieces - 1];
      const factor = lengthOf(choices);
      const marks = own.map((mark) => (timed ? 1000 * factor * mark : mark)) as Marks;
      return [{ list: listFor(setup), marks, timed }];
    },
  };
}
