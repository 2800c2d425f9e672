import { Pilot } from '../../../src/core/pilot';
import { bot } from '../../../src/games/digger/bot';
import { act, start, tick } from '../../../src/games/digger/rules';

export const begin = (map, seed = 1) => start({ seed, choices: {}, levels: [map], level: 1, pack: '' });

/** One try by the bot, with everything flowing. */
export function botRound(map, seed: number) {
  const state = begin(map, seed);
  const pilot = new Pilot(bot.create(), bot.actionsPerSecond, 60);
  while (['loading', 'briefing', 'digging'].includes(state.phase)) {
    const action = pilot.next(state);
    if (action) act(state, action);
    tick(state);
  }
  return state;
}
