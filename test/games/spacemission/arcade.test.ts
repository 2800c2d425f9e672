import { join } from 'node:path';
import { range } from '../../../src/core/numbers';
import { BotPlayer } from '../../../src/engine/bot';
import { Run } from '../../../src/engine/run';
import { GAMES } from '../../../src/games/registry';
import { spaceMission } from '../../../src/games/spacemission';
import { parseLevel } from '../../../src/games/spacemission/format/format';
import { distanceBetween } from '../../../src/games/spacemission/rules/angles';
import { ARRIVED_TICKS, partsOf } from '../../../src/games/spacemission/rules/arcade/boss-fight';
import { BOSSES } from '../../../src/games/spacemission/rules/arcade/bosses';
import { LINKS_PER_STEP, OVERDRIVE, multiplierOf } from '../../../src/games/spacemission/rules/arcade/chain';
import { hurtFoe } from '../../../src/games/spacemission/rules/arcade/damage';
import { CHARGE_TICKS, fire, isCharging } from '../../../src/games/spacemission/rules/arcade/guns';
import { coreOf } from '../../../src/games/spacemission/rules/arcade/pilot';
import { BOSS_NAMES, FOE_NAMES, PATH_NAMES } from '../../../src/games/spacemission/rules/arcade/script';
import { stageOf } from '../../../src/games/spacemission/rules/arcade/stage';
import { packsFor, shippedPacks } from '../../../src/levels/disk/library';
import { action } from '../../support/actions';
import { CORPUS, corpusTest } from '../../support/corpus';
import { levelOf, levelText } from './support';

const KIND = GAMES.find(({ id }) => id === 'spacemission')!.levels!;
const CAMPAIGN = shippedPacks(KIND)[0].levels;
/** It keeps a level from ending. */
const FAR_OFF = 'checkpoint 100000';

function scripted(...lines: string[]) {
  const text = levelText('; @arcade 1', ...lines.map((line) => `; @${line}`));
  return parseLevel({ name: 'a.lev', path: 'a.lev', encoding: 'utf8', text }).levels[0];
}

/** A run at the end of its briefing. */
function flying(levels, level = 1, difficulty = 'medium') {
  const choices = { mode: 'arcade', difficulty };
  const run = new Run(spaceMission.game, { rules: 2, seed: 1, choices, levels, level, pack: 'Test' });
  until(run, ({ phase }) => phase === 'battle');
  return run;
}

const sortieWith = (...lines: string[]) => flying([scripted(...lines, FAR_OFF)]);
const press = (run, ...names: string[]) => names.forEach((name) => run.act(action(name)));
const wait = (run, ticks: number) => range(1, ticks).forEach(() => run.step());

function until(run, isDone, sources = []) {
  for (const end = run.ticks + 9000; !isDone(run.state); run.step(sources))
    if (run.ticks > end || run.isOver) throw new Error(`Never came to ${isDone}`);
}

function hit({ state: { sortie } }) {
  sortie.ship.safety = 0;
  sortie.bullets.push({ ...coreOf(sortie.ship), velocity: { x: 0, y: 0 } });
}

