import { contains } from '../../../../src/core/geometry';
import { range } from '../../../../src/core/numbers';
import { createRandom } from '../../../../src/core/random';
import { newCreature } from '../../../../src/games/digger/rules/expedition/creatures/basics';
import { newWorm } from '../../../../src/games/digger/rules/expedition/creatures/worms';
import { moverAt } from '../../../../src/games/digger/rules/expedition/mine/basics';
import { isInBlast } from '../../../../src/games/digger/rules/expedition/mine/fire';
import { LAST_STAGE, stageOf } from '../../../../src/games/digger/rules/expedition/stages';
import { newMine } from '../../../../src/games/digger/rules/expedition/survey/survey';
import { BOULDER, EARTH, EMPTY, GATE, MATERIALS, WATER } from '../../../../src/games/digger/rules/expedition/tiles';
import { around, indexOf } from '../../../../src/games/digger/rules/expedition/tiles';
import { FINDS } from '../../../../src/games/digger/view/expedition/blocks/art/finds';
import { BlockScene } from '../../../../src/games/digger/view/expedition/blocks/scene';
import { flatten } from '../../../../src/video/flatten';
import { Frame } from '../../../../src/video/frame';
import { STANDARD_LOOK } from '../../../../src/video/look';
import { COMMON_WINDOWS, ODD_WINDOWS } from '../../../look/windows';

const [SMALL, , LARGE] = COMMON_WINDOWS;
const MINER = { x: 24, y: 15 };
const NEAR = { x: 26, y: 15 };
const FAR = { x: 32, y: 15 };
const NOTHING = () => {};

const put = ({ terrain }, at, tile) => (terrain.cells[indexOf(terrain, at)] = tile);

/** Earth under six rows of sky, with a tunnel along the miner's row. */
function mineWith(change, stage = 1) {
  const size = { width: 48, height: 30 };
  const underground = Uint8Array.from(range(1, size.width * size.height), (count) => Number(count > 6 * size.width));
  const terrain = { ...size, materials: MATERIALS, cells: underground.map((each) => each * EARTH), underground };
  const mine = newMine({ terrain, hut: { x: 24, y: 5 } }, stageOf(stage), createRandom(1));
  Object.assign(mine.miner, moverAt(MINER));
  for (const x of range(20, 34)) put(mine, { x, y: MINER.y }, EMPTY);
  change(mine);
  return mine;
}

function screenFor(mine, window = SMALL, look = {}) {
  const newFrame = () => new Frame(window.width, window.height, { ...STANDARD_LOOK, ...look });
  const scene = new BlockScene(newFrame(), { x: 0, y: 1, width: window.width, height: window.height - 3 }, mine);
  const draw = (ticks = 0) => {
    const frame = newFrame();
    scene.draw(frame, mine, ticks);
    flatten(frame);
    return frame;
  };
  return { scene, draw };
}

const textOf = ({ glyphs, fgs, bgs }: Frame) => `${glyphs} ${fgs} ${bgs}`;
const pictureOf = (change, window = SMALL, look = {}) => textOf(screenFor(mineWith(change), window, look).draw());

const creature =
  (kind, mood, at = NEAR) =>
  (mine) =>
    mine.creatures.push({ ...newCreature(kind, at), mood });
const worm = (mood, health?) => (mine) => mine.worms.push({ ...newWorm(NEAR), mood, health });
const find =
  (kind, at = NEAR, isHidden = false) =>
  (mine) =>
    mine.finds.push({ kind, ...at, isHidden });
const miner = (details) => (mine) => Object.assign(mine.miner, { pace: 16, busy: 12, ...details });

const SETS = {
  material: MATERIALS.map((_, tile) => (mine) => put(mine, NEAR, tile) === GATE && mine.gates.push(NEAR)),
  find: [NOTHING, ...Object.keys(FINDS).map((kind) => find(kind))],
  'creature in each mood': [
    NOTHING,
    ...['beetle', 'bat', 'salamander'].flatMap((kind) =>
      ['idle', 'warning', 'stunned'].map((mood) => creature(kind, mood)),
    ),
    ...['hunting', 'fleeing'].map((mood) => creature('thief', mood)),
    ...['hunting', 'warning', 'stunned'].flatMap((mood) => [worm(mood), worm(mood, 3)]),
    ...['hunting', 'charging', 'dazed'].map((mood) => worm(mood, 6)),
    ...['charging', 'dazed'].map((mood) => worm(mood, 3)),
  ],
  'pose of the miner': [
    NOTHING,
    ...['walking', 'digging', 'chipping', 'pushing', 'falling'].map((doing) => miner({ doing })),
    ...[{ swing: 5 }, { spared: 55 }, { hasRelic: true }].map(miner),
  ],
};

