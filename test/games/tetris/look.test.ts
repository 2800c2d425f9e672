import { range } from '../../../src/core/numbers';
import { squaresOf } from '../../../src/games/tetris/rules/pieces';
import { ENTRY_ROWS, HIDDEN_ROWS, ROWS } from '../../../src/games/tetris/rules/well';
import { rankOf } from '../../../src/games/tetris/view/celebration';
import { ghostsOf } from '../../../src/games/tetris/view/contents';
import { stageOf } from '../../../src/games/tetris/view/journey';
import { layOut } from '../../../src/games/tetris/view/layout';
import { TetrisView } from '../../../src/games/tetris/view/view';
import { STANDARD_SIZE, type Frame } from '../../../src/video/frame';
import { drawn, fingerprint, lookOf, textOf } from '../../support/views';
import { game, place, versus, withFloor } from './support';

const modern = (pieces = 1, mode = 'marathon', level = 1) => game({ pieces, level, choices: { mode } });
const cellAt = ({ glyphs, fgs, bgs, width }: Frame, x: number, y: number) =>
  [glyphs, fgs, bgs].map((part) => part[y * width + x]).join();
const FOUR = range(ROWS - 4, ROWS - 1);

function afterClear(state, age: number, clear = {}) {
  return Object.assign(state, { ticks: 100 + age, cleared: { rows: FOUR, tick: 100, points: 800, ...clear } });
}

/** Lays the bottom row of a Duplix well: a digit is a square of that seat. */
function withStamps(state, row: string) {
  state.well[ROWS - 1] = [...row].map((mark) => (mark === '.' ? '' : 'O'));
  state.stamps[ROWS - 1] = [...row].map((mark) => (mark === '.' ? null : { seat: Number(mark), tick: 0 }));
  return state;
}

test.each([
  ['1989', range(0, 9).map((level) => game({ level }))],
  ['a marathon', range(1, 15).map((level) => modern(1, 'marathon', level))],
  ['a sprint', range(0, 40).map((rows) => ({ ...modern(1, 'sprint'), rows }))],
  ['an ultra', range(0, 120).map((seconds) => ({ ...modern(1, 'ultra'), ticks: 60 * seconds }))],
  ['a dig', range(0, 10).map((dug) => ({ ...modern(1, 'dig'), well: modern(1, 'dig').well.slice(0, ROWS - dug) }))],
])('%s passes through all six scenes', (_, states) => {
  expect([...new Set(states.map(stageOf))]).toEqual(['night', 'dawn', 'summer', 'storm', 'winter', 'festival']);
});

test('clears are ranked in steps', () => {
  const clears = [
    { rows: [1, 2, 3] },
    { rows: [1], combo: 4 },
    { rows: FOUR },
    { rows: FOUR, isBackToBack: true },
    { rows: [1], isPerfect: true },
  ];
  expect(clears.map(rankOf)).toEqual([0, 1, 2, 3, 4]);
});

test('Duplix of 1989 has ghosts, and Tetris of 1989 has none', () => {
  expect([1, 2].map((pieces) => ghostsOf(game({ pieces })).length)).toEqual([0, 2]);
});

test.each([
  [false, [2, 4]],
  [true, [2, 2]],
])('where a dropped piece passes the other (%s), the ghosts of two that are in line lie at %j', (passes, rows) => {
  const state = Object.assign(modern(2), { rewardsTeamwork: passes });
  place(state, 0, 'O', 4, 10);
  place(state, 1, 'O', 4, 15);
  expect(ghostsOf(state).map((ghost) => ROWS - ghost!.y)).toEqual(rows);
});

