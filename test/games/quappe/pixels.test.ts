import { range } from '../../../src/core/numbers';
import { QuappeEditorView } from '../../../src/games/quappe/editor/view';
import { WIDTHS, VEHICLE_KINDS } from '../../../src/games/quappe/rules/endless/lanes';
import { DYING_TICKS, playerOf } from '../../../src/games/quappe/rules/rules';
import { PIXEL } from '../../../src/games/quappe/rules/world';
import { SNAKE } from '../../../src/games/quappe/view/pixels/art/animals';
import { CROCODILE } from '../../../src/games/quappe/view/pixels/art/crocodiles';
import { KARL } from '../../../src/games/quappe/view/pixels/art/frogs';
import { JEEP, SNOWPLOUGH, TRACTOR } from '../../../src/games/quappe/view/pixels/art/local-vehicles';
import { LOGS } from '../../../src/games/quappe/view/pixels/art/logs';
import { TURTLE } from '../../../src/games/quappe/view/pixels/art/turtles';
import { VEHICLES } from '../../../src/games/quappe/view/pixels/art/vehicles';
import { pixelCover } from '../../../src/games/quappe/view/pixels/cover';
import { GLEAM, GOLD, LIME, PAD, RED, VIOLET, WOOD } from '../../../src/games/quappe/view/pixels/palette';
import { QuappeView } from '../../../src/games/quappe/view/view';
import { CLEAR } from '../../../src/video/colour';
import { Composition } from '../../../src/video/compose';
import { Frame } from '../../../src/video/frame';
import { Bitmap } from '../../../src/video/pixels/bitmap';
import { PIXEL_LOOK, drawnInPixels } from '../../support/views';
import { ODD_WINDOWS, isFilled, placesOf } from './pixels';
import { act, game, ticks } from './support';

const view = new QuappeView();

function quiet(rows = {}, settings = {}) {
  const state = game(rows, settings);
  state.caption.ticks = 0;
  return state;
}

const pictureOf = (state, options = {}) => drawnInPixels(view, state, options).picture;
const count = (state, colour) => placesOf(pictureOf(state), colour).length;

function at(state, tick) {
  playerOf(state).world.tick = tick;
  return state;
}

