import type { GameEntry } from '../../games/contract';
import { streakOn, tasksWon, type Career, type DailyResult } from '../../storage/career';
import { plural, t } from '../../text/language';
import { padToWidest } from '../../text/width';
import { taskTime } from '../play/task-words';

export function resultInWords(result?: DailyResult): string {
  if (!result) return t('not played');
  const { won, seconds, progress, target } = result;
  return won ? t('won in {time}', { time: taskTime(seconds) }) : t('got {progress} of {target}', { progress, target });
}

export function triesInWords({ tries }: DailyResult): string {
  return plural('{count} try', '{count} tries', tries);
}

export function dayInWords(career: Career, date: string, count: number): string {
  const won = t('{won} of {count} won', { won: tasksWon(career, date), count });
  const streak = streakOn(career, date);
  return streak ? `${won}, ${plural('{count} day in a row', '{count} days in a row', streak)}` : won;
}

/** A few lines to paste to a friend. They give nothing of the tasks away. */
export function reportOf(career: Career, date: string, games: GameEntry[]): string[] {
  const titles = games.map(({ title }) => title);
  const lines = games.map(({ id, title }) => {
    const result = career.days[date]?.[id];
    const tries = result ? ` (${triesInWords(result)})` : '';
    return `[${result?.won ? 'x' : ' '}] ${padToWidest(title, titles)}  ${resultInWords(result)}${tries}`;
  });
  return [`Diskette ${date}: ${dayInWords(career, date, games.length)}`, ...lines];
}
