import type { Game, Setup } from './game';
import { Pilot, RESIGN, type Bot } from './pilot';

const MOST_SECONDS = 1200;

export interface Solution {
  solved: boolean;
  seed: number;
  /** Of game time. */
  seconds: number;
  livesLost: number;
  reached: string;
}

/** Lets a bot play a run of one level, through the same two entries that the keyboard and the clock use. */
function attempt(game: Game, bot: Bot, setup: Setup): Solution & { resigned: boolean } {
  const state = game.start(setup);
  const pilot = new Pilot(bot.create(), bot.actionsPerSecond, game.ticksPerSecond);
  for (let ticks = 0; ; ticks++) {
    const { solved, failed, livesLost, reached } = bot.progress!(state);
    const isOver = solved || failed || state.outcome !== 'playing' || ticks >= MOST_SECONDS * game.ticksPerSecond;
    const action = isOver ? undefined : pilot.next(state);
    const resigned = action === RESIGN;
    if (isOver || resigned)
      return {
        solved,
        seed: setup.seed,
        seconds: Math.round((10 * ticks) / game.ticksPerSecond) / 10,
        livesLost,
        reached,
        resigned,
      };
    if (action) game.act(state, action);
    game.tick(state);
    state.sounds.length = 0;
  }
}

/** Tries the seeds in turn, until the level is solved or the bot sees no way at all. */
export function solve(game: Game, bot: Bot, level: unknown, seeds: number[], difficulty?: string): Solution {
  const choices = Object.fromEntries(
    game.choices.map(({ name, values }) => [
      name,
      name === 'difficulty' && values.includes(difficulty!) ? difficulty! : values[0],
    ]),
  );
  const [seed, ...others] = seeds;
  const { resigned, ...solution } = attempt(game, bot, { seed, choices, levels: [level], level: 1, pack: '' });
  return solution.solved || resigned || !others.length ? solution : solve(game, bot, level, others, difficulty);
}
