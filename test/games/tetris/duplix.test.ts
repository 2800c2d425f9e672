import fc from 'fast-check';
import { squaresOf } from '../../../src/games/tetris/rules/pieces';
import { ROWS } from '../../../src/games/tetris/rules/well';
import { acts, expectBottom, game, place, ticks, withFloor } from './support';

const duplix = () => game({ pieces: 2 });

test('a dropped piece waits on the other, out of control, and falls on when it can', () => {
  const state = duplix();
  place(state, 0, 'O', 4, 9);
  place(state, 1, 'O', 5, 3);
  acts(state, '1 drop', '1 left', 'swap');
  expectBottom(
    state,
    `
    ....11..........
    ....11..........
    .....22.........
    .....22.........
    ................`,
  );
  acts(state, '2 right');
  ticks(state, 1);
  expectBottom(
    state,
    `
    ......22........
    ....**22........
    ....**..........`,
  );
});

test('swap exchanges the pieces, or is refused if one would not fit', () => {
  const state = duplix();
  place(state, 0, 'O', 2, 2);
  place(state, 1, 'T', 10, 2);
  acts(state, 'swap');
  expectBottom(state, '..1........22... .111.......22...');
  place(state, 0, 'O', 0, 2);
  place(state, 1, 'I', 10, 2);
  acts(state, 'swap');
  expectBottom(state, '11.............. 11........2222..');
});

test('a clear takes the other piece down with the squares above it', () => {
  const state = withFloor(
    duplix(),
    `
    ........**......
    ................
    ................
    ..**************`,
  );
  place(state, 0, 'O', 0, 6);
  place(state, 1, 'O', 8, 3);
  acts(state, '1 drop');
  expectBottom(
    state,
    `
    ........**......
    ........22......
    **......22......`,
  );
});

test('a new piece waits while the other one is in its place', () => {
  const state = duplix();
  place(state, 0, 'O', 0, 2);
  place(state, 1, 'O', 3, 20);
  acts(state, '1 drop');
  expect([state.chutes[0].piece, state.outcome]).toEqual([undefined, 'playing']);
  ticks(state, 61);
  expect(state.chutes[0].piece).toBeDefined();
});

const moves = ['left', 'right', 'turn', 'drop', 'left', 'right'].flatMap((move) => [`1 ${move}`, `2 ${move}`]);
const script = fc.array(
  fc.oneof(fc.constantFrom(...moves, 'swap', 'drop-both', 'preview'), fc.integer({ min: 1, max: 20 })),
  { minLength: 200, maxLength: 400 },
);

test.each([1, 2])('with %i pieces no square is lost or overlaps, and a seed repeats its game', (pieces) => {
  let rowsCleared = 0;
  fc.assert(
    fc.property(fc.integer(), script, (seed, steps) => {
      const play = () => {
        const state = game({ pieces, seed, level: 7 });
        const width = state.well[0].length;
        // Rows that lack only the squares beneath the chutes make clears common.
        withFloor(state, (pieces === 1 ? '****..**** ' : '***..*********** ').repeat(8));
        const settled = () => state.well.reduce((count, row) => count + row.filter(Boolean).length, state.rows * width);
        for (const step of steps.flatMap<string | number>((step) =>
          typeof step === 'number' ? Array(step).fill(1) : [step],
        )) {
          if (state.outcome !== 'playing') break;
          const [before, falling] = [settled(), state.chutes.map(({ piece }) => piece)];
          if (typeof step === 'string') acts(state, pieces === 1 ? step.replace('2 ', '1 ') : step);
          else ticks(state, 1);
          const locked =
            step === 'swap' ? 0 : falling.filter((piece, index) => piece && piece !== state.chutes[index].piece).length;
          const squares = state.chutes.flatMap(({ piece }) => (piece ? squaresOf(piece) : []));
          const isSound =
            settled() === before + 4 * locked &&
            state.well.length === ROWS &&
            new Set(squares.map(({ x, y }) => `${x} ${y}`)).size === squares.length &&
            squares.every(({ x, y }) => state.well[y][x] === '');
          if (!isSound) throw new Error(`broken by ${step}`);
        }
        rowsCleared += state.rows;
        return state;
      };
      expect(play()).toEqual(play());
    }),
    { numRuns: 30 },
  );
  expect(rowsCleared).toBeGreaterThan(0);
});
