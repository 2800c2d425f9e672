import { range, sum } from '../../../src/core/numbers';
import { BotPlayer } from '../../../src/engine/bot';
import { Run } from '../../../src/engine/run';
import { GAMES } from '../../../src/games/registry';
import { rushHour } from '../../../src/games/rushhour';
import { comingRush } from '../../../src/games/rushhour/rules/arrivals';
import { BOAT_CELLS, boatAt } from '../../../src/games/rushhour/rules/boats';
import { plainLevel } from '../../../src/games/rushhour/rules/level';
import { pointOf } from '../../../src/games/rushhour/rules/network';
import { RETRY_TICKS } from '../../../src/games/rushhour/rules/rules';
import { townOf } from '../../../src/games/rushhour/rules/signs';
import { TRAIN_CELLS, cellsTo, trainOn } from '../../../src/games/rushhour/rules/trains';
import { shippedPacks } from '../../../src/levels/disk/library';
import { action } from '../../support/actions';

const SHIPPED = shippedPacks(GAMES.find(({ id }) => id === 'rushhour')!.levels!).flatMap(({ levels }) => levels);
const named = (name: string) => SHIPPED.find((level) => level.name === name);
const LEGAL = range(5, 20).flatMap((delay) => range(0, 7).map((random) => ({ delay, random, todo: 60 })));
const withTraffic = (level, difficulty) => ({ ...level, difficulties: [difficulty, difficulty, difficulty] });
const QUIET = { delay: 20, random: 7, todo: 9999 };

/** A hasty player cuts the level's first card short. */
function begun(level, { seed = 1, choices = {}, isHasty = true } = {}) {
  const run = new Run(rushHour.game, { rules: 2, seed, choices, levels: [level], level: 1, pack: 'Test' });
  if (isHasty) run.act(action('switch'));
  return run;
}

function until(run, isDone, sources = []) {
  for (const end = run.ticks + 20_000; !isDone(run.state); run.step(sources))
    if (run.ticks > end || run.isOver) throw new Error(`Never came to ${isDone}`);
  return run;
}

const isJammed = ({ phase }) => phase === 'jammed';
const botSeconds = (level, seed = 1, most = 999) => {
  const isDone = (state) => isJammed(state) || state.clock >= 60 * most;
  return until(begun(level, { seed }), isDone, [new BotPlayer(rushHour.bot)]).state.clock / 60;
};

describe('arrivals', () => {
  test.each(SHIPPED.map((level) => [level.name, level]))('%s can be looked at for 20 seconds', (_, level) => {
    const fastest = withTraffic(level, LEGAL[0]);
    for (const run of [
      begun(level, { choices: { difficulty: 'hard' }, isHasty: false }),
      begun(fastest, { isHasty: false }),
    ])
      expect(until(run, isJammed).seconds).toBeGreaterThan(20);
  });

  test('the bot lasts 30 seconds at every legal DELAY and RANDOM', () => {
    const short = LEGAL.filter((pair, seed) => botSeconds(withTraffic(named('High Street'), pair), seed, 30) < 30);
    expect(short).toEqual([]);
  });

  test('faster traffic still jams sooner', () => {
    const pairs = [5, 9, 14, 20].map((delay) => ({ delay, random: 0, todo: 60 }));
    const lasted = pairs.map((pair) =>
      sum(range(1, 6).map((seed) => botSeconds(withTraffic(named('High Street'), pair), seed))),
    );
    expect(lasted).toEqual(lasted.toSorted((a, b) => a - b));
  });

  test('each rush hour is announced five seconds ahead, at another entry than the last', () => {
    const run = begun(withTraffic(named('High Street'), QUIET));
    const bot = [new BotPlayer(rushHour.bot)];
    for (let rush = 0; rush < 3; rush++) {
      const { entry } = comingRush(until(run, comingRush, bot).state)!;
      const { ticks } = run;
      expect(run.takeSounds()).toContain('rush');
      expect(run.state.rushEntry).not.toBe(entry);
      until(run, ({ rushEntry }) => rushEntry === entry, bot);
      expect(run.ticks - ticks).toBe(300);
    }
  });
});

