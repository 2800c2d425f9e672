import fc from 'fast-check';
import { range } from '../../src/core/numbers';
import { below, createRandom } from '../../src/core/random';
import { checkedAction } from '../../src/engine/actions';
import { BotPlayer } from '../../src/engine/bot';
import { Run } from '../../src/engine/run';
import { GAMES } from '../../src/games/registry';
import { SETUPS, entryOf, nameOf, runOf } from '../golden/setups';
import { randomAction } from '../support/actions';

/** JSON, but for byte arrays. Anything else that JSON cannot hold comes back changed. */
const frozen = (state) =>
  JSON.stringify(state, (_, value) =>
    value instanceof Uint8Array ? { bytes: Buffer.from(value).toString('hex') } : value,
  );
const thawed = (text: string) =>
  JSON.parse(text, (_, value) =>
    value?.bytes === undefined ? value : Uint8Array.from(Buffer.from(value.bytes, 'hex')),
  );

/** Random actions, about five a second, with the bot's in between where there is one. */
function play(run: Run, ticks: number, seed: number, bot?: BotPlayer) {
  const random = createRandom(seed);
  for (const end = run.ticks + ticks; run.ticks < end && !run.isOver; run.loadNow()) {
    const next = randomAction(run, random);
    if (below(random, run.game.ticksPerSecond) < 5 && (next.name !== 'give-up' || !bot)) run.act(next);
    run.step(bot ? [bot] : []);
  }
}

describe.each(SETUPS.map((setup) => [nameOf(setup), setup] as const))('%s', (_, setup) => {
  const { game, bot } = entryOf(setup).load();
  const first = runOf(setup, 7);
  /** Loading is slow, and is not what these tests are about. */
  function fresh() {
    const run = new Run(game, first.setup);
    if (run.levelToLoad) run.supply(first.loaded);
    return run;
  }

  test('a state that is cloned at any tick plays on as the original does, and so does the log', () => {
    const setupBefore = frozen(first.setup);
    fc.assert(
      fc.property(fc.nat(15 * game.ticksPerSecond), fc.nat(), (ticks, seed) => {
        const original = fresh();
        play(original, ticks, seed, new BotPlayer(bot));
        const clone = new Run(game, original.setup, thawed(frozen(original.state)), original.ticks);
        for (const run of [original, clone]) play(run, 10 * game.ticksPerSecond, seed + 1);
        expect(frozen(clone.state) === frozen(original.state)).toBe(true);

        const replay = fresh();
        for (const { tick, action } of [...original.log, { tick: original.ticks, action: undefined }]) {
          while (replay.ticks < tick) if (!replay.step()) replay.loadNow();
          replay.loadNow();
          replay.act(action);
        }
        expect(frozen(replay.state) === frozen(original.state)).toBe(true);
      }),
      { numRuns: process.env.SOAK ? 100 : 3 },
    );
    expect(frozen(first.setup) === setupBefore).toBe(true);
  }, 600_000);

  test('nothing that a peer could send makes it throw, and only its own actions are taken', () => {
    const names = Object.keys(game.actions);
    const nearMiss = fc.record(
      {
        seat: fc.constantFrom(0, 0, 0, 1, 2, 3, -1, 0.5, '0', null),
        name: fc.constantFrom(...names, ...names, 'constructor', '__proto__', '1 left', ['left']),
        hold: fc.constantFrom('start', 'end', true),
        target: fc.constantFrom(0, 3, 2 ** 40, -1, NaN, 'length'),
      },
      { requiredKeys: ['seat', 'name'] },
    );
    const run = fresh();
    for (const value of fc.sample(fc.oneof({ weight: 9, arbitrary: nearMiss }, fc.jsonValue({ maxDepth: 1 })), 1500)) {
      run.act(value);
      run.step();
    }
    const seats = game.seats?.(setup.choices) ?? 1;
    const strays = run.log.filter(
      ({ action }) => !names.includes(action.name) || !range(0, seats - 1).includes(action.seat),
    );
    expect([run.log.length > 0, strays]).toEqual([true, []]);
  });
});

test.each(GAMES)('$title has a flag for each choice, and an action for each key', (entry) => {
  const { game, keySets } = entry.load();
  expect((entry.flags ?? []).map(({ name }) => name)).toEqual(game.choices.map(({ name }) => name));
  for (const { action, whenHeld } of keySets.flatMap(({ controls }) => controls)) {
    const sent = whenHeld === 'hold' ? { ...action, hold: 'start' } : action;
    expect(checkedAction(sent, game.actions, 3)).toEqual(sent);
  }
});
