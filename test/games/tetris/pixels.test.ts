import { range } from '../../../src/core/numbers';
import { squaresOf } from '../../../src/games/tetris/rules/pieces';
import { ENTRY_ROWS, HIDDEN_ROWS, ROWS } from '../../../src/games/tetris/rules/well';
import { layOut } from '../../../src/games/tetris/view/layout';
import { drawBanner } from '../../../src/games/tetris/view/pixels/banner';
import { duplixCover, tetrisCover } from '../../../src/games/tetris/view/pixels/cover';
import { waveGaugeOf } from '../../../src/games/tetris/view/pixels/crests';
import { GEMS, SIDE_GEMS } from '../../../src/games/tetris/view/pixels/gems';
import { jewel } from '../../../src/games/tetris/view/pixels/jewels';
import { cornerOf, shaftOf } from '../../../src/games/tetris/view/pixels/shaft';
import { standOf } from '../../../src/games/tetris/view/pixels/watchers';
import { TetrisView } from '../../../src/games/tetris/view/view';
import { BLACK, CLEAR } from '../../../src/video/colour';
import { SPACE, STANDARD_SIZE } from '../../../src/video/frame';
import { Bitmap } from '../../../src/video/pixels/bitmap';
import { PIXEL_LOOK, drawnInPixels, textOf } from '../../support/views';
import { acts, game, place, ticks, versus, withFloor } from './support';

const SETUP = { choices: {} };
const CALM = { ...PIXEL_LOOK, isCalm: true };
const modern = (pieces = 1, mode = 'marathon', level = 1) => game({ pieces, level, choices: { mode } });
const shaftIn = (window = STANDARD_SIZE, columns = 10) =>
  shaftOf(layOut(window, columns, ENTRY_ROWS, PIXEL_LOOK), 2, columns > 10);

function shown(state, context = {}, view = new TetrisView()) {
  const { picture } = drawnInPixels(view, state, { setup: SETUP, ...context });
  return new Bitmap(picture.width, picture.height, picture.pixels);
}

const wordsOf = (state, context = {}) =>
  textOf(drawnInPixels(new TetrisView(), state, { setup: SETUP, ...context }).frame);
const cut = (bitmap, { x, y }, width, height = width) => [
  ...Bitmap.painted(width, height, (right, down) => bitmap.at(x + right, y + down)).pixels,
];
const countOf = (pixels, colour) => [...pixels].filter((each) => each === colour).length;

function afterTetris(state, age: number, clear = {}) {
  const cleared = { rows: range(ROWS - 4, ROWS - 1), tick: 100, points: 800, ...clear };
  return Object.assign(state, { ticks: 100 + age, cleared });
}

test.each([
  [80, 24],
  [150, 42],
  [80, 61],
  [251, 24],
])('at %ix%i the picture fills the window, and each square is where it hits', (width, height) => {
  const window = { width, height };
  const state = withFloor(modern(), '*........*');
  const piece = place(state, 0, 'S', 3, 12);
  const bitmap = shown(state, { window, look: CALM });
  const shaft = shaftIn(window);
  const spriteAt = (square) => cut(bitmap, cornerOf(shaft, square), shaft.square);
  for (const square of squaresOf(piece)) expect(spriteAt(square)).toEqual([...jewel(shaft.square, 'S').pixels]);
  for (const x of [0, 9]) expect(spriteAt({ x, y: ROWS - 1 })).toEqual([...jewel(shaft.square, 'O').pixels]);
  expect(spriteAt({ x: 3, y: ROWS - 1 })).toContain(GEMS.S[4]);
  expect(spriteAt({ x: 1, y: ROWS - 1 })).not.toContain(GEMS.S[4]);
  expect(countOf(bitmap.pixels.subarray(0, -8 * bitmap.width), BLACK)).toBe(0);
});

test('a shift shows at once, and is over after two ticks', () => {
  const [state, view] = [modern(), new TetrisView()];
  const piece = place(state, 0, 'O', 4, 12);
  const { x, y } = cornerOf(shaftIn(), piece);
  const way = () => cut(shown(state, {}, view), { x, y }, 32, 1).indexOf(GEMS.O[6]);
  const ways = [way()];
  acts(state, 'right');
  for (let tick = 0; tick < 3; tick++, ticks(state, 1)) ways.push(way());
  expect(ways).toEqual([0, 5, 7, 8]);
});

test('a pause hides the well and the queue, and brings back the keys', () => {
  const state = Object.assign(withFloor(modern(), '****.*****'), { pieces: 12 });
  expect(shown(state).pixels).toContain(GEMS.O[3]);
  expect(shown(state, { isPaused: true }).pixels).not.toContain(GEMS.O[3]);
  expect(wordsOf(modern())).toContain('Soft drop');
  expect(wordsOf(state)).not.toContain('Soft drop');
  expect(wordsOf(state, { isPaused: true })).toContain('Soft drop');
});

