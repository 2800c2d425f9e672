import { range } from '../../../src/core/numbers';
import { BotPlayer } from '../../../src/engine/bot';
import { newSetup } from '../../../src/engine/game';
import { Run } from '../../../src/engine/run';
import { quappe } from '../../../src/games/quappe';
import { MARKS } from '../../../src/games/quappe/endless-marks';
import { HERON_WARNING_TICKS, ROW, departure, reachStrip } from '../../../src/games/quappe/rules/endless/creep';
import {
  BEAT,
  COLUMNS,
  columnAt,
  isSignalOn,
  middleOf,
  stillLane,
} from '../../../src/games/quappe/rules/endless/lanes';
import { PERSON_GAP, paceAt } from '../../../src/games/quappe/rules/endless/pace';
import { startAt } from '../../../src/games/quappe/rules/endless/rules';
import { laneAt, type EndlessState } from '../../../src/games/quappe/rules/endless/state';
import { STREAK_TICKS, multiplierOf } from '../../../src/games/quappe/rules/endless/streak';
import { stretchAt } from '../../../src/games/quappe/rules/endless/stretch';
import { thingsInSight } from '../../../src/games/quappe/view/endless/figures';
import { COMMON_WINDOWS, ODD_WINDOWS } from '../../look/windows';
import { drawn, lookOf, textOf } from '../../support/views';

// Those that end in 8 are the starts of the six landmarks.
const ROWS = [1, 5, 20, 38, 45, 78, 90, 118, 158, 170, 198, 238, 300, 600, 5000, 100_000];
const SEEDS = range(1, process.env.SOAK ? 2000 : 40);

function runOf(seed: number, state?: EndlessState, given = {}) {
  const setup = newSetup(quappe.game, { seed, choices: { mode: 'endless' }, ...given });
  return new Run(quappe.game, setup, state) as Run<EndlessState>;
}

function wait(run: Run<EndlessState>, ticks: number) {
  while (ticks-- > 0) run.step();
}

function hop(run: Run<EndlessState>, ...names: string[]) {
  for (const name of names) {
    run.act({ seat: 0, name });
    wait(run, PERSON_GAP);
  }
}

/** A run with nothing but grass for a long way. */
function onLawn() {
  const run = runOf(1);
  run.state.lanes = range(0, 79).map(() => stillLane('strip'));
  return run;
}

function playedByBot(seed: number, given = {}, ticks = 60 * 600) {
  const run = runOf(seed, undefined, given);
  const bot = new BotPlayer(quappe.bot);
  while (!run.isOver && run.ticks < ticks) run.step([bot]);
  return run;
}

/** He lands on the strip at the last moment before the heron, walks to the gate, and takes the sure way. */
function crosses(seed: number, row: number, column: number, tick: number): boolean {
  const { lanes, way } = stretchAt(seed, row);
  const gate = lanes[0].gate!;
  const run = runOf(seed, startAt(seed, row));
  const { state } = run;
  state.tick = tick;
  state.frog.x = middleOf(column);
  state.creep.edge = row * ROW;
  reachStrip(state, gate);
  const delay = departure(gate, state.frog.x, tick) - gate.opens;
  const steps = columnAt(gate.x) - column;
  wait(run, PERSON_GAP);
  hop(run, ...Array(Math.abs(steps)).fill(steps > 0 ? 'right' : 'left'));
  for (const { tick: due, direction } of way) {
    wait(run, due + delay - state.tick);
    run.act({ seat: 0, name: direction });
  }
  const isAtPersonsPace = run.log.every((entry, at) => !at || entry.tick - run.log[at - 1].tick >= PERSON_GAP);
  return isAtPersonsPace && !state.frog.death && state.frog.row === row + lanes.length;
}