describe('a lost level', () => {
  const lost = () => until(begun(withTraffic(named('High Street'), { ...LEGAL[0], todo: 30 })), isJammed);

  test('can be tried again at once, with the same cars, for silver at best', () => {
    const run = lost();
    const { clock, scores } = structuredClone(run.state);
    run.act(action('retry'));
    expect(run.state).toMatchObject({ phase: 'ready', scores: [0], retries: 1 });
    expect(until(run, isJammed).state).toMatchObject({ clock, scores });
    run.act(action('retry'));
    until(run, isJammed, [new BotPlayer(rushHour.bot)]);
    expect(rushHour.marking.passedLevel(run.state, run.setup).isRetry).toBe(true);
    expect(rushHour.marking.hasRetried(run.state, run.setup)).toBe(true);
  });

  test('ends the run on request, or when nobody answers', () => {
    const [left, waiting] = [lost(), lost()];
    left.act(action('give-up'));
    expect(left.state.outcome).toBe('lost');
    expect(until(waiting, ({ outcome }) => outcome === 'lost').state.phaseAge).toBe(RETRY_TICKS);
  });

  test('is the only moment for either', () => {
    const run = until(begun(named('High Street')), ({ clock }) => clock === 600);
    for (const name of ['retry', 'give-up']) run.act(action(name));
    expect(run.state).toMatchObject({ outcome: 'playing', clock: 600 });
  });
});

/** Calls back at each beat of a whole level, in which the bot plays. */
function watch(name: string, look: (state) => void) {
  const isDone = (state) => {
    if (state.clock % 15 === 0) look(state);
    return isJammed(state);
  };
  return until(begun(named(name)), isDone, [new BotPlayer(rushHour.bot)]);
}

const carsOn = ({ cars, network }, crossing: number) => {
  const { x, y } = network.crossings[crossing];
  return cars.filter(({ route }) => pointOf(route[0]).x >> 1 === x && pointOf(route[0]).y >> 1 === y);
};

test('no car drives against an arrow, and none comes in where a street leads out', () => {
  const headings = new Set();
  const run = watch('Airport Road', ({ traffic }) => traffic.cars.forEach(({ heading }) => headings.add(heading)));
  expect(run.state.traffic.network.entries).toHaveLength(4);
  expect([...headings].sort()).toEqual([0, 1, 3]);
});

test('a roundabout lets cars through from all sides without being switched, and the cursor passes it by', () => {
  const town = townOf(['  |   |  ', '--O---+--', '  |   |  ']);
  const run = begun(withTraffic(plainLevel('Round', town), QUIET));
  const lanes = new Set();
  until(
    run,
    ({ traffic, clock }) => {
      for (const { cameBy } of carsOn(traffic, 1)) lanes.add(cameBy);
      return clock > 3600;
    },
    [new BotPlayer(rushHour.bot)],
  );
  expect(lanes.size).toBe(4);
  expect(run.state.traffic.network.moves).toEqual([[null, null, null, null]]);
});

test.each(['Station Quarter', 'The Docks', "Five O'Clock"])('in %s no train meets a car', (name) => {
  const met = [];
  watch(name, ({ traffic, clock }) => {
    const railway = traffic.network.routes.find(({ kind }) => kind === 'railway');
    const train = trainOn(traffic.network, railway, clock);
    const isUnder = (stop) => train && cellsTo(train, stop) < 4 && cellsTo(train, stop) > -TRAIN_CELLS - 1;
    for (const stop of railway.stops.filter(isUnder)) met.push(carsOn(traffic, stop.crossing).length);
  });
  expect(met.length).toBeGreaterThan(10);
  expect(sum(met)).toBe(0);
});

