import { range } from '../../../../src/core/numbers';
import { createRandom } from '../../../../src/core/random';
import { hasFreshAir } from '../../../../src/games/digger/rules/expedition/mine/places';
import { hintOf, shardsIn } from '../../../../src/games/digger/rules/expedition/mine/shrine';
import { stageOf } from '../../../../src/games/digger/rules/expedition/stages';
import { cavePlan } from '../../../../src/games/digger/rules/expedition/survey/caves';
import { PUZZLES } from '../../../../src/games/digger/rules/expedition/survey/puzzles';
import { buildShrine } from '../../../../src/games/digger/rules/expedition/survey/shrines';
import { inEarth, inPicture, pictureOf, placeMiner, play, wait } from './support';

const [[FIRST]] = PUZZLES;

/** The miner has just stepped into its door. */
function inShrine(puzzle = FIRST) {
  const run = inEarth({ width: 18, height: 12 });
  const { mine } = run.state;
  const shrine = buildShrine(mine, puzzle, { x: 1, y: 1 });
  placeMiner(mine, { x: shrine.door.x, y: 0 });
  play(run, 'd');
  return { run, mine, shrine };
}

function failTimes(run, times) {
  for (let count = 0; count < times; count++) play(run, `${FIRST.solution.slice(0, -1)}f`);
}

test.each(PUZZLES.flat())('the steps $solution solve their puzzle, without harm and without air', (puzzle) => {
  const { run, mine, shrine } = inShrine(puzzle);
  const { air } = mine.miner;
  play(run, puzzle.solution.slice(0, -1));
  expect(mine.miner).toMatchObject({ keys: 0, hearts: 5, air });
  expect(hasFreshAir(mine, shrine.door)).toBe(false);
  play(run, puzzle.solution.slice(-1));
  expect(mine.miner.keys).toBe(1);
  expect(hasFreshAir(mine, shrine.door)).toBe(true);
});

describe('a shrine', () => {
  it('is put back by the flint key, which costs no flint', () => {
    const { run, mine, shrine } = inShrine();
    const before = pictureOf(run);
    const shards = shardsIn(mine, shrine);
    failTimes(run, 1);
    expect(pictureOf(run)).toBe(before);
    expect(shardsIn(mine, shrine)).toEqual(shards);
    expect(shrine.resets).toBe(1);
    expect(mine.miner.flints).toBe(1);
  });

  it('does not count a reset that changes nothing', () => {
    const { run, shrine } = inShrine();
    play(run, 'dfdu');
    expect(shrine.resets).toBe(0);
  });

  it('takes back the latest step, and no more', () => {
    const { run, mine, shrine } = inShrine();
    for (const step of FIRST.solution.slice(0, -1)) {
      const before = [pictureOf(run), shardsIn(mine, shrine).length];
      play(run, `${step}ss`);
      expect([pictureOf(run), shardsIn(mine, shrine).length]).toEqual(before);
      play(run, step);
    }
    expect(shrine.resets).toBe(0);
  });

  it('stops the clock', () => {
    const { run } = inShrine();
    const { ticks } = run.state;
    play(run, 'd..');
    expect(run.state.ticks).toBe(ticks);
  });

  it('takes one step for a key that is held', () => {
    const { run, shrine } = inShrine();
    run.act({ seat: 0, name: 'down', hold: 'start' });
    wait(run, 120);
    expect(shrine.steps).toBe('d');
  });

  it.each([
    [1, 'gem'],
    [2, 'coins'],
    [3, undefined],
  ])('after %i resets turns its boulders into %s', (resets, reward) => {
    const { run, mine } = inShrine();
    failTimes(run, resets);
    play(run, FIRST.solution);
    expect(mine.miner.keys).toBe(1);
    expect(mine.finds.at(-1)?.kind).toBe(reward);
  });

  it('shows nothing after one reset, and the whole solution after four', () => {
    const { run, mine, shrine } = inShrine();
    failTimes(run, 1);
    expect(hintOf(shrine)).toBeUndefined();
    failTimes(run, 3);
    for (let hint = hintOf(shrine); hint; hint = hintOf(shrine)) play(run, hint[0]);
    expect(mine.miner.keys).toBe(1);
  });
});

describe('a wild shrine', () => {
  it('has boulders that hurt, takes air, and frees its key with the last shard', () => {
    const { run, mine } = inShrine({ rows: ['XDXXX', 'X.O.X', 'X.+.X', 'X..+X', 'XXXXX'], solution: '' });
    play(run, 'ddrd.');
    expect(mine.miner).toMatchObject({ hearts: 3, keys: 0 });
    expect(mine.miner.air).toBeLessThan(mine.abilities.airTicks);
    play(run, 'r');
    expect(mine.miner.keys).toBe(1);
  });

  it.each([1, 8])('of stage %i has all its shards, and lies still, on any seed', (stage) => {
    for (const seed of range(1, 100)) {
      const rows = cavePlan(stageOf(stage), createRandom(seed));
      const { run, mine, shrine } = inShrine({ rows, solution: '' });
      mine.awake.push(...mine.terrain.cells.keys());
      wait(run, 10);
      expect(mine.stones).toEqual([]);
      expect(shardsIn(mine, shrine)).toHaveLength(stage === 1 ? 5 : 9);
    }
  });
});

test('a boulder that falls on a door breaks', () => {
  const run = inPicture('XOX @.. XDX');
  play(run, 'rr..');
  expect(pictureOf(run)).toBe('X_X __@ XDX');
});
