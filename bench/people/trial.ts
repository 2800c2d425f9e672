import { answerChoices } from '../../src/engine/game';
import { Run, type ActionSource } from '../../src/engine/run';
import type { Attempt } from '../../src/games/medals';
import { GAMES } from '../../src/games/registry';
import { shippedPacks } from '../../src/levels/disk/library';

const MOST_SECONDS = 1200;

/** A game's levels in their order, on its default difficulty. */
export interface Campaign {
  game: string;
  name: string;
  levels: unknown[];
}

export function campaigns(): Campaign[] {
  return GAMES.flatMap(({ id, title, levels }) =>
    (levels ? shippedPacks(levels) : []).map((pack, _, all) => ({
      game: id,
      name: all.length > 1 ? `${title}, ${pack.name}` : title,
      levels: pack.levels,
    })),
  );
}

/** Plays one level from its start, without a retry. Returns its score and marks, or nothing if it was lost. */
export function tryLevel(
  { game: id, levels }: Campaign,
  level: number,
  seed: number,
  player: ActionSource,
): Attempt | undefined {
  const { game, bot, marking } = GAMES.find((entry) => entry.id === id)!.load();
  const run = new Run(game, { rules: game.rulesVersion, seed, choices: answerChoices(game), levels, level, pack: '' });
  run.loadNow();
  while (!run.isOver && run.seconds < MOST_SECONDS) {
    const passed = marking.passedLevel!(run.state, run.setup);
    if (passed || bot.standing!(run.state, run.setup).failed) return passed;
    run.step([player]);
    run.takeSounds();
  }
  return undefined;
}
