import { PITY_SECONDS } from '../../../../src/games/digger/rules/expedition/days';
import { PRICES } from '../../../../src/games/digger/rules/expedition/kit';
import { RUBBLE } from '../../../../src/games/digger/rules/expedition/tiles';
import { stageOf } from '../../../../src/games/digger/rules/expedition/stages';
import { MAPS, botPlays, inPicture, journey, pictureOf, play, wait } from './support';

const AT_HUT = { hut: { x: 0, y: 0 } };

function withFinds(picture, kinds, options?) {
  const run = inPicture(picture, options);
  run.state.mine.finds.push(...kinds.map((kind, index) => ({ kind, x: index + 1, y: 0 })));
  return run;
}

function inShop(gold) {
  const run = withFinds('@. ..', ['nugget'], AT_HUT);
  run.state.gold = gold - 10;
  play(run, 'rs.');
  return run;
}

describe('the bag', () => {
  it('gives up its cheapest piece for a better one, and leaves what is no better', () => {
    const kinds = [...Array(6).fill('nugget'), 'gem', 'nugget', 'coins'];
    const run = withFinds(`@${'.'.repeat(9)}`, kinds);
    play(run, 'r'.repeat(9));
    const { miner, finds } = run.state.mine;
    expect(miner.bag).toEqual(['gem', ...Array(5).fill('nugget')]);
    expect(miner.coins).toBe(15);
    expect(finds.map(({ kind }) => kind)).toEqual(['nugget', 'nugget']);
  });

  it('is sold at the hut, which ends the day, but not on the last one', () => {
    expect(inShop(10).state).toMatchObject({ phase: 'shop', day: 2, gold: 10, score: 10 });
    const last = withFinds('@. ..', ['nugget'], AT_HUT);
    last.state.day = 3;
    play(last, 'rs');
    expect(last.state).toMatchObject({ phase: 'digging', gold: 0 });
  });
});

describe('the shop', () => {
  it('takes gold and leaves the score, and the purchase works on the next day', () => {
    const run = inShop(PRICES.pick[0]);
    play(run, 'sf');
    expect(run.state).toMatchObject({ phase: 'digging', gold: 0, score: 10 });
    expect(run.state.mine.kit.pick).toBe(1);
  });

  it('gives no credit', () => {
    const run = inShop(PRICES.pick[0] - 1);
    run.act({ seat: 0, name: 'choose', target: 0 });
    run.act({ seat: 0, name: 'choose', target: 99 });
    expect(run.state.kit.pick).toBe(0);
    expect(run.state.gold).toBe(PRICES.pick[0] - 1);
  });

  it('does not take a second press of the key that opened it for a purchase', () => {
    const run = withFinds('@. ..', ['nugget'], AT_HUT);
    run.state.gold = 1000;
    play(run, 'rss');
    expect(run.state.gold).toBe(1010);
  });
});

describe('air', () => {
  const used = (picture, letters, kit = {}) => {
    const run = inPicture(picture, { kit });
    play(run, letters);
    return run.state.mine.abilities.airTicks - run.state.mine.miner.air;
  };

  it('is not used while he stands and thinks', () => expect(used('@.', '.')).toBe(0));

  it('goes faster in digging than in walking', () => {
    expect(used('@_', 'r')).toBeGreaterThan(0);
    expect(used('@.', 'r')).toBeGreaterThan(3 * used('@_', 'r'));
  });

  it('goes fast under water, unless he has the helmet', () => {
    expect(used('@X ~X', 'd.')).toBeGreaterThan(180);
    expect(used('@X ~X', 'd.', { air: 2 })).toBeLessThan(40);
  });
});

test('a mishap costs a life and what he has done since, but not what he has seen', () => {
  const run = withFinds(`@${'.'.repeat(9)}`, ['gem']);
  play(run, 'rrr');
  run.act({ seat: 0, name: 'give-up' });
  play(run, '.s');
  expect(run.state).toMatchObject({ phase: 'digging', lives: 2 });
  expect(pictureOf(run)).toBe(`@${'.'.repeat(9)}`);
  expect(run.state.mine.miner.bag).toEqual([]);
  expect(run.state.mine.seen[7]).toBe(1);
});

