import type { Random } from '../../core/random';
import type { KeySet } from '../../engine/controls';
import type { Choices } from '../../engine/game';
import type { Pack } from '../../levels/packs';

/** What a twist is played on, on one day. */
export interface TaskPlan<Level = unknown> {
  choices: Choices;
  levels: Level[];
  /** Where to start, as in a setup. */
  level: number;
  target: number;
  seconds: number;
}

/** One way in which the daily challenge changes a game. Its rules know it by `setup.daily.twist`. */
export interface Twist<Level = unknown> {
  /** It is stored in replays and results, and so never changes. */
  id: string;
  /** A word or two, and what is different, in a sentence or two. Both are phrases. */
  name: string;
  rule: string;
  /** Such as "Clear 20 rows". */
  goal(target: number): string;
  /** What is counted, as a phrase for the key bar. */
  unit: string;
  /** The ids of the game's controls that do nothing here, and are not offered. */
  idleControls?: readonly string[];
  /** By id, phrases for the controls that do something else here. */
  labels?: Record<string, string>;
  /** For the key bar, in place of the game's. */
  hints?: KeySet['hints'];
  /** `packs` are the levels that we ship. */
  plan(random: Random, packs: Pack<Level>[]): TaskPlan<Level>;
}
