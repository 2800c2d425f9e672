import { BotPlayer } from '../../../src/engine/bot';
import { Run, type ActionSource } from '../../../src/engine/run';
import { rushHour } from '../../../src/games/rushhour';
import type { Level } from '../../../src/games/rushhour/rules/level';
import { carsToGo } from '../../../src/games/rushhour/rules/rules';
import type { RushState } from '../../../src/games/rushhour/rules/state';

export const idle = (): ActionSource => ({ feed: () => true });

/** Switches every light at once, which no person could. */
export const onBeat = (seconds: number): ActionSource => ({
  feed(run) {
    const { clock, traffic } = run.state as RushState;
    if (clock && clock % (60 * seconds) === 0)
      traffic.lights.forEach((_, crossing) => run.act({ seat: 0, name: 'switch', target: crossing }));
    return true;
  },
});

/** Watches the queues, and clicks up to four times a second. */
export const watching = (): ActionSource => new BotPlayer(rushHour.bot);

/** Plays one level until it jams. */
export function played(level: Level, difficulty: string, seed: number, player: ActionSource, robots = 0) {
  const run = new Run(rushHour.game, {
    rules: rushHour.game.rulesVersion,
    seed,
    choices: { difficulty },
    levels: [{ ...level, robots }],
    level: 1,
    pack: '',
  });
  const { state } = run;
  while (state.phase !== 'jammed') run.step([player]);
  return { passed: carsToGo(state) === 0, cars: state.traffic.left, seconds: state.clock / 60 };
}
