import { range } from '../../../src/core/numbers';
import { newSetup } from '../../../src/engine/game';
import { Run } from '../../../src/engine/run';
import { spaceMission } from '../../../src/games/spacemission';
import { FOES, addFoe } from '../../../src/games/spacemission/rules/arcade/foes';
import { addGift } from '../../../src/games/spacemission/rules/arcade/gifts';
import { fire } from '../../../src/games/spacemission/rules/arcade/guns';
import { coreOf } from '../../../src/games/spacemission/rules/arcade/pilot';
import { WEAPONS } from '../../../src/games/spacemission/rules/arcade/script';
import type { ArcadeState } from '../../../src/games/spacemission/rules/arcade/state';
import { WRECK_STEPS } from '../../../src/games/spacemission/rules/rules';
import { action } from '../../support/actions';
import { levelOf } from './support';

const wave = (x: number) => ({ kind: 'wave', x, y: 0, count: 3, foe: 'saucer', path: 'wall' });

/** Three harmless foes keep the level from ending, and the next wave from being called. */
function task(twist: string, events: object[] = []) {
  const level = { ...levelOf(), arcade: { hasUnits: false, power: 1, tip: '', events } };
  const daily = { date: '2027-01-01', twist, target: 99, seconds: 165 };
  const setup = newSetup(spaceMission.game, { choices: { mode: 'arcade' }, levels: [level], daily });
  const run = new Run(spaceMission.game, setup);
  const { sortie } = run.state as ArcadeState;
  const foeAt = (x: number, y = coreOf(sortie.ship).y) => addFoe(sortie, 'saucer', FOES.saucer, { x, y });
  const bystanders = range(1, 3).map(() => foeAt(600, 10));
  sortie.ship.safety = 0;
  return { run, sortie, foeAt, bystanders };
}

const wait = (run, ticks: number) => range(1, ticks).forEach(() => run.step());

function hold(run, key: string, ticks: number) {
  run.act(action(`hold ${key}`));
  wait(run, ticks);
  run.act(action(`release ${key}`));
}

function hit({ bullets, ship }) {
  bullets.push({ ...coreOf(ship), velocity: { x: 0, y: 0 } });
}

test.each(['wrecking-ball', 'mirror'])('in %s the ship cannot fire', (twist) => {
  const { run, sortie } = task(twist);
  hold(run, 'fire', 10);
  expect(sortie.shots).toEqual([]);
});

test('the wrecking ball swings on past the ship, and destroys what it meets', () => {
  const { run, sortie, foeAt } = task('wrecking-ball');
  foeAt(260);
  hold(run, 'right', 20);
  wait(run, 30);
  expect(run.progress).toBe(1);
  expect(sortie.gear.hasShield).toBe(true);
});

describe('lock and key', () => {
  test.each(WEAPONS)('only the %s destroys a foe with its number', (lock) => {
    const opening = WEAPONS.filter((weapon) => {
      const { run, foeAt } = task('locks');
      const foe = Object.assign(foeAt(300), { lock });
      run.act(action(weapon));
      hold(run, 'fire', 60);
      return !foe.health;
    });
    expect(opening).toEqual([lock]);
  });

  test('all of a wave have the same number', () => {
    const { run, sortie } = task('locks', [wave(0)]);
    wait(run, 1);
    const locks = sortie.foes.flatMap(({ lock }) => lock ?? []);
    expect(locks).toEqual([locks[0], locks[0], locks[0]]);
  });
});

describe('the mirror', () => {
  test('sends a shot back to the foe, and takes no harm', () => {
    const { run, sortie, foeAt } = task('mirror');
    fire(sortie, foeAt(300), 'aimed');
    wait(run, 70);
    expect(run.progress).toBe(1);
    expect(sortie.gear.hasShield).toBe(true);
  });

  test('is not aimed at', () => {
    const { sortie, foeAt } = task('mirror');
    fire(sortie, foeAt(300, 40), 'aimed');
    expect(sortie.bullets[0].velocity.y).toBeCloseTo(0);
  });
});

describe('the courier', () => {
  function loaded(gems: number) {
    const { run, sortie } = task('courier');
    range(1, gems).forEach(() => addGift(sortie, 'gem', coreOf(sortie.ship)));
    wait(run, 1);
    return { run, sortie };
  }

  test('has gems counted only in the ring', () => {
    const { run } = loaded(5);
    expect(run.progress).toBe(0);
    hold(run, 'right', 70);
    expect(run.progress).toBe(5);
  });

  test('is slowed by them', () => {
    const [empty, full] = [0, 10].map(loaded);
    for (const { run } of [empty, full]) hold(run, 'right', 10);
    expect(full.sortie.ship.x).toBeLessThan(empty.sortie.ship.x);
  });

  test('loses them by a hit', () => {
    const { run, sortie } = loaded(5);
    hit(sortie);
    hold(run, 'right', 70);
    expect(run.progress).toBe(0);
  });
});

test('in a standstill, shots move only while the ship does', () => {
  const { run, sortie } = task('standstill');
  const bullet = { x: 500, y: 100, width: 10, height: 10, velocity: { x: -4, y: 0 } };
  sortie.bullets.push(bullet);
  wait(run, 20);
  expect(bullet.x).toBe(500);
  hold(run, 'down', 5);
  wait(run, 20);
  expect(bullet.x).toBe(480);
});

test('the next wave comes at once when few foes are left', () => {
  const { run, sortie, bystanders } = task('locks', [wave(5000)]);
  wait(run, 10);
  expect(sortie.nextEvent).toBe(0);
  bystanders[0].health = 0;
  wait(run, 2);
  expect(sortie.nextEvent).toBe(1);
});

test('the last ship ends a task, with no retry', () => {
  const { run, sortie } = task('locks');
  Object.assign(sortie.gear, { ships: 1, hasShield: false });
  hit(sortie);
  wait(run, WRECK_STEPS + 1);
  expect(run.state.outcome).toBe('lost');
});