describe('the lanes', () => {
  test.each(ROWS)('a stretch at row %i can be crossed, wherever and whenever he reaches its strip', (row) => {
    const failures = SEEDS.flatMap((seed) =>
      [0, seed % COLUMNS, COLUMNS - 1]
        .filter((column) => !crosses(seed, row, column, 97 * seed + 31 * column + row))
        .map((column) => ({ seed, column })),
    );
    expect(failures).toEqual([]);
  });

  test('get faster, longer and more crowded', () => {
    const paces = [0, 50, 150, 400].map(paceAt);
    for (const name of ['roadSpeed', 'riverSpeed', 'lanes', 'crowding'] as const)
      expect(paces.every((pace, at) => !at || pace[name] > paces[at - 1][name])).toBe(true);
    expect(paces.map(({ creep }) => creep)).toEqual([150, 79, 52, 39]);
  });

  test('have every kind of ground, and no lane that moves is empty', () => {
    const lanes = SEEDS.flatMap((seed) => ROWS.flatMap((row) => stretchAt(seed, row).lanes));
    expect(new Set(lanes.map(({ ground }) => ground)).size).toBe(6);
    expect(lanes.filter(({ speed, things }) => speed && !things.length)).toEqual([]);
  });

  test('a signal is on for a second before a train is seen, and until it has gone', () => {
    const railways = SEEDS.flatMap((seed) => stretchAt(seed, 90).lanes).filter(({ ground }) => ground === 'railway');
    for (const lane of railways) {
      const seen = range(0, 2 * BEAT).filter((tick) => thingsInSight(lane, tick).length);
      expect(seen.every((tick) => isSignalOn(lane, tick) && isSignalOn(lane, tick - 60))).toBe(true);
    }
  });
});

describe('the rules', () => {
  test('a hop is instant, and one early key is kept', () => {
    const run = onLawn();
    for (const name of ['up', 'left', 'up']) run.act({ seat: 0, name });
    expect(run.state.frog.row).toBe(1);
    wait(run, 20);
    expect(run.state.frog).toMatchObject({ row: 2, x: middleOf(10) });
  });

  test('a hedge stops a hop, and does no harm', () => {
    const run = onLawn();
    laneAt(run.state, 1).hedges = [10];
    hop(run, 'up');
    expect([run.state.frog.row, run.takeSounds()]).toEqual([0, ['thud']]);
    hop(run, 'left', 'up');
    expect(run.state.frog.row).toBe(1);
  });

  test('the streak rises with new rows, and drops a step with each pause', () => {
    const run = onLawn();
    hop(run, ...Array(6).fill('up'));
    expect(run.state.score).toBe(5 * 10 + 20);
    hop(run, ...Array(20).fill('up'));
    expect(multiplierOf(run.state.streak)).toBe(5);
    hop(run, 'down', 'up', 'down', 'up', 'down', 'up');
    expect(multiplierOf(run.state.streak)).toBe(4);
    wait(run, STREAK_TICKS);
    expect(multiplierOf(run.state.streak)).toBe(3);
  });

  test('a fly counts once, times the streak', () => {
    const run = onLawn();
    laneAt(run.state, 6).fly = middleOf(11);
    hop(run, ...Array(6).fill('up'), 'right', 'left', 'right');
    expect(run.state).toMatchObject({ flies: 1, score: 70 + 120 });
  });

  test('the screen waits for the first hop, and the heron warns before it takes him', () => {
    const run = onLawn();
    wait(run, 2000);
    hop(run, 'up');
    while (!run.takeSounds().includes('screech')) run.step();
    wait(run, HERON_WARNING_TICKS);
    expect(run.state.frog.death).toBeUndefined();
    expect(textOf(drawn(quappe.createView(), run.state, { setup: run.setup }))).toContain('The heron!');
    wait(run, 1);
    expect(textOf(drawn(quappe.createView(), run.state, { setup: run.setup }))).toContain('Taken by the heron');
    wait(run, 100);
    expect([run.state.outcome, run.results]).toEqual(['lost', [{ list: 'Endless', score: 10 }]]);
  });

  test('a run depends on neither the levels nor the players', () => {
    const other = { pack: 'Other', choices: { mode: 'endless', players: '2' } };
    expect(playedByBot(3, other, 600).state).toEqual(playedByBot(3, {}, 600).state);
  });
});

