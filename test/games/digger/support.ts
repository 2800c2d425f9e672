import { BotPlayer } from '../../../src/engine/bot';
import { Run } from '../../../src/engine/run';
import { digger } from '../../../src/games/digger';
import { TICKS_PER_SECOND } from '../../../src/games/digger/rules/round';
import { bonusFor } from '../../../src/games/digger/rules/rules';
import type { Round } from '../../../src/games/digger/rules/state';
import { RULES_VERSION } from '../../../src/games/digger/rules/tunings';
import { rulesOf } from '../../support/actions';

export const { start, act, tick } = rulesOf(digger.game);

export function runOn(map, seed = 1) {
  const run = new Run(digger.game, {
    rules: digger.game.rulesVersion,
    seed,
    choices: {},
    levels: [map],
    level: 1,
    pack: '',
  });
  run.loadNow();
  return run;
}

export const begin = (map, seed = 1) =>
  start({ rules: RULES_VERSION, seed, choices: {}, levels: [map], level: 1, pack: '' });

/** One try by the bot, with everything flowing. */
export function botRound(map, seed: number) {
  const run = runOn(map, seed);
  const botPlayer = new BotPlayer(digger.bot);
  while (['briefing', 'digging'].includes(run.state.phase)) run.step([botPlayer]);
  return run.state;
}

const HOMEWARD_SECONDS = 30;

/** One try by a bot that takes the quota to be out of reach until its gold would bring so many points. */
export function greedyRound(map, seed: number, wanted: (round: Round) => number) {
  const run = runOn(map, seed);
  const create: typeof digger.bot.create = (setup, seat) => {
    const decide = digger.bot.create(setup, seat);
    let hasEnough = false;
    return (state) => {
      const round = state.round!;
      const points = round.hut.points + round.bag.points;
      const secondsLeft = round.ticksLeft / TICKS_PER_SECOND - HOMEWARD_SECONDS;
      hasEnough ||= points + bonusFor(points, secondsLeft) >= wanted(round);
      return decide(hasEnough ? state : { ...state, round: { ...round, quota: Infinity } });
    };
  };
  const botPlayer = new BotPlayer({ ...digger.bot, create });
  while (['briefing', 'digging'].includes(run.state.phase)) run.step([botPlayer]);
  return run.state;
}
