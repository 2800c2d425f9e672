import { range } from '../../../src/core/numbers';
import { newMiner } from '../../../src/games/digger/rules/miner';
import { warning } from '../../../src/games/digger/view/advice';
import { MOODS } from '../../../src/games/digger/view/moods';
import { Stuffs } from '../../../src/games/digger/view/pixels/ground/stuffs';
import { RING_RADIUS } from '../../../src/games/digger/view/poses';
import { cover } from '../../../src/games/digger/view/pixels/cover';
import { GOLD, RED } from '../../../src/games/digger/view/pixels/inks';
import { DiggerView } from '../../../src/games/digger/view/view';
import { CLEAR, rgb } from '../../../src/video/colour';
import { Bitmap } from '../../../src/video/pixels/bitmap';
import { PIXEL_LOOK, drawnInPixels, textOf } from '../../support/views';
import { FIELD, after, terrainFrom } from './pictures';
import { act, tick } from './support';

const CALM = { ...PIXEL_LOOK, isCalm: true };
const CELL = 12;
const [WATER] = terrainFrom(['~']).cells;

/** A long tunnel, with the miner in its middle. */
function inTunnel(beside = '.') {
  const earth = range(1, 12).map(() => 'e'.repeat(61));
  const rows = [...earth, '.'.repeat(61), `${'.'.repeat(30)}M.${beside}${'.'.repeat(28)}`, ...earth];
  return after(rows.join(' '), 'none', 0);
}

function pictureOf(state, options = {}, view = new DiggerView()) {
  const setup = { levels: [FIELD], choices: {}, seed: 1 };
  return drawnInPixels(view, state, { setup, ...options }).picture;
}

/** The places of a colour, outside the map in the corner. */
function placesOf({ pixels, width }, colour) {
  const places = [...pixels.keys()].filter((at) => pixels[at] === colour);
  return places.map((at) => ({ x: at % width, y: Math.floor(at / width) })).filter(({ x, y }) => x < 250 || y > 48);
}

const helmetIn = (picture) =>
  Math.min(
    ...placesOf(picture, GOLD[4])
      .filter(({ x }) => Math.abs(x - 165) < 25)
      .map(({ x }) => x),
  );
const differ = (one, other) => one.pixels.some((colour, at) => colour !== other.pixels[at]);

test('the miner glides between the ticks, pixel by pixel', () => {
  const { state, round } = inTunnel();
  const view = new DiggerView();
  pictureOf(state, {}, view);
  act(state, 'right');
  while (!round.miner.busy) tick(state);
  const places = [0, 1, 2, 3].flatMap((ticks) => {
    const pair = [0, 0.5].map((sinceTick) => helmetIn(pictureOf(state, { ticks, sinceTick }, view)));
    tick(state);
    return pair;
  });
  const steps = places.slice(1).map((place, index) => place - places[index]);
  expect(steps.every((step) => step === 0 || step === 1)).toBe(true);
  expect(places.at(-1)! - places[0]).toBeGreaterThan(4);
});

test('the ring of a flint goes around all that it will hurt', () => {
  const { state, round } = inTunnel();
  round.fuse = { x: 27, y: 13, flint: { x: 29, y: 13 }, length: 90, ticks: 80, strides: [] };
  const ring = placesOf(pictureOf(state), RED[4]).map(({ x }) => x);
  expect(Math.abs(Math.max(...ring) - Math.min(...ring) - 2 * CELL * RING_RADIUS)).toBeLessThan(2);
});

test.each([
  ['a stone that creaks', (round) => round.stones.push({ x: 33, y: 11, ticks: 30 })],
  ['a beetle that rears', (round) => (round.beetles[0].mood = 'rearing')],
  ['a beetle that wakes', (round) => (round.beetles[0].mood = 'hunting')],
  ['a wound', (round) => (round.miner.spared = 20)],
])('%s shows, and stands still in a calm look', (name, change) => {
  const { state, round } = inTunnel('B');
  const before = pictureOf(state, { look: CALM });
  change(round);
  const pictures = [0, 4, 8].map((ticks) => pictureOf(state, { look: CALM, ticks }));
  expect(differ(before, pictures[0])).toBe(true);
  if (!name.includes('wakes')) expect(pictures.some((picture) => differ(picture, pictures[0]))).toBe(false);
});

