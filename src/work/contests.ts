import type { Meter } from '../core/progress';
import { allAnswers, levelList, newSetup, type Choices } from '../engine/game';
import type { GameEntry, GameModule } from '../games/contract';
import type { MarkedList, Marks } from '../games/medals';
import { shippedPacks } from '../levels/disk/library';
import type { Pack } from '../levels/packs';

/** A list that gives medals, and how to start a run for it. */
export interface Contest extends MarkedList {
  choices: Choices;
  /** The name of the set of levels, or nothing if the mode plays no files. */
  pack: string;
  firstLevel: number;
  /** Those with a medal of their own, from level 1 on. Marks are known where a level has a list, too. */
  levels: { marks?: Marks }[];
}

/** By game. */
export type Contests = Record<string, Contest[]>;

function contestFor({ game, marking }: GameModule, pack: Pick<Pack, 'name' | 'levels'>, choices: Choices): Contest[] {
  const [main, ...others] = marking.lists(newSetup(game, { choices, levels: pack.levels, pack: pack.name }));
  if (!main || marking.medalSeed?.isChosen(choices) === false) return [];
  // Answers that change no rule stay the player's.
  const rules = game.choices.filter(({ isPreference }) => !isPreference);
  const contest = { ...main, choices: Object.fromEntries(rules.map(({ name }) => [name, choices[name]])) };
  const ownLevels = game.startLevels?.(choices);
  if (ownLevels) return [{ ...contest, pack: '', firstLevel: ownLevels[0], levels: [] }];
  const levels = pack.levels.map((_, index) => ({
    marks: others.find(({ list }) => list === levelList(main.list, index + 1))?.marks,
  }));
  return [{ ...contest, pack: pack.name, firstLevel: 1, levels }];
}

/** With the levels that we ship. Of several ways to the same list, the one nearest to the default is taken. */
export function contestsOf(entry: GameEntry, meter?: Meter): Contest[] {
  const module = entry.load();
  const packs = entry.levels ? shippedPacks(entry.levels, meter) : [{ name: '', levels: [] }];
  const answers = allAnswers(module.game.choices);
  const all = packs.flatMap((pack) => answers.flatMap((choices) => contestFor(module, pack, choices)));
  return all.filter((contest) => contest === all.find(({ list }) => list === contest.list));
}