describe.each(['rgb', 'sixteen', 'mono'])('in %s', (colours) => {
  test.each(Object.keys(SETS))('each %s has a picture of its own, in both sizes', (name) => {
    for (const window of [SMALL, { width: 120, height: 36 }]) {
      const pictures = SETS[name].map((change) => pictureOf(change, window, { colours }));
      expect(pictures.map((picture) => pictures.indexOf(picture))).toEqual(range(0, pictures.length - 1));
    }
  });
});

test('each stage has colours of its own', () => {
  const pictures = range(1, LAST_STAGE).map((stage) => textOf(screenFor(mineWith(NOTHING, stage)).draw()));
  expect(new Set(pictures).size).toBe(LAST_STAGE);
});

test.each([
  ['a hidden find', find('gem', NEAR, true)],
  ['a chest in the dark', find('chest', FAR)],
  ['a boulder in the dark', (mine) => put(mine, FAR, BOULDER)],
  ['a bat that sleeps in the dark', creature('bat', 'idle', FAR)],
])('%s does not show', (_, change) => {
  expect(pictureOf(change) === pictureOf(NOTHING)).toBe(true);
});

test.each([
  ['a bat that hunts', creature('bat', 'hunting', FAR)],
  ['a chest, to a good lamp,', (mine) => find('chest', FAR)(mine) && (mine.abilities.showsTreasure = true)],
])('%s shows in the dark', (_, change) => {
  expect(pictureOf(change) === pictureOf(NOTHING)).toBe(false);
});

test.each([1, 2])('a fuse with a reach of %i marks the tiles that it will hit, and no others', (reach) => {
  const fuse = { ...FAR, x: 28, kind: 'sulphur', reach, length: 100, ticks: 90 };
  const mine = mineWith(NOTHING);
  const { scene, draw } = screenFor(mine);
  const before = draw();
  mine.fuses.push(fuse);
  const after = draw();
  const isMarked = (at) => {
    const { x, y } = scene.cellOf(at);
    return before.bgs[y * SMALL.width + x] !== after.bgs[y * SMALL.width + x];
  };
  const tiles = around(mine.terrain, fuse, 3);
  expect(tiles.filter(isMarked)).toEqual(tiles.filter((at) => isInBlast(fuse, at)));
});

test('ground that is kept from frame to frame follows what changes', () => {
  const mine = mineWith(NOTHING);
  const { draw } = screenFor(mine);
  const stone = { ...moverAt(NEAR, 4), isWobbling: true, roll: 0, fallen: 0 };
  const changes = [
    () => put(mine, NEAR, WATER),
    NOTHING,
    () => put(mine, NEAR, BOULDER),
    () => mine.stones.push(stone),
    () => mine.seen.fill(1),
  ];
  changes.forEach((change, step) => {
    change();
    expect(textOf(draw(20 * step)) === textOf(screenFor(mine).draw(20 * step))).toBe(true);
  });
});

test.each([false, true])('with isCalm %s, a tremor shakes the picture or not', (isCalm) => {
  const isStill = pictureOf((mine) => (mine.shaking = 30), SMALL, { isCalm }) === pictureOf(NOTHING, SMALL, { isCalm });
  expect(isStill).toBe(isCalm);
});

describe.each([...COMMON_WINDOWS, ...ODD_WINDOWS])('in a window of $width by $height', (window) => {
  test.each([{ x: 0, y: 0 }, MINER, { x: 47, y: 29 }])('the miner at $x, $y is in view', (at) => {
    const { scene, draw } = screenFor(
      mineWith((mine) => Object.assign(mine.miner, moverAt(at))),
      window,
    );
    draw();
    expect(contains({ x: 0, y: 1, width: window.width, height: window.height - 3 }, scene.cellOf(at))).toBe(true);
  });
});

test('drawing leaves the mine as it is', () => {
  const changes = [...SETS.find, ...SETS['creature in each mood'], ...SETS['pose of the miner']];
  const mine = mineWith((each) => changes.forEach((change) => change(each)));
  const before = JSON.stringify(mine);
  screenFor(mine, LARGE).draw(50);
  expect(JSON.stringify(mine)).toBe(before);
});