test('a high stack sets off an alarm in words and on the walls', () => {
  const { x, y } = shaftIn();
  const [low, high] = [15, 16].map((rows) => withFloor(modern(), '*......... '.repeat(rows)));
  const wallOf = (state) => cut(shown(state), { x: x - 8, y: y + 8 }, 8);
  expect(wallOf(high)).toContain(GEMS.Z[3]);
  expect(wallOf(low)).not.toContain(GEMS.Z[3]);
  expect(wordsOf(high)).toContain('TOO HIGH!');
});

test('coming garbage is yellow, and then red, by the row', () => {
  const added = (rows: number, due: number, colour: number) => {
    const match = versus();
    const before = countOf(shown(match).pixels, colour);
    match.sides[0].exchange.incoming.push({ rows, due });
    return countOf(shown(match).pixels, colour) - before;
  };
  expect(added(1, 45, GEMS.O[3])).toBeGreaterThan(0);
  expect(added(3, 45, GEMS.O[3])).toBe(3 * added(1, 45, GEMS.O[3]));
  expect(added(3, 45, GEMS.Z[3])).toBe(0);
  expect(added(3, 0, GEMS.Z[3])).toBe(added(3, 45, GEMS.O[3]));
});

test.each([
  [600, GEMS.J],
  [60, GEMS.Z],
])('a wave that is due in %i ticks stands on the walls, and its hole is marked', (due, water) => {
  const state = modern(1, 'storm');
  state.exchange.incoming.push({ rows: 3, due, hole: 2 });
  const [bitmap, shaft] = [shown(state), shaftIn()];
  const at = (x: number, up: number) => cut(bitmap, cornerOf(shaft, { x, y: ROWS - up }), 8);
  expect(at(-1, 3)).toContain(water[2]);
  expect(at(-1, 4)).not.toContain(water[2]);
  expect(range(0, 9).filter((x) => at(x, 0).includes(GEMS.O[3]))).toEqual([2]);
});

test('Duplix crosses out the squares that both ghosts claim', () => {
  const state = modern(2);
  place(state, 0, 'O', 4, 12);
  place(state, 1, 'O', 5, 16);
  const bitmap = shown(state);
  const isCrossed = (x: number) =>
    cut(bitmap, cornerOf(shaftIn(STANDARD_SIZE, 16), { x, y: ROWS - 1 }), 7).includes(GEMS.Z[2]);
  expect(range(0, 15).filter(isCrossed)).toEqual([5]);
});

test('a calm clear neither flashes, jolts nor throws sparks', () => {
  const { x } = shaftIn();
  const upperWell = (state, look) => cut(shown(state, { look }), { x: x - 12, y: 0 }, 104, 40);
  expect(upperWell(afterTetris(modern(), 1), CALM)).toEqual(upperWell(modern(), CALM));
  expect(upperWell(afterTetris(modern(), 1), PIXEL_LOOK)).not.toEqual(upperWell(modern(), PIXEL_LOOK));
});

test.each([1, 2])('with %i pieces the news of a clear stands beside the well, and never in it', (pieces) => {
  const shaft = shaftIn(STANDARD_SIZE, pieces > 1 ? 16 : 10);
  const [quiet, cheered] = [500, 60].map((age) =>
    shown(afterTetris(Object.assign(modern(pieces), { pieces: 12 }), age), { look: CALM }),
  );
  const laneOf = (bitmap) => cut(bitmap, { x: shaft.x, y: 0 }, shaft.width, shaft.y + shaft.height);
  expect(laneOf(cheered)).toEqual(laneOf(quiet));
  expect(countOf(cheered.pixels, GEMS.Z[1])).toBeGreaterThan(countOf(quiet.pixels, GEMS.Z[1]) + 100);
});

describe.each([
  [80, 24],
  [80, 61],
  [150, 42],
])('at %ix%i', (width, height) => {
  const window = { width, height };

  test.each([
    ['storm', () => modern(1, 'storm')],
    ['sprint', () => modern(1, 'sprint')],
    ['practice', () => modern(1, 'practice')],
    ['1989', () => Object.assign(game(), { preview: true })],
    ['Duplix', () => modern(2)],
    ['Duplix of 1989', () => game({ pieces: 2 })],
    ['versus', versus],
  ])('the banner of %s touches no word, with the keys and without', (_, start) => {
    const view = new TetrisView();
    const keysFor = (name: string) => (['plan', 'drop-both'].includes(name) ? [] : ['K']);
    for (const pieces of [0, 12]) {
      const [quiet, cheered] = [0, 4].map((rows) => {
        const state = start();
        for (const side of state.sides ?? [state])
          Object.assign(afterTetris(side, 60, { rows: range(ROWS - 4, ROWS - 1).slice(0, rows) }), { pieces });
        return drawnInPixels(view, state, { setup: SETUP, window, look: CALM, keysFor });
      });
      const cloth = [...cheered.picture.pixels.keys()].filter(
        (at) => cheered.picture.pixels[at] === GEMS.Z[1] && quiet.picture.pixels[at] !== GEMS.Z[1],
      );
      const cellOf = (at: number) => Math.floor(at / (32 * width)) * width + ((at % (4 * width)) >> 2);
      expect(cloth.length).toBeGreaterThan(50);
      expect(cloth.filter((at) => quiet.frame.glyphs[cellOf(at)] !== SPACE)).toHaveLength(0);
      expect(textOf(cheered.frame)).toBe(textOf(quiet.frame));
    }
  });

  test("the wave's gauge and its frame are within the window", () => {
    for (const columns of [10, 16]) expect(waveGaugeOf(shaftIn(window, columns)).y).toBeGreaterThanOrEqual(2);
  });
});

