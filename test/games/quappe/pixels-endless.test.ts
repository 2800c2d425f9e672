import { range } from '../../../src/core/numbers';
import { ROW } from '../../../src/games/quappe/rules/endless/creep';
import { isSignalOn, stillLane } from '../../../src/games/quappe/rules/endless/lanes';
import { FLIES_PER_LEAP, LEAP_ROWS } from '../../../src/games/quappe/rules/endless/leap';
import { startAt } from '../../../src/games/quappe/rules/endless/rules';
import { ending } from '../../../src/games/quappe/view/endless/captions';
import { EndlessView } from '../../../src/games/quappe/view/endless/view';
import { CHALK, GLEAM, GOLD, LIME, RED } from '../../../src/games/quappe/view/pixels/palette';
import { PIXEL_LOOK, drawnInPixels } from '../../support/views';
import { ODD_WINDOWS, isFilled, placesOf } from './pixels';

const START = 10;

/** A run on bare grass, but for these lanes, which are counted from Karl's. */
function run(lanes = {}) {
  const state = startAt(7, START);
  state.lanes = state.lanes.map((_, index) => lanes[state.firstRow + index - START] ?? stillLane('strip'));
  return state;
}

const pictureOf = (state, options = {}) => drawnInPixels(new EndlessView(), state, options).picture;
const count = (state, colour) => placesOf(pictureOf(state), colour).length;

describe('the endless mode in pixels', () => {
  const railway = { ...stillLane('railway'), speed: 16, length: 7680, things: [{ kind: 'engine', left: -1200 }] };

  it('scrolls by single pixels', () => {
    const state = run();
    const heights = range(0, 3).map(() => {
      state.creep.edge += ROW / 16;
      return placesOf(pictureOf(state), LIME[3])[0].y;
    });
    expect(heights.map((y) => y - heights[0])).toEqual([0, 1, 2, 3]);
  });

  it('turns the rails red before a train comes', () => {
    const state = run({ 2: railway });
    for (const tick of [0, 300]) expect(count({ ...state, tick }, RED[3]) > 500).toBe(isSignalOn(railway, tick));
    expect([0, 300].map((tick) => isSignalOn(railway, tick))).toEqual([true, false]);
  });

  it.each([true, false])('lets the signals blink unless the look is calm (%s)', (isCalm) => {
    const state = run({ 2: railway });
    const lefts = [0, 16].map(
      (tick) => placesOf(pictureOf({ ...state, tick }, { look: { ...PIXEL_LOOK, isCalm } }), GOLD[5])[0].x,
    );
    expect(lefts[0] === lefts[1]).toBe(isCalm);
  });

  it('marks where a leap would land, and whether that is deadly', () => {
    const ready = (lanes) => ({ ...run(lanes), strength: FLIES_PER_LEAP });
    const water = { [LEAP_ROWS]: stillLane('river') };
    expect(count(ready({}), GLEAM)).toBeGreaterThan(count(run(), GLEAM));
    expect(count(ready({}), RED[3])).toBe(count(run(), RED[3]));
    expect(count(ready(water), RED[3])).toBeGreaterThan(count(run(water), RED[3]));
  });

  it('shows the heron as it comes', () => {
    const state = run();
    const before = count(state, CHALK[2]);
    state.creep.edge = START * ROW - 30 * state.creep.speed;
    expect(count(state, CHALK[2])).toBeGreaterThan(before + 50);
  });

  it('keeps to 256 colours where one scenery meets the next', () => {
    for (const row of range(1, 12))
      expect(new Set(pictureOf(startAt(7, 30 * row - 3)).pixels).size).toBeLessThanOrEqual(256);
  });

  it('does not paint the sides of a wide window anew at each hop', () => {
    const [view, state, options] = [new EndlessView(), startAt(7, START), { window: { width: 251, height: 24 } }];
    const sides = () => {
      drawnInPixels(view, state, options);
      return view['pixelScene']['backdrop'].wilderness.known.value;
    };
    const before = sides();
    state.frog.row = state.lanes.findIndex(({ ground }) => ground === 'road') + state.firstRow;
    expect(sides() === before).toBe(true);
  });

  it.each(ODD_WINDOWS)('fills a window of $width by $height', (window) => {
    expect(isFilled(pictureOf(startAt(7, START), { window }))).toBe(true);
  });
});

test.each(['red-car', 'white-car', 'blue-car'])(
  'the ending names no colour for a %s, which pixels may lack',
  (death) => {
    expect(ending({ frog: { death }, bestMultiplier: 1 } as never).story).toBe('Run over by a car.');
  },
);
