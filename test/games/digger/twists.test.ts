import { daysAfter } from '../../../src/core/dates';
import { range } from '../../../src/core/numbers';
import { Run } from '../../../src/engine/run';
import { FIRST_DATE, dailySetup } from '../../../src/games/daily/tasks';
import { dailyProgress, type DiggerState } from '../../../src/games/digger/rules/rules';
import type { Task } from '../../../src/games/digger/rules/state';
import { NUGGET, cellAt, materialAt } from '../../../src/games/digger/rules/terrain';
import { LAVA_TICKS } from '../../../src/games/digger/rules/twists';
import { distanceToFind } from '../../../src/games/digger/view/task';
import { GAMES } from '../../../src/games/registry';
import { packsIn } from '../../support/packs';
import { after, wait } from './pictures';
import { act } from './support';

function playing(picture: string, task: Pick<Task, 'twist'> & Partial<Task>) {
  const { state, round } = after(picture, 'none', 0);
  round.task = { target: 1, start: round.base, hidden: [], count: 0, age: 0, ...task };
  const press = (actions: string, ticks = 20) => {
    for (const action of actions.split(',')) {
      act(state, action);
      wait(state, ticks);
    }
  };
  return { state, round, press };
}

describe('No way back', () => {
  test('turns the tunnel to granite, but for the last step', () => {
    const { round, press } = playing('####### .eeeeee Meeeee? #######', { twist: 'stone-trail' });
    press('right,right,right');
    const names = range(0, 3).map((x) => materialAt(round.terrain, x, 2).name);
    expect(names).toEqual(['Granite', 'Granite', 'Sky', 'Sky']);
  });

  test('is lost once too few nuggets can be reached', () => {
    const { state, press } = playing('XXXXXXX e.eeeee ?Meeeee XXXXXXX', { twist: 'stone-trail' });
    press('right', 40);
    expect(state.setback).toBeUndefined();
    press('right', 40);
    expect(state.setback).toBe('cut-off');
  });
});

test('Long drop counts each cell that each boulder of a stack falls', () => {
  const { state, press } = playing('#O# #O# .e. Me. #.# #.# #.# ###', { twist: 'long-drop' });
  press('right,right');
  expect(dailyProgress(state)).toBe(0);
  wait(state, 300);
  expect(dailyProgress(state)).toBe(5 + 5);
});

describe('Beetle hunt', () => {
  const TUNNEL = 'XXXXXXXXXXXXXXXX ................ .........M....B. XXXXXXXXXXXXXXXX';

  test('drops a flint where the miner stands, at no cost, and counts the beetle that it blasts', () => {
    const { state, round, press } = playing(TUNNEL, { twist: 'beetle-hunt' });
    press('use', 1);
    expect(round.fuse).toMatchObject({ x: 9, y: 2 });
    expect(round.flints).toBe(5);
    press(Array(7).fill('left').join(), 8);
    wait(state, 90);
    expect(dailyProgress(state)).toBe(1);
  });

  test('lets no pick strike a beetle that rears up', () => {
    const { state, round, press } = playing(TUNNEL, { twist: 'beetle-hunt' });
    wait(state, 70);
    press('use', 1);
    expect(round.beetles[0].mood).toBe('rearing');
  });
});

test('Hot and cold tells the distance, shows a nugget that is near, and then leads to the next', () => {
  const hidden = [4, 9].map((x) => ({ x, y: 2 }));
  const { state, round, press } = playing('########## .eeeeeeeee Meeeeeeeee ##########', { twist: 'dowsing', hidden });
  press('right');
  expect(distanceToFind(round)).toBe(3);
  expect(round.terrain.cells).not.toContain(NUGGET);
  press('right');
  expect(cellAt(round.terrain, 4, 2)).toBe(NUGGET);
  press('right,right');
  expect(dailyProgress(state)).toBe(1);
  expect(distanceToFind(round)).toBe(5);
});

test('Rising lava takes a row at a time with its nuggets, and spares granite', () => {
  const { state, round } = playing('.e? Mee eee eee ?Xe', { twist: 'rising-lava' });
  const namesIn = (y: number) => range(0, 2).map((x) => materialAt(round.terrain, x, y).name);
  wait(state, 4 * LAVA_TICKS);
  expect(namesIn(4)).toEqual(['Lava', 'Granite', 'Lava']);
  expect(namesIn(3)).toEqual(['Earth', 'Earth', 'Earth']);
});

test.each(range(0, 4))('the task of day %i begins at once, and has no second try', (day) => {
  const entry = GAMES.find(({ id }) => id === 'digger')!;
  const run = new Run(entry.load().game, dailySetup(entry, packsIn('landscape'), daysAfter(FIRST_DATE, day)));
  run.loadNow();
  expect(run.state as DiggerState).toMatchObject({ phase: 'digging', lives: 1 });
});