test('the bot gets far at a person’s rate, but not for ever, and the state stays small', () => {
  for (const { state, log, isOver } of [1, 2, 3].map((seed) => playedByBot(seed))) {
    const json = JSON.stringify(state, (key, value) => (key === 'sounds' ? [] : value));
    expect(isOver).toBe(true);
    expect(state.furthestRow).toBeGreaterThan(100);
    expect(state.score).toBeGreaterThan(MARKS[1]);
    expect(log.every(({ tick }, at) => !at || tick - log[at - 1].tick >= PERSON_GAP)).toBe(true);
    expect(json.length).toBeLessThan(16_000);
    expect(JSON.parse(json)).toEqual({ ...state, sounds: [] });
  }
});

test.each(['vga', 'cga', 'mda'])('with %s, any window shows the figures, and drawing changes nothing', (video) => {
  const { state, setup } = playedByBot(2, {}, 2000);
  const before = structuredClone(state);
  const view = quappe.createView();
  for (const window of [...COMMON_WINDOWS, ...ODD_WINDOWS]) {
    const text = textOf(drawn(view, state, { window, look: lookOf(video), setup, best: 123_450 }));
    expect(text).toMatch(/Score \d+ +Row \d+ +Leap \S+ +Best 123450 +x\d .* Heron/);
  }
  expect(state).toEqual(before);
});

describe('the leap', () => {
  function fed(flies: number) {
    const run = onLawn();
    for (let fly = 0; fly < flies; fly++) {
      laneAt(run.state, run.state.frog.row + 1).fly = run.state.frog.x;
      hop(run, 'up');
    }
    return run;
  }

  test.each([
    [1, 0],
    [2, 1],
    [9, 3],
  ])('%i flies give %i', (flies, leaps) => {
    const run = fed(flies);
    hop(run, 'leap', 'leap', 'leap', 'leap');
    expect(run.state.furthestRow).toBe(flies + 3 * leaps);
  });

  test('passes over open water, and scores each row', () => {
    const run = fed(2);
    const { score } = run.state;
    for (const row of [3, 4]) laneAt(run.state, row).ground = 'river';
    hop(run, 'leap');
    expect(run.state.frog.death).toBeUndefined();
    expect(run.state.score - score).toBe(30);
  });

  test('can end in the water', () => {
    const run = fed(2);
    laneAt(run.state, 5).ground = 'river';
    hop(run, 'leap');
    expect(run.state.frog.death).toBe('water');
  });

  test('is kept if a hedge stands where he would land', () => {
    const run = fed(2);
    laneAt(run.state, 5).hedges = [columnAt(run.state.frog.x)];
    hop(run, 'leap');
    expect(run.state).toMatchObject({ furthestRow: 2, strength: 2 });
  });

  test.each(['vga', 'mda'])('is marked under %s, once he has the strength', (name) => {
    const picture = (flies: number) => textOf(drawn(quappe.createView(), fed(flies).state, { look: lookOf(name) }));
    expect(picture(1)).not.toMatch(/►.{4}◄/);
    expect(picture(2)).toMatch(/►.{4}◄/);
  });
});

test.each([1, 2, 3])('on seed %i, the six landmarks come in their order, one in 40 rows', (seed) => {
  const landmarks = [];
  for (let row = 0; row < 240; row += stretchAt(seed, row).lanes.length)
    landmarks.push(stretchAt(seed, row).lanes[0].landmark);
  expect(landmarks.filter(Boolean)).toEqual(['motorway', 'great-river', 'rail-yard', 'maze', 'harbour', 'snake-pit']);
});

test('the far side of a landmark scores', () => {
  const run = onLawn();
  const gate = { x: run.state.frog.x, opens: 0 };
  Object.assign(laneAt(run.state, 1), { gate, landmark: 'maze' });
  Object.assign(laneAt(run.state, 3), { gate });
  hop(run, 'up', 'up', 'up');
  expect(run.state).toMatchObject({ score: 30 + 200, landmarksPassed: 1, landmark: undefined });
});

test('the highest streak lasts only half a second without a new row', () => {
  const run = onLawn();
  hop(run, ...Array(50).fill('up'));
  expect(multiplierOf(run.state.streak)).toBe(8);
  wait(run, 30 - PERSON_GAP);
  expect(multiplierOf(run.state.streak)).toBe(7);
});
