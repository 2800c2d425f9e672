import fc from 'fast-check';
import { FULL_HEARTS, disturb } from '../../../../src/games/digger/rules/expedition/mine/basics';
import { inPicture, pictureOf, play, wait } from './support';

const flat = (picture) => picture.trim().split(/\s+/).join(' ');
const findsIn = (run) => run.state.mine.finds.map(({ kind }) => kind);

function after(picture, letters, options?) {
  const run = inPicture(picture, options);
  play(run, letters);
  return run;
}

/** Without the miner's doing, as after a blast nearby. */
function disturbed(picture) {
  const run = inPicture(picture);
  const { mine } = run.state;
  const { width, cells } = mine.terrain;
  cells.forEach((_, index) => disturb(mine, { x: index % width, y: Math.floor(index / width) }));
  wait(run, 600);
  return run;
}

describe('stones', () => {
  it('rest on the miner, and come down once he has left', () => {
    const run = after('.O. @.. ...', 'r...');
    expect(pictureOf(run)).toBe('.O. _@. ...');
    play(run, 'r.');
    expect(pictureOf(run)).toBe('._. _O@ ...');
  });

  it('cost two hearts if he digs on downwards under them', () => {
    const run = after('.O @. .. ..', 'rdd.');
    expect(run.state.mine.miner.hearts).toBe(FULL_HEARTS - 2);
  });

  it('roll off each other', () => {
    expect(pictureOf(disturbed('O_.@ O_.. ....'))).toBe('__.@ OO.. ....');
  });

  it('roll on after a push, over a beetle, which leaves a gem', () => {
    const run = after('@O___B__. .........', 'r.');
    expect(pictureOf(run)).toBe('_@_____O. .........');
    expect(run.state.mine.creatures).toEqual([]);
    expect(findsIn(run)).toEqual(['gem']);
  });

  it('plug lava', () => {
    expect(pictureOf(after('@O_. ..L. ....', 'r.'))).toBe('_@_. ..,. ....');
  });

  it('can be chipped away where they cannot be pushed, so none shuts him in', () => {
    expect(pictureOf(after('@OX ...', 'r'.repeat(9)))).toBe('_@X ...');
  });

  it('crack if they are geodes, after a drop of two tiles and not of one', () => {
    expect(findsIn(after('@o_ .._ .._ ...', 'r.'))).toEqual(['gem']);
    expect(pictureOf(after('@o_ .._ ...', 'r.'))).toBe('_@_ ..o ...');
  });

  it('do not bury a key', () => {
    const run = inPicture('@O_. .._. ....');
    run.state.mine.finds.push({ kind: 'key', x: 2, y: 1 });
    play(run, 'r.');
    expect(run.state.mine.finds).toEqual([{ kind: 'key', x: 2, y: 0 }]);
  });
});

