import { range } from '../../../src/core/numbers';
import { newBeetle } from '../../../src/games/digger/rules/beetles';
import { wayOut } from '../../../src/games/digger/rules/escape';
import { newMiner } from '../../../src/games/digger/rules/miner';
import { isInBlast } from '../../../src/games/digger/rules/moves';
import { TextThreats } from '../../../src/games/digger/view/text/threats';
import { DiggerView } from '../../../src/games/digger/view/view';
import { STANDARD_MATERIALS, materialNamed } from '../../../src/landscape/materials';
import { createAdapter, type Adapter } from '../../../src/video/adapters';
import { flatten } from '../../../src/video/flatten';
import { Frame, SPACE } from '../../../src/video/frame';
import { Pane } from '../../../src/video/pane';
import { FIELD, after } from './pictures';

const MDA = createAdapter({ name: 'mda', depth: '24-bit' });
const ASCII = createAdapter({ name: 'vga', depth: 'none', ascii: true });
const CAVE = 'eeeeeeeeeee eeeeeeeeeee eeeeeeeeeee e.........e e.........e e....M....e eeeeeeeeeee';
const cave = after(CAVE, 'none', 0).state;
const BESIDE = { x: 7, y: 5 };

const fuseAt = (x: number, y: number, flint = { x, y }, ticks = 80) => ({
  x,
  y,
  flint,
  length: 90,
  ticks,
  strides: [],
});

type Change = (round) => unknown;

function drawn(adapter: Adapter, change: Change, ticks = 0, [width, height] = [80, 25]): Frame {
  const state = structuredClone(cave);
  const frame = new Frame(width, height, adapter.look);
  const setup = { rules: 1, seed: 1, choices: {}, levels: [FIELD], level: 1, pack: '' };
  change(state.round);
  new DiggerView().draw(state, frame, { setup, ticks, keysFor: () => ['Space'] });
  flatten(frame);
  return frame;
}

/** The characters of the play field, as the adapter shows them. */
function textOf(adapter: Adapter, frame: Frame): string {
  const cells = range(frame.width, frame.width * (frame.height - 2) - 1).map((at) => ({
    glyph: frame.glyphs[at],
    fg: frame.fgs[at],
    bg: frame.bgs[at],
    flags: frame.flags[at],
  }));
  cells.forEach(adapter.reduce);
  return cells.map(({ glyph }) => String.fromCharCode(glyph)).join('');
}

const lying =
  (material): Change =>
  ({ terrain }) => {
    const known = terrain.materials.findIndex(({ name }) => name === material.name);
    terrain.cells[BESIDE.y * terrain.width + BESIDE.x] = known < 0 ? terrain.materials.push(material) - 1 : known;
  };
const beetle =
  (mood): Change =>
  (round) =>
    round.beetles.push({ ...newBeetle({ x: 1, y: 5 }), mood });
const creaking: Change = (round) => {
  lying({ name: 'Boulder' })(round);
  round.stones.push({ ...BESIDE, ticks: 30 });
};
const burning =
  (ticks: number): Change =>
  (round) =>
    (round.fuse = fuseAt(12, 5, { x: 10, y: 5 }, ticks));
const hurt: Change = (round) => (round.miner.spared = 20);
const aiming: Change = (round) => {
  lying({ name: 'Rock' })(round);
  round.terrain.cells[4 * round.terrain.width + BESIDE.x] = round.terrain.cells[5 * round.terrain.width + BESIDE.x];
  round.miner = { ...newMiner({ x: 6, y: 5 }), aim: 'right' };
};
const nothing: Change = () => {};

test.each(Object.entries({ MDA, ASCII }))('%s shows each material, thing and warning by its shape', (_, adapter) => {
  const materials = [...STANDARD_MATERIALS.filter(({ kind }) => kind !== 'open'), materialNamed('brick')];
  const things = ['Nugget', 'Boulder', 'Rubble'].map((name) => ({ name }));
  const beetles = ['asleep', 'hunting', 'rearing'].map(beetle);
  const changes = [nothing, ...[...materials, ...things].map(lying), ...beetles, creaking, burning(80), hurt];
  const pictures = changes.map((change) => textOf(adapter, drawn(adapter, change)));
  expect(new Set(pictures).size).toBe(changes.length);
});

