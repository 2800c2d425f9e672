import { dayNumber } from '../../core/dates';
import { wrap } from '../../core/numbers';
import { createRandom, scramble, scrambleText } from '../../core/random';
import { withoutControls, type KeySet } from '../../engine/controls';
import { answerChoices, newSetup, type DailyTask, type Setup } from '../../engine/game';
import type { Pack } from '../../levels/packs';
import { t } from '../../text/language';
import { minutesAndSeconds } from '../../text/phrases';
import type { GameEntry, GameModule } from '../contract';
import { REDRAWS } from './redraws';
import type { Twist } from './twist';

/** The bots have won the tasks of so many days. Then they come round again, so that no date has a task that was not tried. */
export const DAYS_IN_CYCLE = 370;
export const FIRST_DATE = '2027-01-01';
/** A seed that is short enough to be read out. */
const SEEDS = 1_000_000;
/** A lost task ends at once, so a game never gets to ask what comes next. */
const AFTER_A_LOSS = ['retry', 'give-up'];

export interface DailySetup extends Setup {
  daily: DailyTask;
}

export function dayInCycle(date: string): number {
  return wrap(dayNumber(date) - dayNumber(FIRST_DATE), DAYS_IN_CYCLE);
}

/** A game's task of a date. Each game takes its twists in turn. */
export function dailySetup(entry: GameEntry, packs: Pack[], date: string, redraws?: number): DailySetup {
  const { game, twists } = entry.load();
  const day = dayInCycle(date);
  const all = twists();
  const twist = all[(day + scrambleText(entry.id)) % all.length];
  const draw = redraws ?? REDRAWS[entry.id][day] ?? 0;
  const seed = 1 + (scramble(scramble(scrambleText(entry.id), day), draw) % SEEDS);
  const { choices, levels, level, target, seconds } = twist.plan(createRandom(seed), packs);
  const setup = newSetup(game, { seed, choices: answerChoices(game, choices), levels, level, pack: 'Daily' });
  return { ...setup, daily: { date, twist: twist.id, target, seconds } };
}

export function twistOf({ twists }: GameModule, { twist }: DailyTask): Twist | undefined {
  return twists().find(({ id }) => id === twist);
}

/** A game's keys, as far as a task has a use for them. */
export function keysForTask(module: GameModule, task: DailyTask, keySet: KeySet): KeySet {
  const { idleControls = [], labels = {}, hints = keySet.hints } = twistOf(module, task)!;
  const controls = keySet.controls.map((control) => ({ ...control, label: labels[control.id] ?? control.label }));
  return withoutControls({ ...keySet, controls, hints }, [...AFTER_A_LOSS, ...idleControls]);
}

/** Such as "Clear 20 rows within 2:30". */
export function goalOf(module: GameModule, task: DailyTask): string {
  const goal = twistOf(module, task)!.goal(task.target);
  return t('{goal} within {time}', { goal, time: minutesAndSeconds(task.seconds) });
}
