import { range } from '../../../../src/core/numbers';
import { newCreature } from '../../../../src/games/digger/rules/expedition/creatures/basics';
import { newWorm } from '../../../../src/games/digger/rules/expedition/creatures/worms';
import { move, moverAt } from '../../../../src/games/digger/rules/expedition/mine/basics';
import { isInBlast } from '../../../../src/games/digger/rules/expedition/mine/fire';
import { WARES } from '../../../../src/games/digger/rules/expedition/shop';
import { BOULDER, EMPTY, FIRE, around, indexOf } from '../../../../src/games/digger/rules/expedition/tiles';
import { drawMarker } from '../../../../src/games/digger/view/expedition/hud/markers';
import { Overlay } from '../../../../src/games/digger/view/expedition/hud/overlay';
import { FINDS } from '../../../../src/games/digger/view/expedition/pixels/art/finds';
import { PixelScene } from '../../../../src/games/digger/view/expedition/pixels/scene';
import { ExpeditionView } from '../../../../src/games/digger/view/expedition/view';
import { BLUE, CLEAR } from '../../../../src/video/colour';
import { Frame } from '../../../../src/video/frame';
import { Bitmap } from '../../../../src/video/pixels/bitmap';
import { PIXEL_LOOK, drawnInPixels } from '../../../support/views';
import { botPlays, inEarth, journey, placeMiner } from './support';

const CALM = { ...PIXEL_LOOK, isCalm: true };
const AREA = { x: 0, y: 0, width: 80, height: 21 };
const MINER = { x: 24, y: 15 };
const NEAR = { x: 26, y: 15 };
const TILE = 16;
const NOTHING = () => {};

const put = ({ terrain }, at, tile) => (terrain.cells[indexOf(terrain, at)] = tile);

function mineWith(change) {
  const { mine } = inEarth({ width: 48, height: 30 }).state;
  placeMiner(mine, MINER);
  for (const x of range(20, 34)) put(mine, { x, y: MINER.y }, EMPTY);
  mine.seen.fill(1);
  change(mine);
  return mine;
}

function drawn(scene, mine, { look = PIXEL_LOOK, ticks = 0, since = 0, phaseAge = 0 } = {}) {
  const frame = new Frame(80, 24, look);
  scene.draw(frame, mine, ticks, since, phaseAge);
  return Bitmap.of(frame.layers[0].canvas).pixels.slice();
}

const shared = new PixelScene(AREA, mineWith(NOTHING));
const pictureOf = (change, options = {}) => drawn(shared, mineWith(change), options);
const keyOf = (pixels) => Buffer.from(pixels.buffer).toString('latin1');
const creature = (kind, mood) => (mine) => mine.creatures.push({ ...newCreature(kind, NEAR), mood });
const worm = (mood, health?) => (mine) => mine.worms.push({ ...newWorm(NEAR), mood, health });
const wobbling = (mine) => {
  put(mine, { x: 27, y: 14 }, BOULDER);
  mine.stones.push({ ...moverAt({ x: 27, y: 14 }, 20), isWobbling: true, roll: 0, fallen: 0 });
};

test('each thing and each warning has a picture of its own, in a calm look too', () => {
  const changes = [
    NOTHING,
    ...['beetle', 'bat', 'salamander'].flatMap((kind) =>
      ['hunting', 'warning', 'stunned'].map((mood) => creature(kind, mood)),
    ),
    creature('bat', 'idle'),
    creature('thief', 'hunting'),
    creature('thief', 'fleeing'),
    ...['hunting', 'warning', 'stunned'].map((mood) => worm(mood)),
    ...['hunting', 'stunned', 'dazed'].map((mood) => worm(mood, 6)),
    worm('hunting', 5),
    ...[...Object.keys(FINDS), 'relic'].map((kind) => (mine) => mine.finds.push({ ...NEAR, kind })),
    (mine) => put(mine, { x: 27, y: 14 }, BOULDER),
    (mine) => put(mine, NEAR, FIRE),
    wobbling,
  ];
  expect(new Set(changes.map((change) => keyOf(pictureOf(change, { look: CALM })))).size).toBe(changes.length);
});