test('a calm blast has no ball of fire', () => {
  const { state, round } = inTunnel();
  round.blast = { x: 24, y: 13, age: 5 };
  const flamesIn = (look) => placesOf(pictureOf(state, { look }), GOLD[3]).length;
  expect(flamesIn(PIXEL_LOOK)).toBeGreaterThan(300);
  expect(flamesIn(CALM)).toBeLessThan(60);
});

test('all ground is lighter than a tunnel, even where it has not been seen', () => {
  const picture = pictureOf(inTunnel().state);
  const brightnessAt = (x, y) =>
    [16, 8, 0].reduce((sum, shift) => sum + ((picture.pixels[y * picture.width + x] >> shift) & 255), 0);
  const medianOf = (left, y) =>
    range(0, 40)
      .map((x) => brightnessAt(left + x, y))
      .sort((one, other) => one - other)[20];
  const { y } = placesOf(picture, GOLD[4]).find(({ x }) => Math.abs(x - 165) < 10)!;
  const [tunnel, lit, unseen] = [medianOf(110, y + 10), medianOf(110, y + 30), medianOf(0, y + 70)];
  expect(unseen).toBeGreaterThan(2 * tunnel);
  expect(lit).toBeGreaterThan(1.3 * unseen);
});

const colourAt = ({ pixels, width }, x, y) => pixels[y * width + x];
const brightnessOf = (colour) => ((colour >> 16) & 255) + ((colour >> 8) & 255) + (colour & 255);
const helmetTopIn = (picture) => placesOf(picture, GOLD[4]).find(({ x }) => Math.abs(x - 165) < 10)!;

test('the lamp warms the ground less and less with the distance', () => {
  const picture = pictureOf(inTunnel().state);
  const { x, y } = helmetTopIn(picture);
  const warmthAt = (left) =>
    range(0, 19)
      .map((step) => colourAt(picture, left + step, y + 30))
      .reduce((sum, colour) => sum + ((colour >> 16) & 255) - (colour & 255), 0);
  const [near, middling, far] = [0, 50, 120].map((way) => warmthAt(x - way));
  expect(near).toBeGreaterThan(1.3 * middling);
  expect(middling).toBeGreaterThan(0);
  expect(far).toBeLessThan(0);
});

test('the miner has dark room over his helmet', () => {
  const picture = pictureOf(inTunnel().state);
  const { x, y } = helmetTopIn(picture);
  expect(brightnessOf(colourAt(picture, x, y - 4))).toBeLessThan(100);
});

test('a pool that is shut in has a level top that ripples', () => {
  const { state, round } = inTunnel();
  for (const x of range(28, 33)) round.terrain.cells[15 * 61 + x] = WATER;
  const crestIn = (ticks) => placesOf(pictureOf(state, { ticks }), rgb(0xc0f4ff));
  const crest = crestIn(0);
  const rows = crest.map(({ y }) => y);
  expect(crest.length).toBeGreaterThan(4 * CELL);
  expect(Math.max(...rows) - Math.min(...rows)).toBeLessThan(4);
  expect(crestIn(12)).not.toEqual(crest);
});

/** Lays a patch of a scenario's own material under the tunnel, to the right of the miner. */
function withOwn(material, beside = '.') {
  const { state, round } = inTunnel(beside);
  const { terrain } = round;
  terrain.materials = [...terrain.materials, material];
  for (const y of range(14, 16)) terrain.cells.fill(terrain.materials.length - 1, y * 61 + 31, y * 61 + 36);
  return state;
}

