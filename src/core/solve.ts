import type { Game, Setup } from './game';
import { Pilot, type Bot } from './pilot';
import { NO_METER, type Meter } from './progress';
import { Run } from './run';
import { minutesAndSeconds } from './text';

const MOST_SECONDS = 1200;

export interface Solution {
  solved: boolean;
  seed: number;
  /** Of game time. */
  seconds: number;
  livesLost: number;
  reached: string;
}

function attempt(game: Game, bot: Bot, setup: Setup, meter: Meter): Solution & { resigned: boolean } {
  const run = new Run(game, setup);
  const pilot = new Pilot(bot);
  const { ticksPerSecond } = game;
  const isDecided = (): boolean => {
    const { solved, failed } = bot.progress!(run.state);
    return solved || failed || run.isOver || pilot.hasResigned || run.ticks >= MOST_SECONDS * ticksPerSecond;
  };
  for (run.loadNow(meter); !isDecided(); run.takeSounds()) {
    meter.report(`seed ${setup.seed}, ${minutesAndSeconds(run.ticks / ticksPerSecond)} played`);
    // A bot that resigns must not cost a tick.
    if (pilot.feed(run) && !pilot.hasResigned) run.step();
  }
  const { solved, livesLost, reached } = bot.progress!(run.state);
  const seconds = Math.round((10 * run.ticks) / ticksPerSecond) / 10;
  return { solved, seed: setup.seed, seconds, livesLost, reached, resigned: pilot.hasResigned };
}

/** Tries the seeds in turn, until the level is solved or the bot sees no way at all. */
export function solve(
  game: Game,
  bot: Bot,
  level: unknown,
  seeds: number[],
  difficulty?: string,
  meter = NO_METER,
): Solution {
  const choices = Object.fromEntries(
    game.choices.map(({ name, values }) => [
      name,
      name === 'difficulty' && values.includes(difficulty!) ? difficulty! : values[0],
    ]),
  );
  const [seed, ...others] = seeds;
  const { resigned, ...solution } = attempt(game, bot, { seed, choices, levels: [level], level: 1, pack: '' }, meter);
  return solution.solved || resigned || !others.length ? solution : solve(game, bot, level, others, difficulty, meter);
}
