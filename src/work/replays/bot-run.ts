import type { Meter } from '../../core/progress';
import { BotPlayer, type Bot, type Occasion } from '../../engine/bot';
import type { Game, GameState } from '../../engine/game';
import type { Timeline } from '../../engine/replay';
import type { Run } from '../../engine/run';
import { lastAttempt, type Puzzle, type Solution } from '../../engine/solver';
import { t } from '../../text/language';
import { playThrough } from './play-through';

/** A run goes on for so long after it is decided, so that one sees how it ends. */
const AFTERMATH_SECONDS = 2;

/** A moment at which the bot has lost a life or a shield, or has got no further. */
export interface Setback {
  ticks: number;
  state: GameState;
  occasion: Occasion;
}

/** The bot's try at a level, ready to be watched. */
export interface BotRun {
  solution: Solution;
  timeline: Timeline;
  setbacks: Setback[];
  /** Of a run that is won, in a game whose bot tells its margin. */
  closestCall?: Setback;
}

/** Plays on from where the bot has given up, if it has a way to do so. Returns whether it has. */
function playLastTry(bot: Bot, run: Run): boolean {
  const decide = bot.lastTry?.(run.setup);
  if (!decide) return false;
  const player = new BotPlayer({ ...bot, create: () => decide });
  while (!player.hasResigned && !run.isOver) if (player.feed(run) && !player.hasResigned) run.step();
  return true;
}

export function recordBotRun(game: Game, bot: Bot, puzzle: Puzzle, meter: Meter): BotRun {
  const { solution, run } = lastAttempt(game, bot, puzzle, meter, (time) => t('{time} played', { time }));
  const hasTriedOn = !solution.solved && playLastTry(bot, run);
  const { setup, log } = run;
  const length = run.ticks + AFTERMATH_SECONDS * game.ticksPerSecond;
  const first = { ticks: 0, actions: 0, state: game.start(setup) };
  const timeline = { setup, log, ticks: length, moments: [first], loaded: new Map() };
  const setbacks: Setback[] = [];
  let livesLost = 0;
  let shieldsLeft = 0;
  let leastMargin = Infinity;
  let closestCall: Setback | undefined;
  const end = playThrough(game, timeline, meter, ({ ticks, state }) => {
    if (ticks > run.ticks) return;
    const { livesLost: lost, shields = 0, margin = Infinity } = bot.standing!(state, setup);
    const kept = (occasion: Occasion): Setback => ({ ticks, state: structuredClone(state), occasion });
    if (lost > livesLost) setbacks.push(kept('loss'));
    else if (shields < shieldsLeft) setbacks.push(kept('shield'));
    if (margin < leastMargin) closestCall = kept('closest call');
    livesLost = lost;
    shieldsLeft = shields;
    leastMargin = Math.min(leastMargin, margin);
  });
  timeline.ticks = end.ticks;
  const isStuck = !solution.solved && !run.isOver && !bot.standing!(run.state, setup).failed;
  if (isStuck && !hasTriedOn) setbacks.push({ ticks: run.ticks, state: run.state, occasion: 'loss' });
  return { solution, timeline, setbacks, closestCall: solution.solved ? closestCall : undefined };
}
