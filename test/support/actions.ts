import { below, pick, type Random } from '../../src/core/random';
import type { Action } from '../../src/engine/actions';
import type { Game, GameState, Setup } from '../../src/engine/game';
import { Run } from '../../src/engine/run';

/** An action from words such as `left`, `2 left` (the second seat), `hold fire`, `release fire` or `switch 3`. */
export function action(words: string) {
  const [, seat = '1', manner, name, target] = /^(?:(\d) )?(?:(hold|release) (?=[a-z]))?([a-z-]+)(?: (\d+))?$/.exec(
    words,
  )!;
  const hold = { hold: 'start', release: 'end' }[manner];
  return { seat: Number(seat) - 1, name, ...(hold && { hold }), ...(target && { target: Number(target) }) } as never;
}

export function wordsFor({ seat, name, hold, target }: Action) {
  const manner = hold && { start: 'hold', end: 'release' }[hold];
  return [seat ? seat + 1 : undefined, manner, name, target].filter((word) => word !== undefined).join(' ');
}

/** Any action that the game accepts. */
export function randomAction(run: Run, random: Random): Action {
  const { actions, seats } = run.game;
  const name = pick(random, Object.keys(actions));
  const seat = below(random, seats?.(run.setup.choices) ?? 1);
  if (actions[name] === 'holdable') return { seat, name, hold: pick(random, [undefined, 'start', 'end'] as const) };
  return { seat, name, target: actions[name] === 'aimable' && below(random, 2) ? below(random, 12) : undefined };
}

const setups = new WeakMap<object, Setup>();

/** A game's rules, for tests that hold nothing but a state. */
export function rulesOf<State extends GameState, Level, Name extends string>(game: Game<State, Level, Name>) {
  const runWith = (state: State) => new Run(game, setups.get(state) as Setup<Level>, state);
  return {
    start(setup: Setup<Level>) {
      const run = new Run(game, setup);
      run.loadNow();
      setups.set(run.state, setup);
      return run.state;
    },
    act: (state: State, words: string) => runWith(state).act(action(words)),
    tick: (state: State) => runWith(state).step(),
    results: (state: State) => runWith(state).results,
  };
}

export const setupOf = (state: object) => setups.get(state)!;
