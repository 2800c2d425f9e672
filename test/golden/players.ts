import { below, type Random } from '../../src/core/random';
import { BotPlayer, type Bot } from '../../src/engine/bot';
import type { ActionSource, Run } from '../../src/engine/run';
import { action, randomAction } from '../support/actions';

/** Makes a source of actions for one stage of a recorded run. */
export type Player = (bot: Bot, random: Random) => ActionSource;

export function eachTick(act: (run: Run) => void): ActionSource {
  return {
    feed(run) {
      act(run);
      return true;
    },
  };
}

/** The game's bot, at one seat or at all of them. */
export function bot(seat?: number): Player {
  return (gameBot) => new BotPlayer(gameBot, seat);
}

/** Takes a random action about once in so many seconds, but never gives up or tries again. */
export function slips(seconds: number): Player {
  return (_, random) =>
    eachTick((run) => {
      const slip = randomAction(run, random);
      const isDue = below(random, Math.ceil(seconds * run.game.ticksPerSecond)) === 0;
      if (isDue && !['give-up', 'retry'].includes(slip.name)) run.act(slip);
    });
}

/** Takes one action over and over, with so many seconds between. */
export function presses(words: string, seconds = 1): Player {
  return () =>
    eachTick((run) => {
      if (run.ticks % Math.ceil(seconds * run.game.ticksPerSecond) === 0) run.act(action(words));
    });
}

/** Gives green to RushHour's rush entry and lets all the others fill up. */
export const rushWarden: Player = () =>
  eachTick((run) => {
    const { network, lights } = run.state['traffic'];
    if (run.state['rushEntry'] === undefined) return;
    const { crossing, lastHeading } = network.lanes[network.entries[run.state['rushEntry']]];
    if (lights[crossing].axis !== lastHeading % 2) run.act(action(`switch ${crossing}`));
  });
