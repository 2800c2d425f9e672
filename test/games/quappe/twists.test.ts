import { range } from '../../../src/core/numbers';
import { Run } from '../../../src/engine/run';
import { newSetup } from '../../../src/engine/game';
import { quappe } from '../../../src/games/quappe';
import { LEAD } from '../../../src/games/quappe/rules/endless/creep';
import { COLUMNS, stillLane } from '../../../src/games/quappe/rules/endless/lanes';
import { startAt } from '../../../src/games/quappe/rules/endless/rules';
import { laneAt } from '../../../src/games/quappe/rules/endless/state';
import { fliesOwed } from '../../../src/games/quappe/rules/endless/toll';
import { DYING_TICKS, HOP_TICKS } from '../../../src/games/quappe/rules/rules';
import { action } from '../../support/actions';
import { levelOf } from './support';

/** Without a level, it is played in the endless mode. */
function task(twist: string, level?) {
  const daily = { date: '2027-01-01', twist, target: 100, seconds: 180 };
  const choices = { mode: level ? 'classic' : 'endless' };
  const run = new Run(quappe.game, newSetup(quappe.game, { daily, choices, levels: level ? [level] : [] }));
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- the state of either mode
  const state: any = run.state;
  const wait = (ticks: number) => {
    for (let passed = 0; passed < ticks; passed++) run.step();
  };
  const hop = (name: string, from = {}) => {
    Object.assign(state.frog, from);
    run.act(action(name));
    wait(HOP_TICKS);
  };
  /** Makes lawn of the rows ahead. */
  const clear = (count: number) => {
    for (let ahead = 1; ahead <= count; ahead++)
      Object.assign(laneAt(state, state.frog.row + ahead), stillLane('hedges'));
  };
  return { run, state, wait, hop, clear };
}

describe('topsy-turvy', () => {
  const LORRY_AND_LOG = { 0: [[100, 2, 3]], 5: [[100, 1, 0]] };
  const swapped = () => task('swapped', levelOf(LORRY_AND_LOG));

  test('a lorry carries Karl', () => {
    const { state, hop } = swapped();
    hop('up', { x: 360 });
    expect(state.frog.death).toBeUndefined();
    expect(state.frog.x).toBe(360 + 2 * HOP_TICKS);
  });

  test.each([
    ['the bare road', { x: 800, row: 0 }, 'tar'],
    ['a log', { x: 400, row: 6 }, 'rammed'],
    ['open water', { x: 800, row: 6 }, undefined],
  ])('a hop onto %s', (_, from, death) => {
    const { state, hop } = swapped();
    hop('up', from);
    expect(state.frog.death).toBe(death);
  });

  test('neither the frogs nor their clock run out', () => {
    const { run, state, hop, wait } = swapped();
    wait(100 * 60);
    for (let frog = 0; frog < 8; frog++) {
      hop('up', { x: 800, row: 1 });
      wait(DYING_TICKS);
    }
    expect(state.players[0].deaths).toBe(8);
    expect(run.isOver).toBe(false);
  });
});

describe('rescue', () => {
  const BELOW_A_HOME = { x: 102, row: 11 };
  function withGirl() {
    const play = task('rescue', levelOf());
    play.hop('up', BELOW_A_HOME);
    return play;
  }

  test('a girl counts only once she is at the start', () => {
    const { run, state, hop } = withGirl();
    expect(state.frog.hasGirl).toBe(true);
    expect(run.progress).toBe(0);
    hop('down', { row: 1 });
    expect(run.progress).toBe(1);
  });

  test('a home that she has left is safe, and empty', () => {
    const { state, hop } = withGirl();
    hop('down', { row: 1 });
    hop('up', BELOW_A_HOME);
    hop('right');
    expect(state.frog.death).toBeUndefined();
    expect(state.frog.hasGirl).toBe(false);
  });

  test('she is back in her home after Karl has drowned', () => {
    const { run, state, hop, wait } = withGirl();
    hop('down');
    wait(DYING_TICKS);
    expect(run.progress).toBe(0);
    hop('up', BELOW_A_HOME);
    expect(state.frog.hasGirl).toBe(true);
  });
});

test('in stop motion, the world moves with a hop and at no other time', () => {
  const { state, hop, wait } = task('stop-motion');
  wait(100);
  expect(state.tick).toBe(0);
  hop('left');
  wait(100);
  expect(state.tick).toBe(24);
});

describe('long legs', () => {
  test('take Karl three rows forward, and one back', () => {
    const { state, hop, clear } = task('long-legs');
    clear(3);
    hop('up');
    expect(state.frog.row).toBe(3);
    hop('down');
    expect(state.frog.row).toBe(2);
  });

  test('meet no hedges, which could shut him in', () => {
    const lanes = range(1, 20).flatMap((seed) => startAt(seed, 160, 'long-legs').lanes.slice(LEAD));
    expect(lanes.flatMap(({ hedges }) => hedges)).toEqual([]);
  });

  test('no heron comes', () => {
    const { state, hop, clear, wait } = task('long-legs');
    clear(3);
    hop('up');
    wait(60 * 60);
    expect(state.deaths).toBe(0);
  });

  test('a death sends him back to the last strip, and loses no progress', () => {
    const { run, state, hop, clear, wait } = task('long-legs');
    clear(3);
    hop('up');
    Object.assign(laneAt(state, 6), stillLane('river'));
    hop('up');
    wait(DYING_TICKS);
    expect(state.frog.row).toBe(0);
    expect(run.progress).toBe(3);
  });
});

describe('the fly toll', () => {
  function beforeTheHedge() {
    const play = task('toll');
    const flies = fliesOwed(play.state);
    play.clear(flies.length);
    return { ...play, flies, lastRow: flies.length };
  }

  test('opens the hedge with the last fly', () => {
    const { run, state, hop, flies, lastRow } = beforeTheHedge();
    for (const { x, row } of flies) {
      expect(laneAt(state, lastRow + 1).hedges).toHaveLength(COLUMNS);
      hop('up', { x, row: row - 1 });
    }
    hop('up');
    expect(state.frog.row).toBe(lastRow + 1);
    expect(run.progress).toBe(flies.length);
  });

  test.each(['up', 'leap'])('cannot be dodged with %s', (name) => {
    const { state, hop, lastRow } = beforeTheHedge();
    state.strength = 2;
    hop(name, { x: 24, row: lastRow });
    expect(state.frog.row).toBe(lastRow);
  });
});
