import type { Meter } from '../core/progress';
import { plural } from '../text/language';
import { minutesAndSeconds } from '../text/phrases';
import { BotPlayer, type Bot } from './bot';
import { answerChoices, newSetup, type Choices, type Game } from './game';
import { Run } from './run';

export const USUAL_SEEDS = [1, 2, 3];
const MOST_SECONDS = 1200;
const TURNS_PER_REPORT = 20;

/** How a bot has fared on one level. */
export interface Solution {
  solved: boolean;
  seed: number;
  /** Of game time. */
  seconds: number;
  livesLost: number;
  reached: string;
}

/** What to solve. Choices that the game does not have are passed over. */
export interface Puzzle {
  level: unknown;
  seeds: number[];
  choices: Choices;
}

/** Words for how far an attempt has got. */
type Progress = (time: string, seed: number) => string;

function playOut(run: Run, bot: Bot, player: BotPlayer, meter: Meter, progress: Progress): Solution {
  const { setup } = run;
  const isDecided = (): boolean => {
    const { solved, failed } = bot.standing!(run.state, setup);
    return solved || failed || run.isOver || player.hasResigned || run.seconds >= MOST_SECONDS;
  };
  run.loadNow(meter);
  for (let turn = 0; !isDecided(); turn++) {
    if (turn % TURNS_PER_REPORT === 0) meter.report(progress(minutesAndSeconds(run.seconds), setup.seed));
    // A bot that resigns must not cost a tick.
    if (player.feed(run) && !player.hasResigned) run.step();
    run.takeSounds();
  }
  const { solved, livesLost, reached } = bot.standing!(run.state, setup);
  const tenths = Math.round((10 * run.ticks) / run.game.ticksPerSecond);
  return { solved, seed: setup.seed, seconds: tenths / 10, livesLost, reached };
}

/** Tries the seeds in turn, until the level is solved or the bot sees no way at all. */
export function lastAttempt(
  game: Game,
  bot: Bot,
  puzzle: Puzzle,
  meter: Meter,
  progress: Progress,
): { solution: Solution; run: Run } {
  const [seed, ...others] = puzzle.seeds;
  const choices = answerChoices(game, puzzle.choices);
  const run = new Run(game, newSetup(game, { seed, choices, levels: [puzzle.level], pack: 'Solved' }));
  const player = new BotPlayer(bot);
  const solution = playOut(run, bot, player, meter, progress);
  const isFinal = solution.solved || player.hasResigned || !others.length;
  return isFinal ? { solution, run } : lastAttempt(game, bot, { ...puzzle, seeds: others }, meter, progress);
}

export function solve(game: Game, bot: Bot, puzzle: Puzzle, meter: Meter, won?: (run: Run) => void): Solution {
  const { solution, run } = lastAttempt(game, bot, puzzle, meter, (time, seed) => `seed ${seed}, ${time} played`);
  if (solution.solved) won?.(run);
  return solution;
}

export function verdictOn({ solved, seconds, livesLost, reached }: Solution): string {
  const values = { reached, time: minutesAndSeconds(seconds) };
  if (solved)
    return plural(
      'solved in {time} with {count} life lost',
      'solved in {time} with {count} lives lost',
      livesLost,
      values,
    );
  return plural(
    'not solved by the bot, though a player may do better: {reached} after {time}, with {count} life lost',
    'not solved by the bot, though a player may do better: {reached} after {time}, with {count} lives lost',
    livesLost,
    values,
  );
}
