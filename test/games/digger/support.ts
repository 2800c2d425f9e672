import { BotPlayer } from '../../../src/engine/bot';
import { Run } from '../../../src/engine/run';
import { digger } from '../../../src/games/digger';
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
