import type { Choices } from '../core/game';
import type { GameEntry } from '../games/contract';
import { GAMES } from '../games/registry';
import { MainMenu, openGame } from '../host/main-menu';
import type { Launch } from '../host/session';
import { wrongUsage } from './failure';
import { runOnScreen, type ScreenFlags } from './screen';

const CHOICE_FLAGS = ['difficulty', 'mode', 'players', 'keys'] as const;

export interface PlayFlags extends ScreenFlags, Partial<Record<(typeof CHOICE_FLAGS)[number], string>> {
  game?: string;
  level?: number;
  seed?: number;
  menu?: boolean;
}

/** A flag that none of the games has is passed over, but a value that none of them knows is an error. */
function checkedChoices(flags: PlayFlags, games: GameEntry[]): Choices {
  const choices: Choices = {};
  for (const flag of CHOICE_FLAGS) {
    const value = flags[flag]?.toLowerCase();
    if (value === undefined) continue;
    const known = new Set(
      games.flatMap((entry) => entry.load().game.choices.find(({ name }) => name === flag)?.values ?? []),
    );
    if (known.size && !known.has(value)) throw wrongUsage(`--${flag} takes ${[...known].join(', ')}, not "${value}"`);
    choices[flag] = value;
  }
  return choices;
}

function checkLevel(entry: GameEntry, { level, choices = {} }: Launch): void {
  const levels = entry.load().game.startLevels?.(choices) ?? [];
  if (level !== undefined && !levels.includes(level))
    throw wrongUsage(`--level takes ${levels[0]} to ${levels.at(-1)} here, not ${level}`);
}

export function play(flags: PlayFlags): void {
  const entry = GAMES.find(({ id }) => id === flags.game);
  const launch: Launch = {
    choices: checkedChoices(flags, entry ? [entry] : GAMES),
    level: flags.level,
    seed: flags.seed,
    skipStartScreen: flags.menu === false,
  };
  if (entry) checkLevel(entry, launch);
  runOnScreen(flags, (app) => {
    app.push(new MainMenu(app, GAMES, launch));
    if (entry) openGame(app, entry, launch);
  });
}