test('a fuse reddens just the tiles that it will hit', () => {
  const fuse = { ...NEAR, kind: 'sulphur', reach: 2, length: 90, ticks: 80 } as const;
  const mine = mineWith(NOTHING);
  const plain = drawn(shared, mine);
  const warned = pictureOf((each) => each.fuses.push(fuse));
  for (const at of around(mine.terrain, NEAR, 3).filter(({ x }) => x > MINER.x + 1)) {
    const corner = (84 + TILE * (at.y - MINER.y) + 5) * 320 + 160 + TILE * (at.x - MINER.x) + 6;
    expect([at, warned[corner] !== plain[corner]]).toEqual([at, isInBlast(fuse, at)]);
  }
});

test('nothing shakes or blinks in a calm look', () => {
  const trouble = (clock) => (mine) => {
    wobbling(mine);
    creature('bat', 'warning')(mine);
    Object.assign(mine, { shaking: 30, clock });
    mine.miner.spared = 20 - clock;
  };
  const countFor = (look) => new Set([0, 5].map((ticks) => keyOf(pictureOf(trouble(ticks), { look, ticks })))).size;
  expect([countFor(CALM), countFor(PIXEL_LOOK)]).toEqual([1, 2]);
});

test('a miner who has lost his last heart falls over, and then lies still', () => {
  const mine = mineWith(({ miner }) => (miner.hearts = 0));
  const [first, falling, rising, last, later] = [0, 12, 40, 60, 200].map((phaseAge) =>
    keyOf(drawn(shared, mine, { phaseAge })),
  );
  expect(new Set([first, falling, rising, last]).size).toBe(4);
  expect(later === last).toBe(true);
});

test.each([
  ['out of the picture', { x: 2, y: 15 }],
  ['in the picture', { x: 28, y: 15 }],
])('a goal %s has a drawn marker and no words, which changes when it is urgent', (_, at) => {
  const mine = mineWith(NOTHING);
  const marked = [false, true].map((isUrgent) => {
    const frame = new Frame(80, 24, CALM);
    const text = jest.spyOn(frame, 'text');
    shared.draw(frame, mine, 0);
    drawMarker(new Overlay(frame, AREA, shared, mine), mine, { kind: 'air', at, isUrgent });
    expect(text).not.toHaveBeenCalled();
    return keyOf(Bitmap.of(frame.layers[0].canvas).pixels.slice());
  });
  expect(new Set([keyOf(drawn(shared, mine, { look: CALM })), ...marked]).size).toBe(3);
});

test('the camera scrolls by single pixels', () => {
  const mine = mineWith(NOTHING);
  const scene = new PixelScene(AREA, mine);
  const topRow = (ticks, since) => drawn(scene, mine, { ticks, since }).slice(0, 320);
  topRow(0, 0);
  placeMiner(mine, NEAR);
  const before = topRow(100, 0);
  move(mine.miner, { x: NEAR.x + 1, y: NEAR.y }, 8);
  expect(topRow(100, 0.5).slice(0, 40)).toEqual(before.slice(1, 41));
});

test.each([
  [80, 24],
  [80, 61],
  [251, 24],
  [150, 42],
])('a mine fills a window of %i by %i, in at most 256 colours', (width, height) => {
  const run = journey({ level: 7 });
  botPlays(run, ({ mine }) => mine.clock > 200);
  const frame = new Frame(width, height, PIXEL_LOOK);
  new ExpeditionView().draw(run.state, frame, { ticks: 0, keysFor: () => ['K'], setup: run.setup });
  const { pixels } = Bitmap.of(frame.layers[0].canvas);
  expect(pixels.length).toBe(4 * width * 8 * (height - 3));
  expect(pixels.includes(CLEAR)).toBe(false);
  expect(new Set(pixels).size).toBeLessThan(240);
});

test('a click on the bar in the shop chooses its ware', () => {
  const { state, setup } = journey();
  const view = new ExpeditionView();
  for (const cursor of WARES.keys()) {
    const { picture } = drawnInPixels(view, Object.assign(state, { phase: 'shop', cursor }), { setup });
    const line = range(1, 21).find((y) => picture.pixels[(8 * y + 4) * picture.width + 160] === BLUE);
    expect(view.actionAt(state, { kind: 'down', x: 40, y: line })?.target).toBe(cursor);
  }
});