describe('the chain', () => {
  test('a whole formation earns a bonus and leaves its gift, which the ship takes', () => {
    const run = sortieWith('wave 0 224 5 dart line lance');
    const { sortie } = run.state;
    press(run, 'auto-fire');
    until(run, () => sortie.gifts.length);
    expect(sortie.tally.wholeFormations).toBe(1);
    expect(multiplierOf(sortie.chain)).toBe(2);
    expect(sortie.tally.points).toBe(5 * 50 + 2 * 5 * 60);
    until(run, () => !sortie.gifts.length);
    expect(sortie.gear).toMatchObject({ weapon: 'lance', power: { fan: 1, lance: 1 } });
  });

  test('a formation of which one got away leaves nothing', () => {
    const run = sortieWith('wave 0 224 9 dart wall lance');
    press(run, 'auto-fire');
    wait(run, 300);
    expect(run.state.sortie.tally).toMatchObject({ formations: 1, wholeFormations: 0 });
    expect(run.state.sortie.tally.points).toBeGreaterThan(0);
    expect(run.state.sortie.gear.power.lance).toBe(0);
  });

  test('a kill from close by counts double', () => {
    const run = sortieWith('wave 0 224 1 dart line');
    until(run, ({ sortie }) => sortie.foes[0]?.x < 200);
    press(run, 'fire');
    wait(run, 10);
    expect(run.state.sortie.tally.points).toBe(100);
  });

  test('it waits in a lull, and falls step by step while there is something to shoot', () => {
    const run = sortieWith('wave 1200 0 1 rock drift');
    const { chain } = Object.assign(run.state.sortie, { chain: { links: 3 * LINKS_PER_STEP, ticksLeft: 5 } });
    wait(run, 290);
    expect(multiplierOf(chain)).toBe(4);
    wait(run, 40);
    expect(multiplierOf(chain)).toBe(3);
  });

  test('in overdrive the gun fires half as often again', () => {
    const [usual, fast] = [0, (OVERDRIVE - 1) * LINKS_PER_STEP].map((links) => {
      const run = sortieWith();
      run.state.sortie.chain.links = links;
      press(run, 'auto-fire');
      wait(run, 120);
      return run.takeSounds().filter((sound) => sound === 'shot').length;
    });
    expect(fast / usual).toBe(1.5);
  });
});

describe('weapons', () => {
  /** The foes that a ship which stands still destroys in six seconds. */
  function kills(weapon: string, wave: string) {
    const run = sortieWith('power 2', wave);
    const { sortie } = run.state;
    sortie.gear.weapon = weapon;
    sortie.charges[weapon] = 0;
    sortie.ship.safety = 999;
    wait(run, 1);
    const foes = [...sortie.foes];
    for (const foe of foes) foe.reload = 50 + 60 * Number(foe.kind === 'bulwark');
    press(run, 'auto-fire');
    wait(run, wave.includes('bulwark') ? 70 : 180);
    return foes.filter(({ health }) => !health).length;
  }

  test.each([
    ['fan', 'wave 0 224 3 dart wall', 'lance'],
    ['lance', 'wave 0 224 3 bulwark line', 'fan'],
    ['seeker', 'wave 0 0 2 turret floor', 'lance'],
  ])('the %s is better against "%s" than the %s', (better, wave, worse) => {
    expect(kills(better, wave)).toBeGreaterThan(kills(worse, wave));
  });

  test('the swap passes over what has not been found', () => {
    const run = sortieWith();
    run.state.sortie.gear.power.seeker = 1;
    press(run, 'swap');
    expect(run.state.sortie.gear.weapon).toBe('seeker');
    press(run, 'swap');
    expect(run.state.sortie.gear.weapon).toBe('fan');
  });

  test('a weapon that has rested begins with a salvo that wipes out bullets, and only once', () => {
    const run = sortieWith('power 1');
    const { sortie } = run.state;
    sortie.charges.lance = 0;
    wait(run, 240);
    sortie.bullets.push({ x: 400, y: 150, width: 10, height: 10, velocity: { x: 0, y: 0 } });
    press(run, 'auto-fire', 'swap');
    wait(run, 60);
    expect(sortie.bullets).toEqual([]);
    expect(run.takeSounds().filter((sound) => sound === 'salvo')).toHaveLength(1);
  });

  test('a bomb destroys small foes and turns bullets into gems, and a second key press wastes none', () => {
    const run = sortieWith('wave 0 100 3 eye wall');
    const { sortie } = run.state;
    until(run, () => sortie.bullets.length === 3);
    press(run, 'bomb', 'bomb');
    run.step();
    expect(sortie.foes).toEqual([]);
    expect(sortie.bullets).toEqual([]);
    expect(sortie.gifts.length).toBeGreaterThanOrEqual(3);
    expect(sortie.gear.bombs).toBe(1);
  });
});

