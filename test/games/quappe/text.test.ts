import { range } from '../../../src/core/numbers';
import { QuappeEditorView } from '../../../src/games/quappe/editor/view';
import { FIELD_WIDTH, FLOAT_WIDTHS, VEHICLE_WIDTHS } from '../../../src/games/quappe/rules/level';
import { DYING_TICKS, playerOf } from '../../../src/games/quappe/rules/rules';
import { GRASS_ROW, HOME_ROW } from '../../../src/games/quappe/rules/world';
import { hiddenLines } from '../../../src/games/quappe/view/layout';
import { cellsOfRow, layOutText } from '../../../src/games/quappe/view/text/layout';
import { QuappeView } from '../../../src/games/quappe/view/view';
import { glyphFitter } from '../../../src/video/charsets';
import { Frame, STANDARD_SIZE } from '../../../src/video/frame';
import { ALL_WINDOWS, COMMON_WINDOWS, ODD_WINDOWS } from '../../look/windows';
import { drawn, fingerprint, lookOf, textOf } from '../../support/views';
import { game, land } from './support';

const MDA = lookOf('mda');
const WINDOWS = [...COMMON_WINDOWS, ...ODD_WINDOWS];
const CYCLES = { turtel_oben: 320, turtel_unten: 240, croco_auf: 320, croco_zu: 240 };

/** A game at this tick, with no card in the way. Karl is on the grass, so that every window shows the homes. */
function gameAt(tick: number, rows = {}, settings = {}) {
  const state = game(rows, settings);
  state.caption.ticks = 0;
  Object.assign(state.frog, { row: GRASS_ROW, furthestRow: GRASS_ROW });
  playerOf(state).world.tick = tick;
  return state;
}

const picture = (state, look = MDA, window = STANDARD_SIZE) => drawn(new QuappeView(), state, { look, window });

/** The cells in which a picture differs from that of the bare field. */
function cellsOf(state, look, window) {
  const bare = picture(gameAt(0), look, window);
  const { glyphs, fgs, bgs, width } = picture(state, look, window);
  const fit = glyphFitter(look.charset);
  return [...glyphs.keys()]
    .filter((at) => glyphs[at] !== bare.glyphs[at] || fgs[at] !== bare.fgs[at] || bgs[at] !== bare.bgs[at])
    .map((at) => ({ x: at % width, y: Math.floor(at / width), glyph: String.fromCharCode(fit(glyphs[at])) }));
}

/** A float that has come to the same place at any tick, so that only its picture can differ. */
function floatAt(tick: number, lane: number, item: number, extra = 0) {
  const state = gameAt(tick, { [lane]: [[100, 3, item, extra]] }, CYCLES);
  playerOf(state).world.level.rivers[lane - 5][0].x -= tick;
  return state;
}

function snakeAt(tick: number) {
  return gameAt(tick, {}, { snake1_speed: 3, snake1_pos: 100 - tick, snake1_anim_speed: 1000 });
}

const VISITS = { ali_erlaubt: 1, zeit_ali: 200, zeit_keine_ali: 10 };
const FLY = { fliege_erlaubt: 1, zeit_fliege: 200, zeit_keine_fliege: 10 };

describe.each([
  ['mda', MDA],
  ['ASCII', lookOf('vga', { ascii: true })],
])('under %s, shape alone tells apart', (_, look) => {
  function expectDistinct(states) {
    for (const window of COMMON_WINDOWS) {
      const shapes = states.map((state) =>
        cellsOf(state, look, window)
          .map(({ glyph }) => glyph)
          .join(''),
      );
      expect(new Set([...shapes, '']).size).toBe(states.length + 1);
    }
  }

  test.each([6, 7, 8])('logs, and each state of turtles and crocodiles, in lane %i', (lane) => {
    const turtles = [0, 224, 256].map((tick) => floatAt(tick, lane, 3, 1));
    const crocodiles = [0, 224, 256].map((tick) => floatAt(tick, lane, 2, 2));
    expectDistinct([floatAt(0, lane, 0), floatAt(0, lane, 1), ...turtles, ...crocodiles]);
  });

  test('the three cars, a lorry and a small car', () => {
    expectDistinct(range(0, 4).map((item) => gameAt(0, { 2: [[100, 1, item]] })));
  });

  test('a harmless snake and a deadly one', () => expectDistinct([snakeAt(0), snakeAt(40)]));

  test('all that can be in a home', () => {
    const taken = gameAt(0);
    playerOf(taken).world.homes[0] = 0;
    expectDistinct([taken, gameAt(20, {}, FLY), gameAt(20, {}, VISITS), gameAt(100, {}, VISITS)]);
  });
});

