import { join } from 'node:path';
import { contains } from '../../../../src/core/geometry';
import { findWays, isHeld, stepFrom } from '../../../../src/games/digger/rules/expedition/mine/steps';
import { roomsOf, tilesOf, withMargin } from '../../../../src/games/digger/rules/expedition/mine/places';
import { EMPTY, burns, gap, indexOf, isAt, tileAt } from '../../../../src/games/digger/rules/expedition/tiles';
import { CORPUS, corpusTest } from '../../../support/corpus';
import { packsIn } from '../../../support/packs';
import { mapOf } from '../pictures';
import { MAPS, journey, pictureOf, play, wait } from './support';

const mineOn = (map, seed = 1) => journey({ levels: [map], seed });
const lastMineOn = (map) => journey({ levels: [map, map], level: 2 });

/** The ticks from the hut to each tile, with the first kit, without a burn and outside all rooms. */
function costsIn(mine) {
  const { terrain } = mine;
  return findWays(terrain, mine.hut, (from, to, way) => {
    const step = stepFrom(mine, from, way);
    const isSafe = isHeld(terrain, to) && !burns(tileAt(terrain, to));
    const isOutside = !roomsOf(mine).some((room) => contains(room, to));
    const isUnguarded = !mine.creatures.some((each) => each.kind === 'salamander' && isAt(each, to));
    return step && isSafe && isOutside && isUnguarded ? step.ticks * step.strokes : Infinity;
  }).costs;
}

/** Each shrine can be reached once the gates above it are open, and no sooner. In the end, every room can. */
function expectFair(run) {
  const { mine } = run.state;
  const { terrain, shrines, gates, finds, stage } = mine;
  const isReached = (costs, at) => costs[indexOf(terrain, at)] < Infinity;
  shrines.forEach((_, keys) => {
    const costs = costsIn(mine);
    const reached = shrines.map(({ door }) => isReached(costs, { x: door.x, y: door.y - 1 }));
    expect(reached).toEqual(shrines.map((_, index) => index <= keys));
    if (gates[keys]) terrain.cells[indexOf(terrain, gates[keys])] = EMPTY;
  });
  const costs = costsIn(mine);
  expect(roomsOf(mine).filter((room) => !tilesOf(withMargin(room)).some((at) => isReached(costs, at)))).toEqual([]);
  expect(shrines).toHaveLength(stage.keys);
  expect(finds.filter(({ kind }) => kind === 'key')).toHaveLength(stage.keys);
  expect(finds.filter(({ kind }) => kind === 'relic')).toHaveLength(1);
}

describe.each(MAPS)('the mine on $name', (map) => {
  it.each([1, 2, 3])('is fair with seed %i', (seed) => expectFair(mineOn(map, seed)));

  it('lies still, and spares a miner who waits at the hut', () => {
    const run = mineOn(map);
    play(run, '.s.f');
    const before = pictureOf(run);
    const { mine } = run.state;
    mine.fuses = [];
    mine.awake.push(...mine.terrain.cells.keys());
    wait(run, 120);
    expect(run.state.phase).toBe('digging');
    expect(pictureOf(run)).toBe(before);
    expect(mine.miner.hearts).toBe(5);
    expect(Math.min(...mine.creatures.map((creature) => gap(creature, mine.hut)))).toBeGreaterThan(2);
  });
});

test.each([
  ['solid granite', 'overlay { mat=Granite; y=30; };'],
  ['a crust over lava', 'overlay { mat=Lava; y=30; }; overlay { mat=Earth; y=28; hgt=4; };'],
  ['an island in the sky', 'overlay { mat=Earth; x=40; wdt=20; y=20; hgt=10; };'],
  ['a thin floor', 'overlay { mat=Earth; y=96; };'],
  ['a cave without a sky', 'overlay { mat=Rock; }; overlay { mat=Tunnel; x=10; wdt=10; y=10; hgt=10; };'],
  ['a raft on the sea', 'overlay { mat=Water; y=30; sub=0; }; overlay { mat=Ice; x=45; wdt=10; y=27; hgt=5; };'],
  ['a material of its own', 'overlay { mat=Cheese; y=30; };'],
])('%s gets a fair mine', (_, script) => {
  expectFair(mineOn(mapOf(script)));
  expectFair(lastMineOn(mapOf(script)));
});

test('a map without ground says so, and is passed over', () => {
  const run = journey({ levels: [mapOf('overlay { mat=Water; y=50; };'), MAPS[0]] });
  expect(run.state.phase).toBe('unplayable');
  expect(run.loaded.problem).toMatch(/nowhere to stand/);
  play(run, '.s.');
  expect(run.state).toMatchObject({ phase: 'briefing', level: 2 });
});

corpusTest('every published map gets a fair mine', () => {
  const maps = packsIn('landscape', join(CORPUS, 'landscape/real')).map(({ levels }) => levels.at(-1));
  expect(maps.length).toBeGreaterThan(10);
  for (const map of maps) expectFair(mineOn(map));
});