describe('a hit', () => {
  test('takes the shield first, then a ship with a power, the drones and the chain, and the gear can be caught', () => {
    const run = sortieWith('power 3');
    const { sortie } = run.state;
    sortie.gear.drones = 2;
    sortie.chain.links = 40;
    hit(run);
    run.step();
    expect(sortie.gear).toMatchObject({ hasShield: false, ships: 4, drones: 2 });
    hit(run);
    run.step();
    expect(sortie.gear).toMatchObject({ ships: 3, drones: 0, power: { fan: 2 } });
    expect(sortie.chain.links).toBe(0);
    until(run, () => {
      sortie.ship.goal = sortie.gifts[0];
      return !sortie.gifts.length;
    });
    expect(sortie.gear).toMatchObject({ drones: 1, power: { fan: 3 } });
  });

  test('on the last ship leads back to the checkpoint, with its score', () => {
    const run = sortieWith('wave 0 224 1 dart line', 'checkpoint 480', 'wave 480 224 1 dart line');
    press(run, 'auto-fire');
    wait(run, 240);
    expect(run.results[0].score).toBe(100);
    Object.assign(run.state.sortie.gear, { ships: 1, hasShield: false });
    hit(run);
    wait(run, 40);
    press(run, 'retry');
    expect(run.state.sortie).toMatchObject({ distance: 480, gear: { ships: 4 } });
    expect(run.results).toEqual([{ list: 'Test, arcade, medium', score: 50 }]);
    expect(spaceMission.marking.hasRetried(run.state, run.setup)).toBe(true);
  });

  test('comes from the rock too, and the next ship is set down outside it', () => {
    const run = sortieWith('cave 0 0 320', 'cave 9000 0 320');
    until(run, ({ sortie }) => !sortie.gear.hasShield);
    wait(run, 300);
    expect(run.state.sortie.gear.ships).toBe(4);
  });
});

test('a slab stops shots and hurts, and a ship that is safe slides off it', () => {
  const run = sortieWith('slab 0 224 2000 100 0', 'wave 200 224 1 turret fixed');
  const { sortie } = run.state;
  press(run, 'auto-fire');
  until(run, () => !sortie.gear.hasShield);
  expect(sortie.tally.points).toBe(0);
  sortie.foes = [];
  sortie.bullets = [];
  wait(run, 200);
  expect(sortie.gear.ships).toBe(4);
});

test("a boss's pillar reaches a ship at the left edge, and two taps forward escape it", () => {
  const [still, fleeing] = [[], ['right', 'right']].map((keys) => {
    const run = sortieWith();
    const { sortie } = run.state;
    wait(run, 40);
    fire(sortie, undefined, 'pillar');
    wait(run, 20);
    press(run, ...keys);
    wait(run, 90);
    return sortie.gear.hasShield;
  });
  expect(still).toBe(false);
  expect(fleeing).toBe(true);
});

test.each(PATH_NAMES)('every kind of foe comes in and leaves on the path %s', (path) => {
  const waves = FOE_NAMES.map((foe, index) => `wave 0 ${47 * index} ${index + 2} ${foe} ${path}`);
  const run = flying([scripted(...waves)]);
  run.state.sortie.ship.safety = 9999;
  run.step();
  const foes = [...run.state.sortie.foes];
  until(run, ({ phase }) => phase === 'cleared');
  expect(foes.filter(({ hasEntered }) => !hasEntered)).toEqual([]);
});

describe.each(BOSS_NAMES)('the %s', (name) => {
  test.each([0, 2, 5])('goes through all its phases and dies, at power %i', (power) => {
    const run = flying([scripted(`power ${power}`, `boss 0 ${name}`)]);
    const { sortie } = run.state;
    const phases = new Set();
    sortie.ship.safety = 9999;
    wait(run, ARRIVED_TICKS - 1);
    expect(partsOf(sortie).filter(({ isShut }) => !isShut)).toEqual([]);
    until(run, ({ phase }) => {
      const open = partsOf(sortie).filter(({ isShut }) => !isShut);
      if (open.length) hurtFoe(sortie, open[run.ticks % open.length], 7);
      phases.add(sortie.boss?.phase ?? 0);
      return phase === 'cleared';
    });
    expect(phases.size).toBe(BOSSES[name].phases.length);
  });
});