test('the relic stays in its cage until all keys are found', () => {
  const run = withFinds('@...', ['relic', 'key', 'key']);
  play(run, 'r');
  expect(run.state.mine.news.kind).toBe('caged');
  play(run, 'rrll');
  expect(run.state.mine.miner.hasRelic).toBe(true);
});

test('a mishap goes back only as far as the last key', () => {
  const run = withFinds(`@${'.'.repeat(5)}`, ['gem', 'key', 'chest']);
  play(run, 'rrrr');
  run.act({ seat: 0, name: 'give-up' });
  play(run, '.s');
  expect(pictureOf(run)).toBe('__@...');
  expect(run.state.mine.miner).toMatchObject({ keys: 1, bag: ['gem'] });
});

describe('a gate', () => {
  /** He has been along the top row, and is back at the hut. */
  function backWith(kinds) {
    const run = withFinds('@.... GXXXX', kinds, AT_HUT);
    run.state.mine.gates = [{ x: 0, y: 1 }];
    play(run, 'rrrrllll');
    return run;
  }
  const isShut = (run) => pictureOf(run).includes('G');

  it('is opened at the hut, for its key and the quota', () => {
    const run = backWith(['key', 'chest', 'chest']);
    expect(isShut(run)).toBe(true);
    play(run, 's');
    expect(isShut(run)).toBe(false);
    expect(run.state).toMatchObject({ day: 2, gold: 300 });
  });

  it.each([[['chest', 'chest']], [['key', 'chest']]])('stays shut for %j, which uses up the spare day', (kinds) => {
    const run = backWith(kinds);
    play(run, 's.f');
    run.state.mine.miner.bag = ['nugget'];
    play(run, 's');
    expect(isShut(run)).toBe(true);
    expect(run.state).toMatchObject({ phase: 'digging', day: 2 });
  });

  it('counts what was sold on the day before', () => {
    const run = backWith(['key', 'chest']);
    play(run, 's.f');
    run.state.mine.miner.bag = ['chest'];
    play(run, 's');
    expect(isShut(run)).toBe(false);
  });

  it('takes only the key after a long day of digging, so that no mine is too poor', () => {
    const run = backWith(['key']);
    play(run, 's');
    expect(isShut(run)).toBe(true);
    play(run, `${'rl'.repeat(4 * PITY_SECONDS)}s`);
    expect(isShut(run)).toBe(true);
    run.state.toil = 60 * PITY_SECONDS;
    play(run, 's');
    expect(isShut(run)).toBe(false);
  });
});

test('keys that are typed faster than he moves are played in their order', () => {
  const run = inPicture('@.. ... ...');
  for (const name of ['right', 'down', 'right', 'down']) run.act({ seat: 0, name });
  wait(run, 120);
  expect(pictureOf(run)).toBe('__. .__ ..@');
});

test.each([
  [Array(6).fill('nugget'), true],
  [['nugget'], false],
])('when he turns back with %j in his bag, the way home changes: %s', (bag, changes) => {
  const run = inPicture(`${'_. '.repeat(24)}@.`, AT_HUT);
  const { mine } = run.state;
  mine.hasTrembled = false;
  mine.miner.bag = bag;
  play(run, '.uuuu.');
  expect(mine.terrain.cells).not.toContain(RUBBLE);
  play(run, 'u.');
  expect(mine.terrain.cells.includes(RUBBLE)).toBe(changes);
  expect(mine.creatures.length > 0).toBe(changes);
});

test('a journey that starts at a later map gets an advance, which is no score', () => {
  expect(journey({ level: 4 }).state).toMatchObject({ gold: stageOf(4).advance, score: 0 });
});

test('gear and gold are carried on, and the last of several maps has the queen and the ending', () => {
  const run = journey({ levels: MAPS.slice(0, 2) });
  botPlays(run, ({ level }) => level === 2);
  expect(Object.values(run.state.mine.kit)).not.toEqual([0, 0, 0, 0, 0]);
  expect(run.state.mine.stage.hasQueen).toBe(true);
  botPlays(run, () => false);
  expect(run.state).toMatchObject({ outcome: 'won', relics: 2 });
  expect(run.results).toEqual([{ list: ', expedition', score: run.state.score }]);
});