describe.each(['vga', 'cga', 'mda'])('under %s', (name) => {
  const look = lookOf(name);
  const frameOf = (state, context = {}) =>
    drawn(new TetrisView(), state, { look, setup: { choices: {} }, ...context } as never);

  test('each scene of each game has its own picture', () => {
    const window = { width: 150, height: 42 };
    const edgeOf = (frame: Frame) => range(0, 40).flatMap((y) => range(140, 149).map((x) => cellAt(frame, x, y)));
    const states = [1, 2].flatMap((pieces) => [1, 4, 6, 9, 11, 14].map((level) => modern(pieces, 'marathon', level)));
    expect(new Set(states.map((state) => edgeOf(frameOf(state, { window })).join())).size).toBe(12);
  });

  test.each([2, 17])('a big clear hides neither the piece nor a stack of %i rows', (rows) => {
    const state = withFloor(modern(), '*********. '.repeat(rows));
    const piece = place(state, 0, 'T', 3, rows > 2 ? 20 : 14);
    const { well } = layOut(STANDARD_SIZE, 10, ENTRY_ROWS, look);
    const squares = [...squaresOf(piece), ...range(0, 8).map((x) => ({ x, y: ROWS - rows }))];
    const cellsOf = (frame: Frame, shift = 0) =>
      squares.map(({ x, y }) => cellAt(frame, well.x + 2 * x + shift, well.y + y - HIDDEN_ROWS));
    const before = cellsOf(frameOf(state));
    const shiftsByAge = { 0: 1, 4: -1, 7: 0, 20: 0, 50: 0 };
    for (const [age, shift] of Object.entries(shiftsByAge))
      expect(cellsOf(frameOf(afterClear(state, Number(age))), shift)).toEqual(before);
  });

  test('a calm look holds still after a perfect clear', () => {
    const calm = { look: lookOf(name, { isCalm: true }) };
    // All these moments lie in one tenth of a second, so the figures are the same.
    const states = range(2, 7).map((age) => afterClear(modern(), age, { isPerfect: true }));
    expect(new Set(states.map((state) => fingerprint(frameOf(state, calm)))).size).toBe(1);
  });

  test('in Duplix, the squares of the two sides differ', () => {
    const { well } = layOut(STANDARD_SIZE, 16, ENTRY_ROWS, look);
    const frame = frameOf(withStamps(modern(2), '001.............'));
    const [first, second, third] = [0, 2, 4].map((x) => cellAt(frame, well.x + x, well.y + well.height - 1));
    expect([first === second, first === third]).toEqual([true, false]);
  });

  test('a team row is marked, where the rules reward it', () => {
    const states = [
      withStamps(modern(2), '00000......11111'),
      withStamps(modern(2), '00000000....1111'),
      withStamps({ ...modern(2), rewardsTeamwork: false }, '00000......11111'),
      withStamps(game({ pieces: 2 }), '00000......11111'),
    ];
    expect(states.map((state) => textOf(frameOf(state)).includes('♥'))).toEqual([true, false, false, false]);
  });

  test('teamwork is announced with its points at that level', () => {
    const state = afterClear(modern(2), 20, { teamRows: 2, isDuet: true, points: 3 * 2 * (800 + 200) });
    expect(textOf(frameOf(state))).toMatch(/Team \+600[^]*DUET x2/);
  });

  test('a match of three rounds shows its standing, and a card in the break', () => {
    const state = versus({ rounds: '3' });
    state.wins = [0, 1];
    expect(textOf(frameOf(state))).toContain('0:1');
    state.sides[0].outcome = 'lost';
    state.breakTicks = 100;
    expect(textOf(frameOf(state))).toMatch(/Round 1[^]*COMPUTER wins this round/);
  });
});

test('a landed piece glows, and fades as its lock delay runs out', () => {
  const state = modern();
  const piece = place(state, 0, 'O', 4, 2);
  const { well } = layOut(STANDARD_SIZE, 10, ENTRY_ROWS, lookOf('vga'));
  const cell = () =>
    cellAt(drawn(new TetrisView(), state, { setup: { choices: {} } } as never), well.x + 8, well.y + well.height - 1);
  const fresh = cell();
  piece.rested = 29;
  const late = cell();
  place(withFloor(state, '....**.... ....**....'), 0, 'O', 0, 15);
  expect(new Set([fresh, late, cell()]).size).toBe(3);
});

test('the garbage bar counts rows that are too many for it to show', () => {
  const match = versus();
  const picture = () => textOf(drawn(new TetrisView(), match, { setup: { choices: {} } } as never));
  expect(picture()).not.toContain('28');
  match.sides[0].exchange!.incoming.push({ rows: 20, due: 0 }, { rows: 8, due: 99 });
  expect(picture()).toContain('28');
});
