import { range } from '../../../src/core/numbers';
import { dangerOf } from '../../../src/games/digger/rules/danger';
import { pointsIn } from '../../../src/games/digger/rules/gold';
import { newMiner } from '../../../src/games/digger/rules/miner';
import { MISS_TICKS } from '../../../src/games/digger/rules/round';
import { Explored } from '../../../src/games/digger/view/lamp';
import { hintFor, sampleGold } from '../../../src/games/digger/view/rod';
import { errorsIn } from '../../../src/levels/packs';
import { scratch } from '../../support/folders';
import { packsIn } from '../../support/packs';
import { FIELD, after, terrainFrom, wait } from './pictures';
import { act, begin, tick } from './support';

test.each([
  ['an undermined boulder first creaks', '#O## .e.. Me.. ####', 'right', '#O## .... .M.. ####', 120],
  ['then falls on a miner who stays', '#O## .e.. Me.. ####', 'right,none', '#.## .... .M.. ####', 75],
  ['and lies as rubble behind one who goes on', '#O## .e.. Me.. ####', 'right,right', '#.## .... .,M. ####', 120],
  [
    'only the lowest layer of a vein falls, and gold as a nugget',
    '#$## #$## .e.. Me.. ####',
    'right,right,none',
    '#$## #.## .... .?M. ####',
    120,
  ],
])('%s', (_, picture, actions, expected, health) => {
  const { picture: result, round } = after(picture, actions);
  expect([result, round.miner.health]).toEqual([expected, health]);
});

test('a flint burns for a second and a half, and hurts within five cells', () => {
  const picture = '######### ......$$$ .....M$$$ #########';
  const stayed = after(picture, 'right,use,none,none').round;
  const fled = after(picture, 'right,use,left,left,left', 25).round;
  const { state, round: burning } = after(picture, 'right,use');
  expect([stayed.miner.health, stayed.bag.gold, fled.miner.health, fled.bag.gold]).toEqual([50, 6, 120, 6]);
  act(state, 'use');
  expect([burning.bag.gold, burning.flints]).toEqual([0, 4]);
});

describe('a beetle', () => {
  function rearing() {
    const { state, round } = after('######### ......... M..ee..B. #########', 'none', 0);
    for (let ticks = 0; ticks < 600 && round.beetles[0].mood !== 'rearing'; ticks++) tick(state);
    return { state, miner: round.miner, beetle: round.beetles[0] };
  }

  test('hunts the miner, rears up, bites and flees', () => {
    const { state, miner, beetle } = rearing();
    wait(state, dangerOf(1).rearTicks - 1);
    expect([beetle.mood, miner.health]).toEqual(['rearing', 120]);
    wait(state, 1);
    expect([beetle.mood, miner.health]).toEqual(['fleeing', 80]);
  });

  test('can be struck only then, and its den breeds another', () => {
    const { state, beetle } = rearing();
    beetle.mood = 'hunting';
    act(state, 'use');
    beetle.mood = 'rearing';
    act(state, 'use');
    expect(beetle.mood).toBe('rearing');
    wait(state, MISS_TICKS);
    act(state, 'use');
    expect(beetle.mood).toBe('dead');
    wait(state, dangerOf(1).breedTicks);
    expect(beetle).toMatchObject({ mood: 'asleep', x: 7, y: 2 });
  });

  test('burrows through earth, but not through rock', () => {
    const healthBehind = (wall: string) =>
      after(`####### ..${wall}.... M.${wall}..B. #######`, 'none', 300).round.miner.health;
    expect([healthBehind('e') < 120, healthBehind('r')]).toEqual([true, 120]);
  });
});

test('gold pays double and triple by thirds of the way from the hut to the bottom', () => {
  const terrain = terrainFrom(Array(40).fill('$'));
  expect([2, 19, 20, 29, 30, 39].map((y) => pointsIn(terrain, { x: 0, y: 10 }, [{ x: 0, y }]))).toEqual([
    10, 10, 20, 20, 30, 30,
  ]);
});

describe('with the quota in the hut', () => {
  const home = () => after('########## .......... H...?M...? ##########', 'left,left,left', 40, 3).state;

  test('the day goes on until the player ends it, for half as much again and the seconds left', () => {
    const state = home();
    expect([state.phase, state.score]).toEqual(['digging', 30]);
    act(state, 'use');
    expect([state.phase, state.score]).toEqual(['cleared', 30 + 15 + 2 * 97]);
  });

  test('a mishap on one more trip costs the bag and the bonus, but neither the map nor a try', () => {
    const state = home();
    act(state, 'hold right');
    wait(state, 99 * 60 - 120);
    expect(state).toMatchObject({
      phase: 'cleared',
      setback: 'out-of-time',
      score: 30,
      lives: 3,
      round: { bag: { gold: 3 } },
    });
  });
});

test('another try starts from the score that the map began with', () => {
  const { state } = after('###### ...... H..?M. ######', 'left,left,give-up');
  expect(state.score).toBe(30);
  wait(state, 140);
  expect([state.lives, state.score]).toEqual([2, 0]);
});

test('the rod gives a rough way from afar, and none nearby', () => {
  const round = begin(FIELD).round!;
  const terrain = terrainFrom([...Array(9).fill('e'.repeat(60)), `${'e'.repeat(59)}$`]);
  const hintAt = (x: number) =>
    hintFor({ ...round, terrain, lodes: [], miner: newMiner({ x, y: 1 }) }, sampleGold(terrain));
  expect([0, 40, 56].map(hintAt)).toEqual([
    { strength: 1, way: 'right' },
    { strength: 3, way: 'right' },
    { strength: 5 },
  ]);
});

test('gold stays dark until the lamp has been near it, but lava glows', () => {
  const explored = new Explored(terrainFrom([...Array(20).fill('eee'), 'e$^']));
  const seen = () => [explored.has(1, 20), explored.has(2, 20)];
  expect(seen()).toEqual([false, true]);
  explored.shine({ x: 1, y: 13 });
  expect(seen()).toEqual([true, true]);
});

test('Scenario.txt sets the danger, and a wrong value is an error with its line', () => {
  const read = (value: string) =>
    packsIn(
      'landscape',
      scratch({ 'Landscape.txt': 'map M {};', 'Scenario.txt': `[digger]\r\ndanger = ${value}\r\n` }),
    )[0];
  expect(read('6 ; steep').levels[0].danger).toBe(6);
  expect(errorsIn(read('9'))).toEqual([expect.stringMatching(/Scenario.txt:2:.*from 1 to 8, not "9"/)]);
  expect(packsIn('landscape')[0].levels.map(({ danger }) => danger)).toEqual(range(1, 8));
});