test('under mda, a snake lies on its log and leaves it whole', () => {
  const log = { 7: [[100, 1, 0]] };
  const ridden = gameAt(0, log, { snake1_speed: 1, snake1_art: 1, snake1_pos: 20 });
  for (const window of COMMON_WINDOWS) {
    const withSnake = cellsOf(ridden, MDA, window);
    expect(withSnake).toEqual(expect.arrayContaining(cellsOf(gameAt(0, log), MDA, window)));
    expect(withSnake.map(({ glyph }) => glyph)).toContain('Θ');
  }
});

test.each([
  ...VEHICLE_WIDTHS.map((width, item) => ({ lane: 2, row: 3, item, width })),
  ...FLOAT_WIDTHS.map((width, item) => ({ lane: 8, row: 10, item, width })),
])('item $item of lane $lane is drawn in its row, and as wide as it hits', ({ lane, row, item, width }) => {
  for (const window of WINDOWS) {
    const layout = layOutText(window, hiddenLines(window));
    const band = cellsOfRow(layout, row);
    const cells = cellsOf(gameAt(0, { [lane]: [[101, -1, item]] }), MDA, window);
    const columns = cells.map(({ x }) => x);
    const lines = cells.map(({ y }) => y - layout.area.y - band.y);
    const scale = window.width / FIELD_WIDTH;
    expect(Math.abs(Math.min(...columns) - 101 * scale)).toBeLessThanOrEqual(1);
    expect(Math.abs(Math.max(...columns) + 1 - (101 + width) * scale)).toBeLessThanOrEqual(1);
    expect(lines.filter((line) => line < 0 || line >= band.height)).toEqual([]);
  }
});

test("Karl's whole face shows on every ground, around his middle", () => {
  for (const row of range(0, HOME_ROW - 1)) {
    const state = gameAt(0, { 7: [[60, 1, 0]] });
    Object.assign(state.frog, { x: 300, row });
    const lines = textOf(picture(state)).split('\n');
    const eyes = lines.findIndex((line) => line.slice(23, 27) === '◘▄▄◘');
    expect(lines[eyes + 1].slice(23, 27)).toBe('└──┘');
  }
});

test('the rows fill every window, from edge to edge', () => {
  for (const window of [...ALL_WINDOWS, ...ODD_WINDOWS]) {
    const layout = layOutText(window);
    const start = cellsOfRow(layout, 0);
    expect(cellsOfRow(layOutText(window, hiddenLines(window)), HOME_ROW).y).toBe(0);
    expect(layout.area.y + start.y + start.height).toBe(window.height - 1);
    expect(start.width).toBe(window.width);
  }
});

test.each(['vga', 'cga', 'mda'])(
  'under %s, each of twelve levels has its own bank, and then they come round',
  (name) => {
    const view = new QuappeView();
    const banks = range(1, 13).map((level) =>
      textOf(drawn(view, Object.assign(gameAt(0), { level }), { look: lookOf(name) })).slice(81, 241),
    );
    expect(new Set(banks).size).toBe(12);
    expect(banks[12]).toBe(banks[0]);
  },
);

describe.each(['vga', 'mda'])('under %s, only a calm look stills', (name) => {
  const countPictures = (states, isCalm: boolean) =>
    new Set(states.map((state) => fingerprint(picture(state, lookOf(name, { isCalm }))))).size;

  test('the fly', () => {
    // In the first ticks, the ripples have not moved yet.
    const states = [7, 8].map((tick) => gameAt(tick, {}, { ...FLY, zeit_keine_fliege: 1 }));
    expect(countPictures(states, false)).toBe(2);
    expect(countPictures(states, true)).toBe(1);
  });

  test('the sparks of a crash', () => {
    const crash = () => land(gameAt(0, { 2: [[100, 1, 0]] }), 110, 3);
    const states = [4, 12].map((age) => Object.assign(crash(), { interlude: DYING_TICKS - age }));
    expect(countPictures(states, false)).toBe(2);
    expect(countPictures(states, true)).toBe(1);
  });
});

test.each(WINDOWS)("at $width by $height, a click beside the editor's pointer lands on what it marks", (window) => {
  const { level } = playerOf(game()).world;
  const marked = {
    level,
    tick: 0,
    x: 160,
    width: 24,
    isCarrying: false,
    marks: [],
  };
  const view = new QuappeEditorView();
  for (const lane of range(0, 9)) {
    const frame = new Frame(window.width, window.height, MDA);
    view.draw(frame, { ...marked, lane });
    const at = frame.glyphs.indexOf('►'.charCodeAt(0));
    const place = view.placeAt({ x: (at % window.width) + 1, y: Math.floor(at / window.width) });
    expect(place.lane).toBe(lane);
    expect(Math.abs(place.x - 160)).toBeLessThan(4);
  }
});