test.each([
  ['Room', 'solid'],
  ['Spring', 'liquid'],
  ['Water', 'solid'],
  ['Earth', 'liquid'],
])("a scenario's own %s that is %s looks like any other such material", (name, kind) => {
  const [named, plain] = [name, 'Mud'].map((each) =>
    new Stuffs(MOODS[0]).of({ name: each, kind, colour: 0x806040 }, 0),
  );
  expect(named.form).toBe(plain.form);
  expect(named.dye.ramp).toEqual(plain.dye.ramp);
});

test('a black liquid does not look like a tunnel', () => {
  const picture = pictureOf(withOwn({ name: 'Ink', kind: 'liquid', colour: 0 }));
  const { x, y } = helmetTopIn(picture);
  expect(brightnessOf(colourAt(picture, x + 2 * CELL, y + 56))).toBeGreaterThan(100);
});

test("a material's name keeps clear of a beetle", () => {
  const wordsBeside = (beside) => {
    const state = withOwn({ name: 'Jade', kind: 'solid', colour: 0x00ff60 }, beside);
    const setup = { levels: [FIELD], choices: {}, seed: 1 };
    state.round.beetles.forEach((beetle) => (beetle.y = 15));
    return textOf(drawnInPixels(new DiggerView(), state, { setup }).frame);
  };
  expect(wordsBeside('.')).toContain('Jade');
  expect(wordsBeside('B')).not.toContain('Jade');
});

test.each([
  [80, 24, 12],
  [210, 55, 28],
])('a cry at %ix%i stands clear of a beetle over the miner', (width, height, cell) => {
  const { state, round } = inTunnel('B');
  Object.assign(round.beetles[0], { x: 31, y: 12, mood: 'rearing' });
  const setup = { levels: [FIELD], choices: {}, seed: 1 };
  const { frame } = drawnInPixels(new DiggerView(), state, { setup, window: { width, height } });
  const line = textOf(frame)
    .split('\n')
    .findIndex((words) => words.includes(warning(round)![0]));
  expect(line).toBeGreaterThan(0);
  expect((8 * (height / 2 - line)) / cell).toBeGreaterThan(4);
});

test('the picture stays as it is for as long as the view says that it rests', () => {
  const { state, round } = inTunnel();
  const view = new DiggerView();
  let rest = { until: 0, pixels: pictureOf(state, {}, view).pixels };
  let rested = 0;
  // The camera has a long way to glide.
  round.miner = newMiner({ x: 40, y: 13 });
  for (const ticks of range(1, 90)) {
    tick(state);
    const picture = pictureOf(state, { ticks }, view);
    if (ticks < rest.until) {
      expect(differ(picture, rest)).toBe(false);
      rested++;
    } else rest = { until: ticks + view.ticksAtRest(state, ticks), pixels: picture.pixels };
  }
  expect(rested).toBeGreaterThan(20);
});

test('gold that has not been seen does not show', () => {
  const { state, round } = inTunnel();
  const before = pictureOf(state);
  round.terrain.cells[15 * 61 + 42] = 6;
  expect(differ(before, pictureOf(state))).toBe(false);
  round.terrain.cells[15 * 61 + 32] = 6;
  expect(differ(before, pictureOf(state))).toBe(true);
});

test.each([
  [200, 100],
  [61, 140],
  [500, 37],
])('the cover fills %i by %i pixels, in few enough colours', (width, height) => {
  const bitmap = new Bitmap(width, height);
  cover(bitmap);
  expect(bitmap.pixels.includes(CLEAR)).toBe(false);
  expect(new Set(bitmap.pixels).size).toBeLessThan(200);
});

test.each(['Earth', 'Rock'])("%s that a scenario has recoloured is drawn in the scenario's colour", (name) => {
  const [red, blue] = [0xff0000, 0x0000ff].map(
    (colour) => new Stuffs(MOODS[0]).of({ name, kind: 'solid', colour, isRecoloured: true }, 0).dye.ramp,
  );
  expect(red).not.toEqual(blue);
});
