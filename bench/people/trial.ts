import { answerChoices, type Choices } from '../../src/engine/game';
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
  choices?: Choices;
  /** The name of its human-like and blind players. */
  players: string;
}

export function campaigns(): Campaign[] {
  const usual = GAMES.flatMap(({ id, title, levels }) =>
    (levels ? shippedPacks(levels) : []).map((pack, _, all) => ({
      game: id,
      players: id,
      name: all.length > 1 ? `${title}, ${pack.name}` : title,
      levels: pack.levels,
    })),
  );
  const space = usual.find(({ game }) => game === 'spacemission')!;
  const digger = usual.find(({ game }) => game === 'digger')!;
  return [
    ...usual,
    { ...space, name: 'SpaceMission arcade', players: 'arcade', choices: { mode: 'arcade' } },
    { ...digger, name: 'Digger expedition', players: 'expedition', choices: { mode: 'expedition' } },
  ];
}

/** Plays one level from its start, without a retry. Returns its score and marks, or nothing if it was lost. */
export function tryLevel(
  { game: id, levels, choices = {} }: Campaign,
  level: number,
  seed: number,
  player: ActionSource,
): Attempt | undefined {
  const { game, bot, marking } = GAMES.find((entry) => entry.id === id)!.load();
  const run = new Run(game, {
    rules: game.rulesVersion,
    seed,
    choices: answerChoices(game, choices),
    levels,
    level,
    pack: '',
  });
  run.loadNow();
  while (!run.isOver && run.seconds < MOST_SECONDS) {
    const passed = marking.passedLevel!(run.state, run.setup);
    if (passed || bot.standing!(run.state, run.setup).failed) return passed;
    run.step([player]);
    run.takeSounds();
  }
  return undefined;
}
