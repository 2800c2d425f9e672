import type { Choices } from '../engine/game';
import type { GameEntry } from '../games/contract';
import { GAMES } from '../games/registry';
import { wrongUsage } from './failure';

const ALL_FLAGS = GAMES.flatMap(({ title, flags = [] }) => flags.map((flag) => ({ ...flag, title })));

/** The help text of each flag that answers a game's choice, by its name. */
export function choiceFlagHelp({ forSolver = false } = {}): Record<string, string> {
  const help: Record<string, string> = {};
  for (const { name, isForSolver } of ALL_FLAGS) {
    if (help[name] || (forSolver && !isForSolver)) continue;
    const namesakes = ALL_FLAGS.filter((flag) => flag.name === name);
    const parts = namesakes.map((flag) => `${flag.title}: ${flag.help}`);
    help[name] = parts.join('; ');
  }
  return help;
}

/** A flag that none of the games has is passed over, but a value that none of them knows is an error. */
export function checkedChoices(flags: object, games: GameEntry[]): Choices {
  const choices: Choices = {};
  for (const [flag, given] of Object.entries(flags)) {
    if (!ALL_FLAGS.some(({ name }) => name === flag) || given === undefined) continue;
    const value = String(given).toLowerCase();
    const asked = games.flatMap((entry) => entry.load().game.choices.filter(({ name }) => name === flag));
    const known = new Set(asked.flatMap(({ values, aliases = {} }) => [...values, ...Object.keys(aliases)]));
    if (known.size && !known.has(value)) throw wrongUsage(`--${flag} takes ${[...known].join(', ')}, not "${value}"`);
    const aliased = asked.find(({ aliases }) => aliases?.[value]);
    choices[flag] = aliased?.aliases![value] ?? value;
  }
  return choices;
}
