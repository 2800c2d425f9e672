import { QUEEN_HEALTH } from '../../../../src/games/digger/rules/expedition/creatures/hits';
import { newWorm } from '../../../../src/games/digger/rules/expedition/creatures/worms';
import { FULL_HEARTS } from '../../../../src/games/digger/rules/expedition/mine/basics';
import { inPicture, pictureOf, play, wait } from './support';

const heartsLost = ({ state }) => FULL_HEARTS - state.mine.miner.hearts;

function waitFor(run, mood) {
  for (let tick = 0; tick < 600 && run.state.mine.creatures[0].mood !== mood; tick++) run.step();
  expect(run.state.mine.creatures[0].mood).toBe(mood);
}

describe('a beetle', () => {
  const TUNNEL = '__@___B .......';

  it('does not dig', () => {
    const run = inPicture('@.B ...');
    wait(run, 300);
    expect(heartsLost(run)).toBe(0);
  });

  it('bites after a warning, and the first pick does not stop it', () => {
    const run = inPicture(TUNNEL);
    waitFor(run, 'warning');
    expect(heartsLost(run)).toBe(0);
    play(run, 's.');
    expect(run.state.mine.news.kind).toBe('armoured');
    expect(heartsLost(run)).toBe(1);
  });

  it.each([
    [2, ['stunned']],
    [3, []],
  ])('that is struck with pick %i is %j, and leaves no gem', (pick, moods) => {
    const run = inPicture(TUNNEL, { kit: { pick } });
    waitFor(run, 'warning');
    play(run, 's.');
    expect(run.state.mine.creatures.map(({ mood }) => mood)).toEqual(moods);
    expect(run.state.mine.finds).toEqual([]);
  });

  it('waits by a flint until that goes off', () => {
    const run = inPicture(TUNNEL);
    play(run, 'fll..');
    expect(run.state.mine.creatures).toEqual([]);
    expect(heartsLost(run)).toBe(0);
  });
});

describe('a bat', () => {
  const CAVE = '@____b';

  it('falls to a strike while it hovers', () => {
    const run = inPicture(CAVE);
    waitFor(run, 'warning');
    play(run, 's');
    expect(run.state.mine.creatures).toEqual([]);
  });

  it('dives if it is left alone, unless the best lamp dazzles it', () => {
    const [plain, bright] = [0, 3].map((lamp) => inPicture(CAVE, { kit: { lamp } }));
    play(plain, '..');
    play(bright, '..');
    expect(heartsLost(plain)).toBe(1);
    expect(heartsLost(bright)).toBe(0);
  });
});

describe('a thief', () => {
  function robbed(kit = {}) {
    const run = inPicture(`@${'.'.repeat(20)}`, { kit });
    const { mine } = run.state;
    mine.miner.bag = ['chest', 'nugget'];
    mine.creatures = inPicture('@...T').state.mine.creatures;
    waitFor(run, 'fleeing');
    return run;
  }

  it('takes the best piece, or the worst from a bag with a lock', () => {
    expect(robbed().state.mine.miner.bag).toEqual(['nugget']);
    expect(robbed({ bag: 2 }).state.mine.miner.bag).toEqual(['chest']);
  });

  it('gives it back when he is caught', () => {
    const run = robbed();
    play(run, 'rsr');
    expect(run.state.mine.miner.bag).toEqual(['chest', 'nugget']);
  });

  it('gets away if he is not', () => {
    const run = robbed();
    wait(run, 400);
    expect(run.state.mine.creatures).toEqual([]);
    expect(run.state.mine.finds).toEqual([]);
  });
});

describe('a salamander', () => {
  it('hits along its row, but not through a boulder', () => {
    const [open, covered] = ['@____F ......', '@O___F ......'].map((picture) => inPicture(picture));
    play(open, '..');
    play(covered, '..');
    expect(heartsLost(open)).toBe(1);
    expect(heartsLost(covered)).toBe(0);
  });

  it('can be lured into lighting coal', () => {
    const run = inPicture('cc@___F .._....');
    waitFor(run, 'warning');
    play(run, 'd....');
    expect(pictureOf(run)).toBe('_______ ..@....');
  });
});

test.each([
  ['just walking into it', 'rr', 1],
  ['a swing before it rears', 's', 1],
  ['a swing as it rears', 'ws', 0],
])('the best pick, and a beetle: %s', (_, letters, left) => {
  const run = inPicture('@B ..', { kit: { pick: 3 } });
  if (letters.startsWith('w')) run.step();
  play(run, letters.replace('w', ''));
  expect(run.state.mine.creatures).toHaveLength(left);
});

describe('a worm', () => {
  function hunted() {
    const run = inPicture('___@XXXX ........');
    run.state.mine.worms.push(newWorm({ x: 6, y: 0 }));
    return run;
  }

  it('eats through granite to get at him', () => {
    const run = hunted();
    play(run, '...');
    expect(heartsLost(run)).toBe(2);
  });

  it('bites at once when he runs into its mouth', () => {
    const run = inPicture('@___');
    run.state.mine.worms.push(newWorm({ x: 1, y: 0 }));
    play(run, 'rr');
    expect(heartsLost(run)).toBe(2);
  });

  it('is only stunned by a blast', () => {
    const run = hunted();
    play(run, '.fll..');
    expect(run.state.mine.worms.map(({ mood }) => mood)).toEqual(['stunned']);
  });
});

describe('the queen', () => {
  /** She has seen him from the right end of the top row, and warns. */
  function facing(picture, health = QUEEN_HEALTH) {
    const run = inPicture(picture);
    const { mine } = run.state;
    const queen = { ...newWorm({ x: mine.terrain.width - 1, y: 0 }), health, busy: 1 };
    mine.worms.push(queen);
    run.step();
    expect(queen.mood).toBe('warning');
    return { run, queen };
  }

  it('runs down a miner who stays in her lane', () => {
    const { run } = facing('____@___ ........');
    play(run, '..');
    expect(heartsLost(run)).toBe(2);
  });

  it('is dazed by a wall, and only then open to the pick', () => {
    const { run, queen } = facing('#_@___ ......');
    play(run, 'ds.');
    expect(queen).toMatchObject({ mood: 'dazed', health: QUEEN_HEALTH });
    play(run, 's');
    expect(queen.health).toBe(QUEEN_HEALTH - 1);
    expect(heartsLost(run)).toBe(0);
  });

  it('is no longer dazed by a wall before her last hit', () => {
    const { run, queen } = facing('#_@___ ......', 1);
    play(run, 'd.s');
    expect(queen.health).toBe(1);
  });

  it('shakes boulders loose beside a miner who keeps right under the roof', () => {
    const { run } = facing('#_@___ ...... ______ ......', 2);
    run.state.mine.miner.y = 2;
    play(run, '..');
    expect(pictureOf(run).split(' ')[2]).toBe('O_@_O_');
  });

  it('is hurt by a boulder in her way, and gives up the relic at her last hit', () => {
    const { run } = facing('O_@___ ......', 1);
    play(run, 'd.');
    expect(run.state.mine.worms).toEqual([]);
    expect(run.state.mine.finds.map(({ kind }) => kind)).toContain('relic');
  });

  it.each([
    [QUEEN_HEALTH, 1],
    [2, 0],
  ])('with a health of %i loses %i to a blast', (health, loss) => {
    const { run, queen } = facing('@_____ ......', health);
    run.state.mine.fuses.push({ kind: 'flint', x: 5, y: 0, reach: 1, length: 1, ticks: 1 });
    run.step();
    expect(queen.health).toBe(health - loss);
  });
});