test.each(range(1, 12))('in level %i every shot is announced, and starts far enough away to be dodged', (level) => {
  const run = flying(CAMPAIGN, level, 'master');
  const { sortie } = run.state;
  const bot = new BotPlayer(spaceMission.bot);
  const glowing = new Map();
  const seen = new WeakSet();
  let shots = 0;
  let leastTicks = Infinity;
  let leastGlow = Infinity;
  sortie.ship.safety = 99_999;
  while (run.state.phase === 'battle' && run.seconds < 90) {
    const salvos = new Map(sortie.foes.map((foe) => [foe, foe.salvos]));
    run.step([bot]);
    for (const foe of sortie.foes) {
      if (foe.salvos > salvos.get(foe)) leastGlow = Math.min(leastGlow, glowing.get(foe));
      glowing.set(foe, isCharging(foe) ? (glowing.get(foe) ?? 0) + 1 : 0);
    }
    for (const bullet of sortie.bullets.filter((each) => !seen.has(each))) {
      const speed = distanceBetween(bullet.velocity, { x: 0, y: 0 });
      leastTicks = Math.min(leastTicks, distanceBetween(bullet, coreOf(sortie.ship)) / speed);
      seen.add(bullet);
      shots++;
    }
  }
  expect(shots).toBeGreaterThan(0);
  expect(leastGlow).toBeGreaterThanOrEqual(CHARGE_TICKS);
  expect(leastTicks).toBeGreaterThan(14);
});

test('one tap takes the ship out of the way of an aimed shot', () => {
  const [still, dodging] = [[], ['up']].map((keys) => {
    const run = sortieWith('wave 0 224 1 eye drift');
    until(run, ({ sortie }) => sortie.bullets[0]?.x < 120);
    press(run, ...keys);
    wait(run, 25);
    return run.state.sortie.gear.hasShield;
  });
  expect(still).toBe(false);
  expect(dodging).toBe(true);
});

test('gear and points go on to the next level, and the last one leads home', () => {
  const run = flying([scripted('gift 0 224 seeker'), scripted('wave 0 0 1 dart line')]);
  until(run, ({ level }) => level === 2);
  expect(run.state.sortie.gear.weapon).toBe('seeker');
  expect(run.results[0].score).toBe(6000);
  until(run, ({ phase }) => phase === 'homecoming');
  until(run, ({ outcome }) => outcome === 'won');
  expect(run.results[0].score).toBe(12_000);
});

test('a level without arcade lines gets formations, gifts, a checkpoint and a boss', () => {
  const level = levelOf([1, 480, 96], [5, 960, 96], [8, 1200, 0], [3, 2400, 0], [7, 3000, 224, 7]);
  expect(stageOf(level).events).toMatchObject([
    { kind: 'wave', foe: 'dart', count: 3, gift: 'fan' },
    { kind: 'wave', foe: 'saucer', count: 3 },
    { kind: 'gift', gift: 'life' },
    { kind: 'wave', foe: 'gunner', gift: 'lance' },
    { kind: 'checkpoint' },
    { kind: 'boss', boss: 'serpent' },
  ]);
});

corpusTest("the bot wins the original's levels in one run, with weapons that grow and every boss", () => {
  const [{ levels }] = packsFor(KIND, { path: join(CORPUS, 'spacemission/v1.2') });
  const run = flying(levels);
  const bot = new BotPlayer(spaceMission.bot);
  const bosses = new Set();
  while (!run.isOver) {
    run.step([bot]);
    if (run.state.sortie.boss) bosses.add(run.state.sortie.boss.name);
  }
  expect(run.state.outcome).toBe('won');
  expect([...bosses].sort()).toEqual([...BOSS_NAMES].sort());
  expect(Math.min(...Object.values(run.state.sortie.gear.power))).toBeGreaterThan(2);
});
