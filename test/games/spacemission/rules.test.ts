import { range } from '../../../src/core/numbers';
import type { Setup } from '../../../src/engine/game';
import { spaceMission } from '../../../src/games/spacemission';
import { randomLevel } from '../../../src/games/spacemission/rules/random-level';
import { stageAt } from '../../../src/games/spacemission/rules/rules';
import { SpaceView } from '../../../src/games/spacemission/view/view';
import { setupOf } from '../../support/actions';
import { textFile } from '../../support/texts';
import { drawn, monochrome } from '../../support/views';
import { act, begun, levelOf, results, steps, tick } from './support';

/** The level y that lines up with the ship. */
const AHEAD = 226;
const entered = (unit: number[], choices = {}) => steps(begun([levelOf(unit)], choices), 4);

test('a unit enters at the right edge on step x / 4 + 4, with its y stretched', () => {
  const { battle } = steps(begun([levelOf([4, 96, 240], [4, 100, 0])]), 28);
  expect(battle.units).toMatchObject([{ x: 640, y: 280 }]);
});

test.each([
  ['easy', 10],
  ['medium', 16],
  ['hard', 22],
  ['master', 33],
])('a step on %s is %d ms', (difficulty, ms) => {
  expect(steps(entered([4], { difficulty }), 4).battle.units[0].x).toBe(640 - ms);
});

test.each([
  [1, 4.8 * 20 + 8 + 8],
  [2, 96],
  [3, 80],
  [4, 80],
  [5, 96],
  [6, 96],
  [7, 96],
  [8, 80],
])('type %d covers %d pixels in 20 steps', (type, distance) => {
  const state = steps(begun([levelOf([type], [4, 9999])]), 24);
  expect(640 - state.battle.units[0].x).toBeCloseTo(distance);
});

test.each([
  [2, 5],
  [5, 2],
  [6, 2],
  [7, 5],
  [1, 0],
])('type %d sways by %d', (type, sway) => {
  const expected = range(0, 49).reduce(
    (y, step) => y + sway * Math.cos((2 * Math.PI * Math.floor((16 * step) / 15)) / 256),
    0,
  );
  expect(steps(entered([type]), 50).battle.units[0].y).toBeCloseTo(expected);
});

test('types 3 and 6 fire steadily; 2 and the boss stay at their marks and fire in bursts', () => {
  expect(range(1, 8).map((type) => steps(entered([type]), 21).battle.enemyShots.length)).toEqual([
    0, 0, 3, 0, 0, 3, 0, 0,
  ]);
  for (const [type, x] of [
    [2, 456],
    [7, 435.25],
  ]) {
    const state = entered([type]);
    const [unit] = state.battle.units;
    const reloads = range(1, 900).map(() => (tick(state), unit.reload));
    expect(unit.x).toBe(x);
    expect(Math.max(...reloads)).toBeGreaterThanOrEqual(2000);
    expect(Math.max(...reloads)).toBeLessThanOrEqual(2500);
  }
});

test.each([
  [1, 1000],
  [2, 5000],
  [3, 5000],
  [5, 1000],
  [6, 1000],
  [7, 110_000],
])('type %d scores 100 for a hit, and %d', (type, points) => {
  const state = entered([type, 0, AHEAD, 2]);
  const {
    ship,
    units: [unit],
  } = state.battle;
  act(state, 'auto-fire');
  while (state.phase === 'battle') {
    Object.assign(unit, { y: ship.y });
    ship.safety = 5;
    tick(state);
  }
  expect([state.phase, state.battle.score]).toEqual(['cleared', 100 + points]);
});

test('a meteor stops shots, scores nothing and costs one life; a medikit gives one', () => {
  const state = begun([levelOf([4, 0, AHEAD], [8, 600, AHEAD], [4, 900, 0])]);
  act(state, 'hold fire');
  const { battle } = steps(state, 170);
  expect([battle.score, battle.lives]).toEqual([0, 5]);
  expect(steps(state, 170).battle.lives).toBe(6);
});

