import { range } from '../../../src/core/numbers';
import { squaresOf } from '../../../src/games/tetris/rules/pieces';
import { ENTRY_ROWS, HIDDEN_ROWS, ROWS } from '../../../src/games/tetris/rules/well';
import { layOut } from '../../../src/games/tetris/view/layout';
import { TetrisView } from '../../../src/games/tetris/view/view';
import { createAdapter } from '../../../src/video/adapters';
import { STANDARD_SIZE } from '../../../src/video/frame';
import { COMMON_WINDOWS, ODD_WINDOWS } from '../../look/windows';
import { drawn, fingerprint, lookOf, textOf } from '../../support/views';
import { game, place, versus, withFloor } from './support';

const marathon = (pieces = 1, level = 1) => game({ pieces, level, choices: { mode: 'marathon' } });
const frameOf = (state, context) => drawn(new TetrisView(), state, { setup: { choices: {} }, ...context });

function clearing(age: number) {
  const state = marathon();
  return Object.assign(state, { ticks: 100 + age, cleared: { rows: [ROWS - 1], tick: 100, points: 100 } });
}

describe.each([
  ['mda', { name: 'mda', depth: '24-bit' }],
  ['ASCII without colours', { name: 'vga', depth: 'none', ascii: true }],
] as const)('under %s', (_, mode) => {
  const adapter = createAdapter(mode);
  const { look } = adapter;

  /** The characters alone, as the screen shows them. */
  function shown(state): string[] {
    const frame = frameOf(state, { look });
    frame.glyphs.forEach((glyph, at) => {
      const cell = { glyph, fg: frame.fgs[at], bg: frame.bgs[at], flags: 0 };
      adapter.reduce(cell);
      frame.glyphs[at] = cell.glyph;
    });
    return textOf(frame).split('\n');
  }

  test('a settled square, garbage, the falling piece, its ghost and a gap all differ', () => {
    const state = marathon();
    state.well[ROWS - 1] = ['T', 'G', ...range(2, 9).map(() => '' as const)];
    place(state, 0, 'O', 8, 10);
    const { well } = layOut(STANDARD_SIZE, 10, ENTRY_ROWS, look);
    const lines = shown(state);
    const at = (x, up) => lines[well.y + well.height - up].slice(well.x + 2 * x, well.x + 2 * x + 2);
    expect(new Set([...[0, 1, 8].map((x) => at(x, 1)), at(8, 10), at(0, 10)]).size).toBe(5);
  });

  test.each([
    [15, false],
    [16, true],
  ])('a stack of %i rows is warned of: %s', (rows, isWarned) => {
    const lines = shown(withFloor(marathon(), '*......... '.repeat(rows)));
    expect(lines.join().includes('TOO HIGH!')).toBe(isWarned);
  });

  test('garbage is announced, and its bar changes when it is ready to rise', () => {
    const pictures = [10, 0].map((due) => {
      const state = versus();
      state.sides[0].exchange!.incoming.push({ rows: 3, due });
      return shown(state).join();
    });
    expect(pictures[0]).toContain('GARBAGE: 3');
    expect(pictures[0]).not.toBe(pictures[1]);
  });

  test('in Duplix, each piece and its ghost say whose they are', () => {
    const { well } = layOut(STANDARD_SIZE, 16, ENTRY_ROWS, look);
    const inside = shown(marathon(2)).map((line) => line.slice(well.x, well.x + well.width));
    expect(inside.join().match(/P\d/g)!.sort()).toEqual(['P1', 'P1', 'P2', 'P2']);
  });

  test('in Duplix, the pieces have their own fills, and no tag hides a square', () => {
    const { well } = layOut(STANDARD_SIZE, 16, ENTRY_ROWS, look);
    const state = marathon(2);
    place(state, 0, 'T', 2, 10);
    place(state, 1, 'T', 10, 10);
    const inside = shown(state)
      .slice(0, -1)
      .map((line) => line.slice(well.x, well.x + well.width))
      .join();
    expect(inside.match(/[█#]/g)).toHaveLength(8);
    expect(inside.match(/[▒%]/g)).toHaveLength(8);
  });

  test('a cleared row is marked, behind the ghost', () =>
    expect(shown(clearing(1)).join()).toMatch(/[►>][☼*]{6}(\[]){3}[☼*]{8}[◄<]/));

  test('a late level has another sky', () => expect(shown(marathon(1, 7))[2]).not.toBe(shown(marathon())[2]));
});

describe.each([...COMMON_WINDOWS, ...ODD_WINDOWS])('in a window of $width by $height', (window) => {
  const look = lookOf('mda');

  test('the falling piece is drawn exactly where it is', () => {
    const state = marathon();
    const piece = place(state, 0, 'S', 3, 15);
    const { well, size } = layOut(window, 10, ENTRY_ROWS, look);
    const lines = textOf(frameOf(state, { look, window })).split('\n');
    const squares = squaresOf(piece).map(({ x, y }) => `${x} ${y - HIDDEN_ROWS}`);
    const dots = range(0, 2 * well.height - 1).flatMap((y) => range(0, well.width - 1).map((x) => ({ x, y })));
    const isSolid = ({ x, y }) => ['█▀', '█▄'][y % 2].includes(lines[well.y + (y >> 1)][well.x + x]);
    const isInPiece = ({ x, y }) => squares.includes(`${Math.floor(x / size)} ${Math.floor(y / size)}`);
    expect(dots.filter(isSolid)).toEqual(dots.filter(isInPiece));
  });

  test('the town reaches both edges', () => {
    const ground = textOf(frameOf(marathon(), { look, window })).split('\n')[window.height - 2];
    expect(ground).toMatch(/^ ?\S.*\S ?$/);
  });
});

describe.each(['vga', 'cga', 'mda'])('under %s', (name) => {
  const pictureCount = (isCalm: boolean, moments) =>
    new Set(moments.map(([state, ticks]) => fingerprint(frameOf(state, { look: lookOf(name, { isCalm }), ticks }))))
      .size;

  test('a clear flashes, but not in a calm look', () => {
    // Both moments lie in one tenth of a second, so the figures are the same.
    const moments = [3, 4].map((age) => [clearing(age), 0]);
    expect(pictureCount(false, moments)).toBe(2);
    expect(pictureCount(true, moments)).toBe(1);
  });

  test('calm stars stand still', () => {
    const moments = range(0, 7).map((step) => [marathon(), 40 * step]);
    expect(pictureCount(true, moments)).toBe(1);
  });
});
