import { Pilot } from '../../../src/core/pilot';
import { Run } from '../../../src/core/run';
import { digger } from '../../../src/games/digger';

export function runOn(map, seed = 1) {
  const run = new Run(digger.game, { seed, choices: {}, levels: [map], level: 1, pack: '' });
  run.loadNow();
  return run;
}

export const begin = (map, seed = 1) => runOn(map, seed).state;

/** One try by the bot, with everything flowing. */
export function botRound(map, seed: number) {
  const run = runOn(map, seed);
  const pilot = new Pilot(digger.bot());
  while (['briefing', 'digging'].includes(run.state.phase)) run.step([pilot]);
  return run.state;
}