describe('a lift bridge', () => {
  test.each(['Two Banks', 'Harbour Ring', "Five O'Clock"])(
    'in %s never has a car on it and a boat under it',
    (name) => {
      const met = [];
      watch(name, ({ traffic }) => {
        const river = traffic.network.routes.find(({ kind }) => kind === 'river');
        for (const { crossing } of river.stops)
          if (boatAt(traffic, crossing, -1)) met.push(carsOn(traffic, crossing).length);
      });
      expect(met.length).toBeGreaterThan(10);
      expect(sum(met)).toBe(0);
    },
  );

  /** The points beyond those for cars, and the ticks for which the bridge was up. */
  function passage(isLifted: boolean) {
    const run = begun(withTraffic(named('Toll Bridge'), { ...QUIET, random: 9999 }));
    const { traffic } = run.state;
    until(run, () => boatAt(traffic, 1, 0));
    if (isLifted) run.act(action('switch 1'));
    const { ticks } = until(run, () => traffic.lights[1].axis === 1);
    until(run, () => traffic.boats[0].bow > 10 + BOAT_CELLS - 2);
    run.act(action('switch 1'));
    expect(traffic.lights[1].axis).toBe(1);
    until(run, () => traffic.lights[1].axis === 0);
    return { points: run.state.scores[0] - traffic.left, ticksUp: run.ticks - ticks };
  }

  test('earns 10 points if it is lifted in time. Else it opens by itself, for longer, and it never closes on a boat', () => {
    const [lifted, forced] = [passage(true), passage(false)];
    expect(lifted.points).toBe(10);
    expect(forced.points).toBe(0);
    expect(forced.ticksUp).toBeGreaterThan(1.5 * lifted.ticksUp);
  });
});

describe('a green wave', () => {
  /** The bot would spend it, so it only switches. */
  const switching = {
    ...rushHour.bot,
    create: (setup) => (state) => rushHour.bot.create(setup)({ ...state, wave: undefined }),
  };
  const saved = (name = 'Market Square') =>
    until(begun(named(name)), ({ wave }) => wave.saved === 2, [new BotPlayer(switching)]);

  test('is saved by cars that never stop, and once released it earns 10 points and lets all through', () => {
    const run = saved();
    const { state } = run;
    const { traffic } = state;
    const [before] = state.scores;
    const headings = new Set();
    run.act(action('wave'));
    run.act(action('wave'));
    expect(state.scores[0] - before).toBe(10);
    traffic.waiting.fill(2);
    const waiting = traffic.entered + 8;
    until(run, ({ wave }) => {
      for (const { cameBy } of carsOn(traffic, 0)) headings.add(traffic.network.lanes[cameBy].lastHeading % 2);
      return !wave.beatsLeft;
    });
    expect(headings.size).toBe(2);
    expect(traffic.entered + sum(traffic.waiting) - waiting).toBeLessThan(8);
    expect(traffic.lights[0].isAllGreen).toBeUndefined();
  });

  test('and another can be traded for a warden, who keeps a crossing going', () => {
    const single = saved();
    single.act(action('warden'));
    expect(single.state.wardens).toEqual([]);
    const [alone, helped] = [saved('Toll Bridge'), saved('Toll Bridge')];
    for (const words of ['left', 'warden']) helped.act(action(words));
    expect(helped.state.wave.saved).toBe(0);
    expect(helped.state.wardens).toEqual([0]);
    expect(until(helped, isJammed).ticks).toBeGreaterThan(until(alone, isJammed).ticks);
  });
});

test('a robot leaves alone what a player has just set', () => {
  const run = begun({ ...withTraffic(named('High Street'), QUIET), robots: 1 });
  const { traffic } = run.state;
  for (const words of ['switch 1', 'left']) run.act(action(words));
  traffic.waiting.fill(3);
  until(run, ({ clock }) => clock === 880);
  expect(traffic.lights[1].axis).toBe(1);
  until(run, () => traffic.lights[1].axis === 0);
});