describe('liquids and sand', () => {
  it.each([
    ['water is pressed along a tunnel', '~...@ ~.... ~___. .....', '_...@ _.... ~~~_. .....'],
    ['water finds a drain', '~~~__.@ ...._.. ...._.. ...._..', '_____.@ ....~.. ....~.. ....~..'],
    ['water turns lava into obsidian', '~.@ _.. L..', '_.@ _.. k..'],
    ['sand fills lava', 's.@ _.. L..', '_.@ _.. ,..'],
    ['lava melts ice, which then quenches it', 'Li.@', 'k_.@'],
    ['acid eats brick', 'A.@ _.. #..', '_.@ _.. _..'],
    ['water thins acid', '~.@ _.. A..', '_.@ ~.. ~..'],
    ['oil and coal burn away', 'L..... %%cc.@', '_..... L___.@'],
    ['fire sets off sulphur', 'L.##... %%S#..@ ..##...', '____... ____..@ .L__...'],
  ])('%s', (_, before, expected) => {
    expect(pictureOf(disturbed(before))).toBe(expected);
  });

  it('drown or bury creatures', () => {
    const run = disturbed('~.s.~.@ _._._.. B.b.F..');
    expect(run.state.mine.creatures).toEqual([]);
  });

  it('leave him time to step back from lava that he has dug up to', () => {
    const run = inPicture('XLX @.. X_X');
    play(run, 'r');
    wait(run, 25);
    play(run, 'l.');
    expect(pictureOf(run)).toBe('X_X @_. XLX');
    expect(run.state.mine.miner.hearts).toBe(FULL_HEARTS);
  });

  it('always come to rest, and lose nothing', () => {
    const row = fc.array(fc.constantFrom(...'___~~%sO.'), { minLength: 9, maxLength: 9 });
    const count = (picture) => [...picture].sort().join('');
    fc.assert(
      fc.property(fc.array(row, { minLength: 6, maxLength: 6 }), (rows) => {
        const picture = `@XXXXXXXX XXXXXXXXX ${rows.map((signs) => signs.join('')).join(' ')}`;
        const run = disturbed(picture);
        expect(run.state.mine.awake).toEqual([]);
        expect(count(pictureOf(run))).toBe(count(flat(picture)));
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('what he digs', () => {
  it.each([
    ['R', 0, 1],
    ['e', 0, 1],
    ['C', 1, 2],
    ['#', 2, 3],
  ])('"%s" resists pick %i, and yields to pick %i', (sign, weak, strong) => {
    expect(pictureOf(after(`@${sign}`, 'rrrrrr', { kit: { pick: weak } }))).toBe(`@${sign}`);
    expect(pictureOf(after(`@${sign}`, 'rrrrrr', { kit: { pick: strong } }))).toBe('_@');
  });

  it('can be dug from one tile away', () => {
    expect(pictureOf(after('@...', 'rs'))).toBe('_@_.');
  });

  it('coal lights up hidden finds', () => {
    const run = inPicture('@c.......');
    run.state.mine.finds.push({ kind: 'fossil', x: 8, y: 0, isHidden: true });
    play(run, 'r');
    expect(run.state.mine.finds[0].isHidden).toBe(false);
  });

  it('sulphur makes a flint, and ice gives air', () => {
    const run = inPicture('@Si');
    const { miner } = run.state.mine;
    miner.air = 100;
    play(run, 'rr');
    expect(miner.flints).toBe(2);
    expect(miner.air).toBeGreaterThan(250);
  });

  it('a blast frees gold and gems, and shatters crystal', () => {
    const run = after('$C... o@___ .....', 'frr..');
    expect(findsIn(run).sort()).toEqual(['gem', 'nugget']);
    expect(run.state.mine.miner.hearts).toBe(FULL_HEARTS);
  });
});

describe('a flint', () => {
  it('is refused where he is walled in', () => {
    const run = after('XXXX X@_X XXXX', 'f');
    expect(run.state.mine.fuses).toEqual([]);
    expect(run.state.mine.news.kind).toBe('no-escape');
  });

  it('burns longer where the way out is slow, so that a late start is enough', () => {
    const run = after('XXXXX X@O$X XXXXX', 'f');
    wait(run, 55);
    play(run, `${'r'.repeat(11)}...`);
    expect(run.state.mine.fuses).toEqual([]);
    expect(run.state.mine.miner.flints).toBe(0);
    expect(run.state.mine.miner.hearts).toBe(FULL_HEARTS);
  });

  it('with a trigger goes off on the second press, but never on him', () => {
    const run = after('@____', 'ffr', { kit: { flints: 2 } });
    expect(run.state.mine.fuses).toHaveLength(1);
    play(run, 'rf');
    wait(run, 1);
    expect(run.state.mine.fuses).toEqual([]);
  });
});

it.each([
  ['left', '@__', 0],
  ['right', '__@', 2],
])('he cannot steer out of the mine in a fall: %s', (name, top, x) => {
  const run = inPicture(`${top} ___ ___ ___ ___ ...`);
  run.state.mine.terrain.underground.fill(0);
  run.act({ seat: 0, name, hold: 'start' });
  wait(run, 120);
  expect(run.state.mine.miner.x).toBe(x);
  expect(run.state.mine.miner.y).toBeGreaterThan(2);
});