describe('Karl Quappe in pixels', () => {
  it('draws each thing as long as what hits', () => {
    const things = [
      ...VEHICLE_KINDS.flatMap((kind) => VEHICLES[kind].map(([figure]) => [kind, figure])),
      ...Object.values(LOGS).flatMap((logs) => Object.entries(logs).map(([kind, [figure]]) => [kind, figure])),
      ...[JEEP, SNOWPLOUGH, TRACTOR].map(([figure]) => ['white-car', figure]),
      ['crocodile', CROCODILE.none[0]],
      ['turtle', TURTLE[0]],
      ['snake', SNAKE[0]],
    ];
    for (const [kind, figure] of things) {
      const { width } = figure.at({ across: 1, down: 1 });
      expect([kind, Math.abs(width - WIDTHS[kind] / PIXEL) <= 1]).toEqual([kind, true]);
    }
  });

  it('keeps every vehicle within the height of its lane', () => {
    for (const [figure] of [...Object.values(VEHICLES).flat(), JEEP, SNOWPLOUGH, TRACTOR])
      expect(figure.at({ across: 1, down: 1 }).height).toBeLessThanOrEqual(13);
  });

  it('keeps the traffic and Karl in full colour at night', () => {
    const [day, night] = [1, 12].map((level) => Object.assign(quiet({ 2: [[100, 3, 4]] }), { level }));
    expect(count(day, VIOLET[3])).toBeGreaterThan(20);
    expect(count(night, VIOLET[3])).toBe(count(day, VIOLET[3]));
    expect(count(night, LIME[3])).toBe(count(day, LIME[3]));
  });

  it('draws a car where it is, and moves it by single pixels', () => {
    const state = quiet({ 2: [[100, 3, 4]] });
    const lefts = range(0, 4).map((tick) =>
      Math.min(...placesOf(pictureOf(at(state, tick)), VIOLET[2]).map(({ x }) => x)),
    );
    expect(lefts).toEqual([101, 102, 103, 104, 105]);
  });

  it('lets Karl fly from row to row', () => {
    const state = quiet();
    const heightOfKarl = () => placesOf(pictureOf(state), LIME[3])[0].y;
    const heights = [heightOfKarl()];
    act(state, 'up');
    for (let tick = 0; tick <= 6; tick++, ticks(state, 1)) heights.push(heightOfKarl());
    expect(heights[0] - heights.at(-1)).toBeGreaterThanOrEqual(12);
    expect(new Set(heights).size).toBeGreaterThan(4);
  });

  it('lets a turtle sink to the top of its shell before it dives', () => {
    const state = quiet({ 5: [[100, 1, 3, 1]] }, { turtel_oben: 300, turtel_unten: 200 });
    const steady = quiet({ 5: [[100, 1, 3, 0]] }, { turtel_oben: 300, turtel_unten: 200 });
    const isSinking = (tick) => count(at(state, tick), WOOD[4]) > count(at(steady, tick), WOOD[4]);
    expect([0, 180, 250].map(isSinking)).toEqual([false, true, false]);
  });

  it('keeps Karl within the height of a lane', () => {
    for (const figure of [KARL.front, KARL.back, KARL.side])
      expect(figure.at({ across: 1, down: 1 }).height).toBeLessThanOrEqual(13);
  });

  it('draws what a homecoming earned on the verge', () => {
    const state = quiet();
    const before = count(state, GOLD[4]);
    state.caption = { about: 'home', ticks: 50, earnings: [['home', 50]] };
    expect(count(state, GOLD[4])).toBeGreaterThan(before);
  });

  it.each([
    ['in the river', { 5: [[100, 1, 2, 2]] }, { croco_auf: 300, croco_zu: 200 }, 180],
    ['at home', {}, { ali_erlaubt: 1, zeit_ali: 200, zeit_keine_ali: 100 }, 110],
  ])('shows the teeth of a crocodile %s, and then its throat', (_, rows, settings, warned) => {
    const state = quiet(rows, settings);
    state.frog.row = 12;
    expect(count(at(state, warned), GLEAM)).toBeGreaterThan(count(at(state, 0), GLEAM));
    expect(count(at(state, 250), RED[2])).toBeGreaterThan(count(at(state, warned), RED[2]));
  });

  it('keeps a long tally clear of the frog at the start', () => {
    const state = quiet();
    const middleOf = (picture) => placesOf(picture, GOLD[4]).filter(({ x, y }) => y > 170 && Math.abs(x - 160) < 12);
    const before = middleOf(pictureOf(state));
    const earnings = ['row', 'home', 'second', 'fly', 'girl', 'chain'].map((reason) => [reason, 200]);
    state.caption = { about: 'home', ticks: 50, earnings };
    expect(middleOf(pictureOf(state))).toEqual(before);
    expect(placesOf(pictureOf(state), GOLD[4]).some(({ x, y }) => y > 170 && x > 180)).toBe(true);
  });

  it('names no colour for the car that ran him over', () => {
    const state = quiet();
    state.frog.death = 'red-car';
    state.interlude = DYING_TICKS;
    state.caption = { about: 'death', ticks: 50 };
    expect(String.fromCodePoint(...drawnInPixels(view, state).frame.glyphs)).toContain('Run over by a car');
  });

  it('draws a snake green while it is harmless', () => {
    const state = quiet({}, { snake1_speed: 1, snake1_pos: 40 });
    const onGrass = (tick, colour) => placesOf(pictureOf(at(state, tick)), colour).some(({ y }) => y > 60);
    expect([5, 60].map((tick) => onGrass(tick, PAD[3]))).toEqual([true, false]);
  });

  it('holds the stars of a death still in a calm look', () => {
    const state = quiet();
    Object.assign(state.frog, { death: 'lorry', row: 3 });
    const stars = (isCalm) =>
      [5, 10].map((age) => {
        state.interlude = DYING_TICKS - age;
        return placesOf(pictureOf(state, { look: { ...PIXEL_LOOK, isCalm } }), GOLD[5]);
      });
    const [calm, lively] = [stars(true), stars(false)];
    expect(calm[0]).toEqual(calm[1]);
    expect(lively[0]).not.toEqual(lively[1]);
  });

  it('gives each level its own scenery, in no more than 256 colours', () => {
    const lane = (item, index) => [0, 1, 2].map((place) => [100 * place + index, 1, item]);
    const state = quiet(
      Object.fromEntries([0, 1, 2, 3, 4, 0, 1, 2, 3, 3].map((item, index) => [index, lane(item, index)])),
    );
    const palettes = range(1, 12).map((level) => new Set(pictureOf(Object.assign(state, { level })).pixels));
    expect(Math.max(...palettes.map(({ size }) => size))).toBeLessThanOrEqual(256);
    expect(new Set(palettes.map((palette) => [...palette].sort().join())).size).toBe(12);
  });

  it.each(ODD_WINDOWS)('fills a window of $width by $height', (window) => {
    expect(isFilled(pictureOf(quiet(), { window }))).toBe(true);
  });

  it.each([{ width: 80, height: 24 }, ...ODD_WINDOWS])(
    'finds the thing under a click in an editor of $width by $height',
    (window) => {
      const editor = new QuappeEditorView();
      const frame = new Frame(window.width, window.height, PIXEL_LOOK);
      const { level } = playerOf(quiet({ 2: [[100, 3, 4]] })).world;
      editor.draw(frame, { level, tick: 0, lane: 0, x: 0, width: 16, marks: [] });
      const picture = new Composition(window);
      picture.take(frame);
      const paint = placesOf(picture, VIOLET[3]);
      const { x, y } = paint[paint.length >> 1];
      const place = editor.placeAt({ x: x >> 2, y: y >> 3 });
      expect(place.lane).toBe(2);
      expect(Math.abs(place.x - 108)).toBeLessThanOrEqual(10);
    },
  );

  it.each([
    [200, 100],
    [312, 64],
    [120, 200],
  ])('fills a cover of %i by %i', (width, height) => {
    const bitmap = new Bitmap(width, height);
    pixelCover(bitmap);
    expect(bitmap.pixels.includes(CLEAR)).toBe(false);
    expect(new Set(bitmap.pixels).size).toBeLessThanOrEqual(256);
  });
});
