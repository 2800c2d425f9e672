import fc from 'fast-check';
import { range, sum } from '../../../src/core/numbers';
import { createRandom } from '../../../src/core/random';
import { Run } from '../../../src/engine/run';
import { rushHour } from '../../../src/games/rushhour';
import { generatedMap } from '../../../src/games/rushhour/format/generated-map';
import { plainLevel } from '../../../src/games/rushhour/rules/level';
import { buildNetwork } from '../../../src/games/rushhour/rules/network';
import { beat, newTraffic, switchLight } from '../../../src/games/rushhour/rules/traffic';
import { RushView } from '../../../src/games/rushhour/view/view';
import { action } from '../../support/actions';
import { packsIn } from '../../support/packs';
import { drawn, fingerprint, lookOf, monochrome } from '../../support/views';
import { idle, onBeat, played, watching } from './players';

const CITIES = packsIn('rushhour');
const SHIPPED = CITIES.flatMap(({ levels }) => levels);
const SEEDS = range(1, 6);
const begin = (levels, choices = {}) =>
  new Run(rushHour.game, { rules: rushHour.game.rulesVersion, seed: 1, choices, levels, level: 1, pack: 'Town' });

function runUntil(run, condition, player = watching()) {
  while (!condition()) run.step([player]);
}

test('cars never overlap or vanish, and switching clears any jam', () => {
  const maps = fc.oneof(
    fc.tuple(fc.integer({ min: 1, max: 9 }), fc.string()).map((each) => ({ map: generatedMap(...each) })),
    fc.constantFrom(...SHIPPED),
  );
  fc.assert(
    fc.property(maps, fc.nat(), fc.array(fc.nat(40), { minLength: 200, maxLength: 400 }), (town, seed, switches) => {
      const traffic = newTraffic(buildNetwork(plainLevel('', town)), createRandom(seed));
      const come = traffic.waiting.fill(30).length * 30;
      const step = () => {
        beat(traffic);
        const cells = traffic.cars.flatMap(({ route, came }) => [...new Set([route[0], came])]);
        if (new Set(cells).size < cells.length) throw new Error('two cars share a cell');
        if (sum(traffic.waiting) + traffic.cars.length + traffic.left !== come) throw new Error('a car has vanished');
      };
      for (const crossing of switches) {
        if (traffic.lights[crossing]) switchLight(traffic, crossing);
        step();
      }
      for (let beats = 0; beats < 9000 && traffic.left < come; beats++) {
        if (beats % 30 === 0) traffic.lights.forEach((_, crossing) => switchLight(traffic, crossing));
        step();
      }
      expect(traffic.left).toBe(come);
    }),
  );
});

test('we ship three clean cities of five levels', () => {
  expect(CITIES.map(({ name, levels }) => `${name} ${levels.length}`)).toEqual([
    'Ampelhausen 5',
    'Brückenfurt 5',
    'Gridlock Bay 5',
  ]);
  expect(CITIES.flatMap(({ reports }) => reports.flatMap(({ diagnostics }) => diagnostics))).toEqual([]);
});

test.each(SHIPPED)('$name is a game', (level) => {
  const runs = (player, difficulty = 'easy', robots = 0) =>
    SEEDS.map((seed) => played(level, difficulty, seed, player(), robots));
  const cars = (all) => sum(all.map(({ cars }) => cars));
  const wins = (all) => all.filter(({ passed }) => passed).length;
  const watched = runs(watching);
  expect(wins(runs(idle))).toBe(0);
  expect(wins(watched)).toBeGreaterThanOrEqual(SEEDS.length - 1);
  const isFirst = CITIES.some(({ levels }) => levels[0] === level);
  for (const seconds of [3, 5, 8, 12]) {
    const blind = runs(() => onBeat(seconds));
    expect([cars(blind) < 0.6 * cars(watched), isFirst || !wins(blind)]).toEqual([true, true]);
  }
  if (!level.robots) return;
  const calm = { ...level, difficulties: SHIPPED[0].difficulties };
  const idleCars = (robots: number) => cars(SEEDS.map((seed) => played(calm, 'easy', seed, idle(), robots)));
  expect(idleCars(level.robots)).toBeGreaterThan(idleCars(0));
  expect(wins(runs(idle, 'hard', level.robots))).toBe(0);
});

test('a jam in bonus mode leads to the next level, and one before it ends the game', () => {
  const run = begin(SHIPPED.slice(0, 2));
  const { state } = run;
  runUntil(run, () => state.phase === 'bonus');
  expect(state.traffic.left).toBeGreaterThanOrEqual(50);
  runUntil(run, () => state.phase === 'jammed');
  const urgentPoints = state.scores[0] - state.traffic.left - 10 * state.wave.count;
  expect([urgentPoints > 0, urgentPoints % 4]).toEqual([true, 0]);
  runUntil(run, () => state.outcome !== 'playing', idle());
  expect([state.level, state.outcome]).toEqual([2, 'lost']);
  expect(run.results.map(({ list }) => list)).toEqual(['Town, easy', 'Town, easy, level 1', 'Town, easy, level 2']);
});

test('each of three players has a cursor, and robots stay away', () => {
  const run = begin([{ ...SHIPPED[4], map: generatedMap(7, ''), signs: undefined, robots: 1 }], { players: '3' });
  const { state } = run;
  for (const words of ['switch', 'right', '2 down', '3 right', '2 switch']) run.act(action(words));
  expect([state.cursors, state.robots]).toEqual([[1, 6, 7], []]);
  expect(state.traffic.lights.map(({ axis }) => axis)).toEqual([0, 0, 0, 0, 0, 0, 1, 0, 0]);
});

test.each([
  ['palette', 4, fingerprint],
  ['backItem', 4, monochrome],
  ['gfx', 5, monochrome],
])('each %s looks different', (setting, count, look) => {
  const pictures = range(0, count - 1).map((value) => {
    const run = begin([{ ...SHIPPED[1], [setting]: value }]);
    const { state } = run;
    runUntil(run, () => state.clock > 1800);
    return look(drawn(new RushView(), state, { setup: run.setup, look: lookOf(look === monochrome ? 'mda' : 'vga') }));
  });
  expect(new Set(pictures).size).toBe(count);
});
