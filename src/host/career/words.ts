import { sum } from '../../core/numbers';
import { formatMark } from '../../storage/score-lists';
import { decimal, phrase, plural, t, translated } from '../../text/language';
import { medalName } from '../../video/medals';
import { shownScore } from '../scores/shown-score';
import type { App } from '../ui/app';
import { showHelp } from '../ui/help';
import { shareOf, type Goal } from './goals';
import { tallyOf, type Standing } from './standing';
import type { Streaks } from './streaks';

const HELP = [
  phrase(
    'Each mode and each level holds one medal, which you can improve from bronze to silver and gold. The shelf shows the highest medal of each game. Choose a game to see its modes.',
  ),
  phrase(
    'The nearest medal is the one that your best score has come closest to, or else a level that you have yet to win. Enter starts it.',
  ),
  phrase(
    'The best scores are those under your name. The time counts daily tasks, and runs that can enter a high-score list.',
  ),
];

export function showCareerHelp(app: App): void {
  showHelp(app, t('Career'), HELP.map(translated), {});
}

export function timeInWords(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  if (minutes < 60) return t('{minutes} min', { minutes });
  return t('{hours} h {minutes} min', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** The medals and the time of one game, or of all. */
export function totalsInWords(standings: Standing[]): string[] {
  const tallies = standings.map(tallyOf);
  const [won, total, extra] = (['won', 'total', 'extra'] as const).map((part) => sum(tallies.map((all) => all[part])));
  const seconds = sum(standings.map((standing) => standing.seconds));
  const time = seconds ? [t('{time} played', { time: timeInWords(seconds) })] : [];
  if (!total) return time;
  const medals = won
    ? t('{won} of {total} medals', { won, total })
    : t('{total} medals are waiting for you', { total });
  return [extra ? `${medals} ${t('(+{extra} extra)', { extra })}` : medals, ...time];
}

export function streaksInWords({ present, longest, fullDays }: Streaks): string {
  if (!longest) return t('Win a task of the daily challenge to start a streak');
  const row = plural('{count} day in a row', '{count} days in a row', present);
  const full = plural('all six on {count} day', 'all six on {count} days', fullDays);
  const parts = [present ? row : t('start a new streak today'), t('longest {longest}', { longest })];
  return `${t('Daily challenge')}: ${[...parts, ...(fullDays ? [full] : [])].join(', ')}`;
}

/** What the medal takes, and how much of that is missing. */
export function goalInWords(goal: Goal): string {
  const { best, mark, timed } = goal;
  const metal = medalName(goal.medal);
  if (mark === undefined) return t('The level shows you the score for {metal} as it begins.', { metal });
  const values = { metal, mark: formatMark(mark, timed) };
  if (best === undefined)
    return timed ? t('Win within {mark}, and it is yours.', values) : t('Score {mark}, and it is yours.', values);
  const all = { ...values, best: shownScore(best, timed) };
  if (shareOf(goal)! >= 1) return t('{metal} takes {mark}. Your {best} did not count for it: once more!', all);
  const gap = timed ? t('{seconds} s', { seconds: decimal(Math.ceil((best - mark) / 10) / 100, 2) }) : mark - best;
  return t('Your best is {best}, and {metal} takes {mark}: {gap} to go!', { ...all, gap });
}
