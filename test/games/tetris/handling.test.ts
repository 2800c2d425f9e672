import { fewestKeysFor } from '../../../src/games/tetris/rules/finesse';
import { KINDS, boxSize, squaresOf } from '../../../src/games/tetris/rules/pieces';
import { act, results } from '../../../src/games/tetris/rules/rules';
import { emptyWell, fitsWell } from '../../../src/games/tetris/rules/well';
import { splitRows } from '../../../src/games/tetris/view/splits';
import { range } from '../../../src/core/numbers';
import { acts, game, place, ticks, withFloor } from './support';

/** An O is in the middle, with its left squares in column 4. */
function handled(settings = {}) {
  const state = game({ level: 1, choices: { mode: 'sprint' } });
  for (const [name, target] of Object.entries(settings)) act(state, { seat: 0, name: `set-${name}` as never, target });
  place(state, 0, 'O', 4, 20);
  return state;
}
const down = (state, name) => act(state, { seat: 0, name, hold: 'start' });
const up = (state, name) => act(state, { seat: 0, name, hold: 'end' });
const pieceOf = (state) => state.chutes[0].piece;

describe('a held key', () => {
  it('shifts at once, again after the delay, and then at its rate', () => {
    const state = handled({ delay: 100, interval: 50 });
    down(state, 'right');
    const columns = range(1, 10).map(() => ticks(state, 1) && pieceOf(state).x);
    expect(columns).toEqual([5, 5, 5, 5, 5, 6, 6, 6, 7, 7]);
  });

  it('with an instant rate goes to the wall, and takes the next piece there before a tick has passed', () => {
    const state = handled({ delay: 100, interval: 0 });
    down(state, 'left');
    ticks(state, 6);
    expect(pieceOf(state).x).toBe(0);
    acts(state, 'drop');
    expect(Math.min(...squaresOf(pieceOf(state)).map(({ x }) => x))).toBe(0);
  });

  it('gives way to the other direction, and waits anew when that is let go', () => {
    const state = handled({ delay: 100, interval: 0 });
    down(state, 'left');
    ticks(state, 6);
    down(state, 'right');
    up(state, 'right');
    ticks(state, 5);
    expect(pieceOf(state).x).toBe(1);
    ticks(state, 1);
    expect(pieceOf(state).x).toBe(0);
  });

  it.each([
    [50, 3],
    [8, 13],
    [0, 18],
  ])('soft-drops at %i ms a row by %i rows in a tenth of a second, and does not lock', (speed, rows) => {
    const state = handled({ 'soft-drop': speed });
    const { y } = pieceOf(state);
    down(state, 'soft-drop');
    ticks(state, 6);
    expect(pieceOf(state).y - y).toBe(rows);
    expect(state.pieces).toBe(0);
  });
});

test.each([
  [0, 0, 2],
  [100, 5, 1],
  [100, 6, 2],
])(
  'with a guard of %i ms, a drop %i ticks after a piece has locked by itself leaves %i settled',
  (guard, wait, pieces) => {
    const state = handled({ guard });
    place(state, 0, 'O', 4, 2);
    ticks(state, 30 + wait);
    acts(state, 'drop');
    expect(state.pieces).toBe(pieces);
  },
);

test('the guard lets one hard drop follow another', () => {
  const state = handled({ guard: 250 });
  acts(state, 'drop', 'drop');
  expect(state.pieces).toBe(2);
});

describe('wasted keys', () => {
  const wastedBy = (keys: string, gap = 10) => {
    const state = handled();
    for (const key of keys.split(' ')) {
      ticks(state, gap);
      acts(state, key);
    }
    acts(state, 'drop');
    return state.wastedKeys;
  };

  it.each([
    ['left', 0],
    ['left right', 2],
    ['turn left', 1],
    ['left left left left', 3],
    ['left left left', 1],
    ['left right soft-drop', 0],
  ])('for an O after "%s" are %i', (keys, wasted) => expect(wastedBy(keys)).toBe(wasted));

  it("do not count a terminal's repeats", () => expect(wastedBy('left left left left', 2)).toBe(0));

  it('come with the keys that would have done', () => {
    const state = handled();
    for (let tap = 0; tap < 3; tap++) acts(ticks(state, 10) && state, 'left');
    acts(state, 'drop');
    expect(state.betterKeys).toEqual(['left-wall', 'right', 'drop']);
  });

  it('are known for every place of every piece', () => {
    const places = KINDS.flatMap((kind) =>
      range(0, 3).flatMap((turns) => range(-boxSize(kind), 9).map((x) => ({ kind, turns, x, y: 10 }))),
    );
    const counts = places.filter((each) => fitsWell(emptyWell(10), each)).map((each) => fewestKeysFor(each).length);
    expect(new Set(counts)).toEqual(new Set([0, 1, 2, 3]));
  });
});

test('a sprint notes each tenth row, and shows it against the best', () => {
  const state = withFloor(handled(), '****..**** ****..****');
  state.rows = 9;
  ticks(state, 90);
  acts(state, 'drop');
  const best = [10, 20, 30, 40].map((rows) => [12 * rows, rows] as [number, number]);
  const shown = splitRows(state, best).map(([, text]) => text);
  expect(shown).toEqual(['0:01.5 -0.5', '(0:04.0)', '(0:06.0)', '(0:08.0)']);
});

test('a strict sprint sends a wasteful piece back twice, and has a list of its own', () => {
  const state = game({ level: 1, choices: { mode: 'sprint', finesse: 'strict' } });
  const { kind } = pieceOf(state);
  acts(state, 'left', 'right', 'drop', 'left', 'right', 'drop');
  expect(state).toMatchObject({ pieces: 0, wastedKeys: 4 });
  expect(pieceOf(state).kind).toBe(kind);
  acts(state, 'left', 'right', 'drop', 'drop');
  expect(state.pieces).toBe(2);
  expect(results(state, { rules: 2, choices: { mode: 'sprint', finesse: 'strict' } })[0].list).toBe('Sprint, strict');
});