test('at most 8 shots fly', () => {
  const state = begun([levelOf([4, 9999])], { difficulty: 'master' });
  act(state, 'hold fire');
  const counts = range(1, 60).map(() => steps(state, 1).battle.shots.length);
  expect(Math.max(...counts)).toBeLessThanOrEqual(8);
  expect(Math.max(...counts)).toBeGreaterThan(4);
});

test('a tap is 32 pixels, and still moves when key repeat sets in', () => {
  const state = entered([4, 9999]);
  const { ship } = state.battle;
  act(state, 'right');
  expect(steps(state, 15).battle.ship.glide.x).toBeGreaterThan(0);
  expect(steps(state, 15) && ship.x).toBeCloseTo(64);
});

test('a lost level starts again as it began, or ends the run; the last level wins', () => {
  const state = begun([levelOf([1, 0, AHEAD]), levelOf(...range(0, 8).map((index) => [4, 160 * index, AHEAD]))]);
  act(state, 'auto-fire');
  const wreck = () => steps(state, 900).phase;
  expect([wreck(), state.level]).toEqual(['wrecked', 2]);
  act(state, 'retry');
  expect(state.battle).toMatchObject({ score: 1000, lives: 6, step: 0 });
  wreck();
  act(state, 'give-up');
  expect([state.outcome, results(state)]).toEqual(['lost', [{ list: 'Test, medium', score: 1000 }]]);
  expect(steps(entered([4]), 400).outcome).toBe('won');
});

test('a save holds the start of the level and its copy', () => {
  const { write, read, problemWith } = spaceMission.saves!;
  const state = begun([], { mode: 'random' }, { level: 3 });
  act(state, 'auto-fire');
  const [saved] = read(textFile(write(steps(state, 400), setupOf(state) as never), 'a.sav')).levels;
  expect([state.battle.score > 0, saved.save]).toEqual([true, { score: 0, lives: 6, level: 3, mode: 2 }]);
  const stageOf = (each) => stageAt(setupOf(each) as never, each.checkpoint)!.enemies;
  expect(stageOf(begun([], {}, { saved, seed: 9 }))).toEqual(stageOf(state));
  expect(
    problemWith({ ...(setupOf(state) as Setup<never>), saved: { ...levelOf(), save: { ...saved.save!, mode: 1 } } }),
  ).toMatch(/level 3/);
});

test.each([
  [1, '1458', -1],
  [5, '14578', 374],
  [10, '14578', 562],
  [14, '134578', 787],
  [18, '1345678', 1012],
  [22, '12345678', 1237],
])('random level %d has types %s', (level, types, bossAt) => {
  const { enemies } = randomLevel(1, level);
  expect([enemies.length, [...new Set(enemies.map(({ type }) => type))].sort().join('')]).toEqual([75 * level, types]);
  expect([enemies.findIndex(({ type }) => type === 7), enemies[1].type]).toEqual([bossAt, 8]);
  expect(Math.max(...enemies.map(({ lives }) => lives))).toBe(level < 5 ? level : 5 * level);
});

test('random level 22 has about 206 shooters, and brown attackers have up to 6 lives', () => {
  const units = range(1, 10).flatMap((seed) => randomLevel(seed, 22).enemies);
  const shooters = units.filter(({ type }) => [2, 3, 6].includes(type));
  const browns = units.filter(({ type }) => type === 2);
  expect(Math.abs(shooters.length / 10 - 206)).toBeLessThan(12);
  expect(Math.max(...browns.map(({ lives }) => lives))).toBe(6);
  expect(Math.abs(browns.length / 10 - 1650 / 48)).toBeLessThan(5);
});

test('play goes on for 150 steps after a win, which is enough to reach a last medikit', () => {
  const state = begun([levelOf([8, 0, AHEAD])]);
  while (state.phase !== 'cleared') steps(state, 1);
  expect([steps(state, 149).outcome, state.battle.lives, steps(state, 1).outcome]).toEqual(['playing', 7, 'won']);
});

test('a unit above the field gets a marker', () => {
  expect(monochrome(drawn(new SpaceView(), steps(entered([2, 0, 0]), 180)))).toContain('▲');
});
