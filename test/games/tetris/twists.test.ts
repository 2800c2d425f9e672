import { range } from '../../../src/core/numbers';
import { squaresOf } from '../../../src/games/tetris/rules/pieces';
import { start } from '../../../src/games/tetris/rules/rules';
import { RULES_VERSION } from '../../../src/games/tetris/rules/tunings';
import { GARBAGE, ROWS, topOf } from '../../../src/games/tetris/rules/well';
import { darkColumns } from '../../../src/games/tetris/view/twists';
import { acts, place, ticks, withFloor } from './support';

function task(twist: string, pieces: 1 | 2 = 1) {
  const daily = { date: '2027-01-01', twist, target: 10, seconds: 180 };
  return start({ rules: RULES_VERSION, seed: 1, level: 1, choices: {}, levels: [], pack: '', daily }, pieces);
}

const bottomOf = (state, rows: number) =>
  state.well.slice(-rows).map((row) => row.map((square) => (square ? '*' : '.')).join(''));

/** Drops a piece whose box starts in column `x`. */
function drop(state, kind, x: number, { seat = 0, turns = 0 } = {}) {
  place(state, seat, kind, x, 20, turns);
  acts(state, `${seat + 1} drop`);
}

describe('in Tetris', () => {
  test('sand fills the gaps below a piece', () => {
    const state = withFloor(task('sand'), '*.........');
    drop(state, 'I', 0);
    expect(bottomOf(state, 2)).toEqual(['*.........', '****......']);
  });

  test.each([
    ['..********', 0],
    ['..******** ..********', 2],
  ])('sand on the floor %s counts %i rows', (floor, count) => {
    const state = withFloor(task('sand'), floor);
    drop(state, 'O', 0);
    expect(state.twist!.done).toBe(count);
  });

  test('a star counts when a piece settles on it, and not when one passes it', () => {
    const state = task('stars');
    state.twist!.stars = [
      { x: 0, y: ROWS - 2 },
      { x: 1, y: ROWS - 5 },
    ];
    drop(state, 'O', 0);
    expect(state.twist!.done).toBe(1);
    expect(state.twist!.stars).toEqual([{ x: 1, y: ROWS - 5 }, expect.anything()]);
  });

  test("the lantern lights the piece's columns, and a clear lights all for two seconds", () => {
    const state = withFloor(task('lantern'), '..********');
    place(state, 0, 'O', 0, 20);
    expect(darkColumns(state)).toEqual(range(2, 9));
    acts(state, 'drop');
    ticks(state, 119);
    expect(darkColumns(state)).toEqual([]);
    ticks(state, 1);
    expect(darkColumns(state).length).toBeGreaterThanOrEqual(6);
  });

  test.each([
    [1, 0],
    [2, 1],
    [3, 0],
  ])('two rows at once, with an order for %i, fill %i orders', (order, count) => {
    const state = withFloor(task('orders'), '..******** ..********');
    state.twist!.orders[0] = order;
    drop(state, 'O', 0);
    expect(state.twist!.done).toBe(count);
  });

  test('in the ravine, only a clear right after another counts', () => {
    const state = task('ravine');
    const { ravineX } = state.twist!;
    drop(state, 'I', ravineX);
    expect(state.twist!.done).toBe(0);
    drop(state, 'I', ravineX);
    expect(state.twist!.done).toBe(1);
  });

  test('a piece above the rim washes the ravine empty', () => {
    const state = task('ravine');
    drop(state, 'O', state.twist!.ravineX ? 0 : 8);
    const heights = range(0, 9).map((x) => ROWS - topOf(state.well, x));
    expect(heights.toSorted()).toEqual([0, 0, 0, 0, 10, 10, 10, 10, 10, 10]);
  });

  test.each(['quarry', 'constructor'])('a task with the twist %s changes nothing', (twist) => {
    expect(task(twist).twist).toBeUndefined();
  });
});

describe('in Duplix', () => {
  const columnsOf = (state, seat: number) => squaresOf(state.chutes[seat].piece).map(({ x }) => x);

  test('the mirror keeps the stack symmetric, until rubble falls after the fourth drop', () => {
    const state = task('mirror', 2);
    acts(state, 'turn', 'left', 'drop', 'hold', 'turn-back', '2 drop', 'swap', 'right', 'half-turn', 'drop');
    const rows = bottomOf(state, 10);
    expect(rows.map((row) => [...row].reverse().join(''))).toEqual(rows);
    expect(state.well.flat()).not.toContain(GARBAGE);
    acts(state, 'drop');
    expect(state.well.flat()).toContain(GARBAGE);
  });

  test("the mirror's right piece moves alone by its own keys", () => {
    const state = task('mirror', 2);
    const [left, right] = [columnsOf(state, 0), columnsOf(state, 1)];
    acts(state, '2 right');
    expect(columnsOf(state, 0)).toEqual(left);
    expect(columnsOf(state, 1)).toEqual(right.map((x) => x + 1));
  });

  test('a mirrored piece that locks by itself takes the other along', () => {
    const state = task('mirror', 2);
    place(state, 0, 'O', 0, 2);
    ticks(state, 30);
    expect(state.pieces).toBe(2);
  });

  test.each([
    [0, 1],
    [1, 0],
  ])("beside the thief, seat %i's row counts %i", (seat, count) => {
    const state = withFloor(task('thief', 2), '..**************');
    drop(state, 'O', 0, { seat });
    expect(state.twist!.done).toBe(count);
  });

  test("the quarry's drill lays a star bare, and only the left piece collects it", () => {
    const state = task('quarry', 2);
    withFloor(state, '***************. '.repeat(7));
    state.twist!.stars = [{ x: 0, y: ROWS - 6 }];
    drop(state, 'O', 0, { seat: 1 });
    expect(topOf(state.well, 0)).toBe(ROWS - 5);
    drop(state, 'O', 0, { seat: 1 });
    expect(state.twist!.done).toBe(0);
    drop(state, 'O', 0);
    expect(state.twist!.done).toBe(1);
  });

  test("the halves trade places after the player's sixth piece", () => {
    const state = task('trade', 2);
    for (const x of [0, 0, 0, 2, 2]) drop(state, 'O', x);
    drop(state, 'O', 14, { seat: 1 });
    expect(bottomOf(state, 1)).toEqual(['****..........**']);
    drop(state, 'O', 2);
    expect(bottomOf(state, 1)).toEqual(['......******....']);
  });

  test.each([
    ['..************..', 1],
    ['..**************', 0],
  ])('four hands on the floor %s play %i duets', (floor, count) => {
    const state = withFloor(task('duet', 2), floor);
    place(state, 1, 'O', 14, 20);
    drop(state, 'O', 0);
    expect(state.rows).toBe(1);
    expect(state.twist!.done).toBe(count);
  });
});