test('under mda the hut has walls, and the small map shows the ground', () => {
  const text = textOf(
    MDA,
    drawn(MDA, (round) => (round.base = { x: 0, y: 5 })),
  );
  expect(text).toMatch(/║═+║ +║═+║/);
  expect(text).toMatch(/║▒{16}║/);
});

test.each([
  [9, 'left'],
  [1, 'right'],
  [20, undefined],
])('from a blast in column %i, the way out is %s', (x, way) => {
  expect(wayOut(cave.round!.terrain, fuseAt(x, 5), { x: 5, y: 5 })).toBe(way);
});

test('the ring passes behind a beetle', () => {
  const text = textOf(
    MDA,
    drawn(MDA, (round) => {
      beetle('hunting')(round);
      round.fuse = fuseAt(6, 5, { x: 7, y: 5 });
    }),
  );
  expect(text).toContain('█◘█◘█Θ<');
});

describe.each([4, 6])('with cells of %i columns', (cell) => {
  function placesOf(draw: (threats: TextThreats) => void) {
    const frame = new Frame(16 * cell, 8 * cell, MDA.look);
    draw(new TextThreats(new Pane(frame, { x: 0, y: 0, ...frame }), { x: 0, y: 0 }, cell, cave.round!.terrain));
    return [...frame.glyphs].flatMap((glyph, at) =>
      glyph === SPACE
        ? []
        : [{ x: ((at % frame.width) + 0.5) / cell, y: (2 * Math.floor(at / frame.width) + 1) / cell }],
    );
  }

  test('the miner stays in his two cells', () => {
    const places = placesOf((threats) => threats.drawMiner(newMiner({ x: 3, y: 3 }), false, false));
    expect([...new Set(places.map(({ x, y }) => `${Math.floor(x)},${Math.floor(y)}`))]).toEqual(['3,2', '3,3']);
  });

  test('the ring lies between the cells that a blast hurts and those a step further out', () => {
    const fuse = fuseAt(8, 8, { x: -9, y: 0 });
    const ring = placesOf((threats) => threats.drawFuse(fuse, newMiner({ x: -9, y: 0 })));
    const distances = ring.map(({ x, y }) => Math.hypot(x - 8.5, y - 8.5));
    const reach = range(0, 9).findLast((step) => isInBlast(fuse, { x: 8 + step, y: 8 }))!;
    expect(ring.length).toBeGreaterThan(20 * cell);
    expect(Math.min(...distances)).toBeGreaterThan(reach);
    expect(Math.max(...distances)).toBeLessThan(reach + 1);
  });
});

describe.each(['mda', 'vga'] as const)('under %s', (name) => {
  const looks = (isCalm: boolean, changeAt: (ticks: number) => Change) => {
    const adapter = createAdapter({ name, depth: '24-bit', isCalm });
    const frames = [1, 5, 9, 21].map((ticks) => drawn(adapter, changeAt(ticks), ticks));
    return new Set(frames.map(({ glyphs, fgs, bgs }) => `${glyphs} ${fgs} ${bgs}`));
  };

  test.each(Object.entries({ creaking: () => creaking, hurt: () => hurt, aiming: () => aiming, burning }))(
    'a calm look holds this warning still: %s',
    (_, changeAt) => {
      const calm = looks(true, changeAt);
      expect(looks(false, changeAt).size).toBeGreaterThan(1);
      expect(calm.size).toBe(1);
      expect(calm).not.toEqual(looks(true, () => nothing));
    },
  );
});

test.each([
  [false, 2],
  [true, 1],
])('gold glitters unless the look is calm (%s)', (isCalm, count) => {
  const adapter = createAdapter({ name: 'mda', depth: '24-bit', isCalm });
  const gold: Change = ({ terrain }) => terrain.cells.fill(6, 0, 2 * terrain.width);
  expect(new Set([0, 16].map((ticks) => textOf(adapter, drawn(adapter, gold, ticks)))).size).toBe(count);
});

test.each([
  [81, 27],
  [133, 43],
  [209, 24],
])('the ground reaches the lower corners of %ix%i', (width, height) => {
  const text = textOf(MDA, drawn(MDA, nothing, 0, [width, height]));
  expect(text.slice(-width, 4 - width).trim()).not.toBe('');
  expect(text.slice(-4).trim()).not.toBe('');
});
