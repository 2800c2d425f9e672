import type { GameEntry, GameModule } from '../../games/contract';
import { dailySetup, goalOf, twistOf, type DailySetup } from '../../games/daily/tasks';
import type { Twist } from '../../games/daily/twist';
import { shippedPacks } from '../../levels/disk/library';

/** A game's task of one date, with its words in the language of the moment. */
export interface Task {
  entry: GameEntry;
  module: GameModule;
  setup: DailySetup;
  twist: Twist;
  goal: string;
}

export function taskFor(entry: GameEntry, date: string): Task {
  const module = entry.load();
  const setup = dailySetup(entry, entry.levels ? shippedPacks(entry.levels) : [], date);
  return { entry, module, setup, twist: twistOf(module, setup.daily)!, goal: goalOf(module, setup.daily) };
}
