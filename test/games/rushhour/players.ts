import { Pilot } from '../../../src/core/pilot';
import { bot } from '../../../src/games/rushhour/bot';
import type { Level } from '../../../src/games/rushhour/level';
import { act, carsToGo, start, tick, type RushState } from '../../../src/games/rushhour/rules';

type Player = (state: RushState) => void;

export const idle = (): Player => () => undefined;

/** Switches every light at once, which no person could. */
export const onBeat =
  (seconds: number): Player =>
  (state) => {
    if (state.clock && state.clock % (60 * seconds) === 0)
      state.traffic.lights.forEach((_, crossing) => act(state, `click ${crossing}`));
  };

/** Watches the queues, and has two key presses a second. */
export function watching(): Player {
  const pilot = new Pilot(bot.create(), 2, 60);
  return (state) => {
    const action = pilot.next(state);
    if (action) act(state, action);
  };
}

/** Plays one level until it jams. */
export function played(level: Level, difficulty: string, seed: number, player: Player, robots = 0) {
  const state = start({ seed, choices: { difficulty }, levels: [{ ...level, robots }], level: 1, pack: '' });
  while (state.phase !== 'jammed') {
    player(state);
    tick(state);
  }
  return { passed: carsToGo(state) === 0, cars: state.traffic.left, seconds: state.clock / 60 };
}
