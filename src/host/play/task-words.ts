import type { Run } from '../../engine/run';
import type { GameModule } from '../../games/contract';
import { goalOf, twistOf } from '../../games/daily/tasks';
import { isBetterTry, type DailyResult } from '../../storage/career';
import { decimal, t, translated } from '../../text/language';
import { minutesAndSeconds } from '../../text/phrases';
import type { Card } from '../../video/card';
import { LIGHT_RED, YELLOW } from '../../video/colour';
import type { BarItem } from '../ui/screen';

// What the screens of a run say about a daily task.

const HURRY_SECONDS = 20;

/** With tenths, since friends compare them. */
export function taskTime(seconds: number): string {
  const tenths = Math.floor(10 * seconds + 1e-6);
  return `${Math.floor(tenths / 600)}:${decimal((tenths % 600) / 10, 1).padStart(4, '0')}`;
}

/** For the key bar. It keeps its width, so that the keys beside it stand still. */
export function taskItems(module: GameModule, run: Run): BarItem[] {
  const { daily } = run.setup;
  if (!daily) return [];
  const target = String(daily.target);
  const done = String(Math.min(run.progress, daily.target)).padStart(target.length);
  const left = Math.ceil(daily.seconds - run.seconds);
  return [
    { keys: `${done}/${target}`, text: translated(twistOf(module, daily)!.unit), colour: YELLOW },
    { keys: minutesAndSeconds(left), text: t('left|#of the time'), colour: left > HURRY_SECONDS ? YELLOW : LIGHT_RED },
  ];
}

/** `best` is the day's result, which may have this run in it already. */
export function taskEnding(module: GameModule, run: Run, best?: DailyResult): Card {
  const { seconds, progress, setup } = run;
  const daily = setup.daily!;
  const twist = twistOf(module, daily)!;
  const won = run.state.outcome === 'won';
  const tally: Card['tally'] = [
    [translated(twist.unit), `${Math.min(progress, daily.target)}/${daily.target}`],
    [t('Time'), taskTime(seconds)],
  ];
  const latest = { ...daily, won, seconds, progress };
  if (best?.won && isBetterTry(best, latest)) tally.push([t('Your best today'), taskTime(best.seconds)]);
  if (best) tally.push([t('Tries|#at a task'), best.tries]);
  const defeat = seconds >= daily.seconds ? t('Time up') : t('Game over');
  return {
    headline: won ? t('Done!') : defeat,
    title: t('Daily challenge: {name}', { name: translated(twist.name) }),
    mood: won ? 'good' : 'bad',
    lines: [goalOf(module, daily), ''],
    tally,
    footer: won ? t('Enter goes on, and F2 tries for a better time') : t('F2 tries again, and Enter goes on'),
  };
}