test.each(['Mini-T-Spin Zweier +400', 'Alles abgeräumt'])('a banner with "%s" keeps to a small room', (line) => {
  for (const height of [18, 38]) {
    const bitmap = new Bitmap(100, 60);
    const room = { x: 20, y: 10, width: 56, height };
    drawBanner(bitmap, room, '', [line], 1);
    expect(bitmap.pixels).toContain(GEMS.Z[1]);
    bitmap.rect(room.x, room.y, room.width, room.height, CLEAR);
    expect(new Set(bitmap.pixels)).toEqual(new Set([CLEAR]));
  }
});

test('the watcher takes fright at a high stack', () => {
  const stand = standOf(shaftIn(), 0);
  const [empty, low, high] = [0, 15, 16].map((rows) => {
    const state = Object.assign(rows ? withFloor(modern(), '*......... '.repeat(rows)) : modern(), { pieces: 12 });
    return cut(shown(state, { look: CALM }), stand, stand.width, stand.height);
  });
  expect(low).toEqual(empty);
  expect(high).not.toEqual(empty);
});

test.each([1, 2])('with %i pieces each stage has a look of its own, in at most 256 colours', (pieces) => {
  const skies = [1, 4, 6, 9, 11, 14].map((level) => {
    const view = new TetrisView();
    const state = modern(pieces, 'marathon', level);
    state.well[ROWS - 1].splice(0, 8, ...'IOTSZJLG');
    const bitmaps = [2, 7, 30].map((age) => shown(afterTetris(state, age, { isPerfect: true }), { ticks: age }, view));
    for (const { pixels } of bitmaps) expect(new Set(pixels).size).toBeLessThanOrEqual(256);
    return cut(bitmaps[0], { x: 0, y: 150 }, 20).join();
  });
  expect(new Set(skies).size).toBe(6);
});

test('at 80x24 a single well has squares as large as its cells', () => {
  expect(shaftIn().square).toBe(8);
});

test('Duplix joins the squares of one piece, and only those', () => {
  const gapWith = (tick: number) => {
    const state = withFloor(modern(2), '**..............');
    state.stamps[ROWS - 1].splice(0, 2, { seat: 0, tick: 1 }, { seat: 0, tick });
    const { x, y } = cornerOf(shaftIn(STANDARD_SIZE, 16), { x: 1, y: ROWS - 1 });
    return shown(state).at(x - 1, y + 2);
  };
  expect([1, 2].map(gapWith)).toEqual([3, 0].map((shade) => SIDE_GEMS[0].settled[shade]));
});

test('at 80x24 Duplix has a roof, and no piece shows on it', () => {
  const { x, y, width, headroom } = shaftIn(STANDARD_SIZE, 16);
  const state = modern(2);
  const roofOf = () => cut(shown(state), { x, y: 0 }, width, y - headroom - 3);
  const before = roofOf();
  place(state, 0, 'I', 3, ROWS, 1);
  expect(y - headroom).toBeGreaterThanOrEqual(16);
  expect(roofOf()).toEqual(before);
});

test('each duet lights a heart on the roof', () => {
  const pinks = [0, 1, 3].map((harmony) =>
    countOf(cut(shown(Object.assign(modern(2), { harmony })), { x: 110, y: 0 }, 100, 18), GEMS.Z[4]),
  );
  expect(pinks[1]).toBeGreaterThan(0);
  expect(pinks).toEqual([0, pinks[1], 3 * pinks[1]]);
});

test('a drill marks its solution after a slip', () => {
  const state = modern(1, 'drills');
  const whites = () => countOf(cut(shown(state), cornerOf(shaftIn(), { x: 0, y: HIDDEN_ROWS + 10 }), 80), GEMS.Z[6]);
  const before = whites();
  state.drill.slips = 1;
  expect(whites()).toBeGreaterThan(before);
});

test.each([tetrisCover, duplixCover])('a cover fills any bitmap', (cover) => {
  for (const bitmap of [new Bitmap(200, 104), new Bitmap(60, 200), new Bitmap(500, 24)]) {
    cover(bitmap);
    expect(bitmap.pixels).not.toContain(CLEAR);
    expect(new Set(bitmap.pixels).size).toBeLessThanOrEqual(256);
  }
});

test('a drop leaves no trail in an earlier state', () => {
  const view = new TetrisView();
  const state = Object.assign(modern(), { ticks: 600 });
  shown(state, {}, view);
  acts(state, 'drop');
  shown(state, {}, view);
  expect(Buffer.from(shown(modern(), {}, view).pixels.buffer).equals(Buffer.from(shown(modern()).pixels.buffer))).toBe(
    true,
  );
});
