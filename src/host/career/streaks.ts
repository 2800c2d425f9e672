import { daysAfter } from '../../core/dates';
import { streakOn, tasksWon, type Career } from '../../storage/career';

/** In days of the daily challenge. */
export interface Streaks {
  present: number;
  longest: number;
  /** On which every task was won. */
  fullDays: number;
}

export function streaksOf(career: Career, today: string, tasksPerDay: number): Streaks {
  const wonDates = Object.keys(career.days).filter((date) => tasksWon(career, date));
  const lastDates = wonDates.filter((date) => !tasksWon(career, daysAfter(date, 1)));
  return {
    present: streakOn(career, today),
    longest: Math.max(0, ...lastDates.map((date) => streakOn(career, date))),
    fullDays: wonDates.filter((date) => tasksWon(career, date) >= tasksPerDay).length,
  };
}
