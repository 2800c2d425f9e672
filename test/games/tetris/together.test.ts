import { newSetup } from '../../../src/engine/game';
import { Run } from '../../../src/engine/run';
import { tetris } from '../../../src/games/tetris';
import { placesFor } from '../../../src/games/tetris/bot/placing';
import { squaresOf } from '../../../src/games/tetris/rules/pieces';
import { start } from '../../../src/games/tetris/rules/rules';
import type { VersusState } from '../../../src/games/tetris/rules/versus';
import { addDuet } from '../../../src/games/tetris/rules/unison';
import { HIDDEN_ROWS, ROWS } from '../../../src/games/tetris/rules/well';
import { TetrisView } from '../../../src/games/tetris/view/view';
import { drawn, textOf } from '../../support/views';
import { acts, expectBottom, game, place, ticks, withFloor } from './support';

describe('a row in Duplix', () => {
  /** Four flat Is fill it, laid by these seats, with so many ticks before the last. */
  function pointsFor(seats: number[], wait: number, rules = 2) {
    const state = start({ rules, seed: 1, level: 1, choices: { mode: 'ultra' }, levels: [], pack: '' }, 2);
    // A square above it, so that the well is not left empty.
    state.well[10][0] = 'O';
    seats.forEach((seat, index) => {
      if (index === 3) ticks(state, wait);
      place(state, seat, 'I', 4 * index, 2);
      acts(state, `${seat + 1} drop`);
    });
    return state.cleared.points;
  }

  it.each([
    [[0, 0, 0, 0], 0, 100],
    [[1, 0, 0, 0], 61, 100],
    [[0, 0, 1, 1], 61, 200],
    [[1, 0, 0, 0], 60, 200],
    [[0, 1, 0, 1], 0, 400],
  ])('by the seats %j, the last after %i ticks, scores %i', (seats, wait, points) => {
    expect(pointsFor(seats, wait)).toBe(points);
  });

  it('earns nothing for teamwork by the first rules', () => expect(pointsFor([0, 1, 0, 1], 0, 1)).toBe(100));
});

describe('in modern Duplix', () => {
  const duplix = () => game({ pieces: 2, level: 1, choices: { mode: 'marathon' } });

  it('a dropped piece passes the other one', () => {
    const state = duplix();
    place(state, 0, 'O', 4, 15);
    place(state, 1, 'O', 4, 8);
    acts(state, 'drop');
    expect(state.well[ROWS - 1][4]).toBe('O');
  });

  it('the pieces pass each other sideways, and crosses warn where their ghosts meet', () => {
    const state = duplix();
    const piece = place(state, 0, 'O', 4, 15);
    place(state, 1, 'O', 6, 15);
    acts(state, 'right');
    expect(piece.x).toBe(5);
    expect(textOf(drawn(new TetrisView(), state, { setup: { choices: {} } })).match(/xx/g)).toHaveLength(2);
  });

  it('a piece that settles lifts the other one out of its place', () => {
    const state = duplix();
    place(state, 0, 'O', 4, 15);
    const other = place(state, 1, 'O', 4, 3);
    acts(state, 'drop');
    expect(other.y).toBe(ROWS - 4);
  });

  it('a buried side waits, comes back once it is dug out, and only two buried sides end the game', () => {
    const state = duplix();
    const bury = (seat: number) => {
      place(state, seat, 'O', 7, 6);
      state.well[HIDDEN_ROWS - 1].fill('O', 8 * seat + 1, 8 * seat + 7);
      acts(state, `${seat + 1} drop`);
    };
    bury(0);
    expect(state.chutes[0].piece).toBeUndefined();
    expect(state.outcome).toBe('playing');
    state.well[HIDDEN_ROWS - 1].fill('');
    ticks(state, 1);
    expect(state.chutes[0].piece).toBeDefined();
    bury(0);
    bury(1);
    expect(state.outcome).toBe('lost');
  });

  it('the computer keeps its last column free when it is asked to', () => {
    const state = withFloor(duplix(), '***************. ***************.');
    place(state, 1, 'I', 12, 15);
    const fillsShaft = () => squaresOf(placesFor(state, 1, { isPartner: true })[0]).some(({ x }) => x === 15);
    expect(fillsShaft()).toBe(true);
    acts(state, 'plan');
    expect(fillsShaft()).toBe(false);
  });

  it('the computer fills a gap in the left half only when it is well ahead', () => {
    const reachWith = (picture: string) => {
      const state = withFloor(duplix(), picture);
      place(state, 1, 'O', 12, 15);
      return placesFor(state, 1, { isPartner: true })[0].x;
    };
    expect(reachWith('******..******** ******..********')).toBeGreaterThan(6);
    expect(reachWith('........******** ******..******** ******..********')).toBe(6);
  });

  it('the computer finds its way back from beyond its reach', () => {
    const state = withFloor(duplix(), '************..**');
    place(state, 1, 'O', 3, 15);
    expect(placesFor(state, 1, { isPartner: true })[0].x).toBe(12);
  });

  it('the fifth duet charges a unison, which lets the stack fall into its holes', () => {
    const state = withFloor(duplix(), '........******** **.************* ..*.************');
    state.harmony = 4;
    acts(state, 'unison');
    expect(state.score).toBe(0);
    place(state, 1, 'I', 0, 4);
    acts(state, '2 drop');
    place(state, 0, 'I', 4, 4);
    acts(state, 'drop');
    acts(state, 'unison');
    expect(state).toMatchObject({ harmony: 0, rows: 2, cleared: { unisonRows: 1, points: 20 * 5 + 200 } });
    expectBottom(state, '................ ....************');
  });
});

describe('best of three', () => {
  const match = () =>
    new Run(tetris.game, newSetup(tetris.game, { choices: { mode: 'versus', opponent: 'hard', rounds: '3' } }));

  function lose(run, seat: number) {
    const state: VersusState = run.state;
    while (state.breakTicks) run.step();
    while (!state.breakTicks && !run.isOver) {
      run.step();
      run.act({ seat, name: 'drop' });
    }
  }

  it('goes on until one side has two rounds, and has a list of its own', () => {
    const run = match();
    lose(run, 1);
    lose(run, 0);
    expect(run.state).toMatchObject({ outcome: 'playing', wins: [1, 1] });
    lose(run, 1);
    expect(run.state).toMatchObject({ outcome: 'won', wins: [2, 1] });
    expect(run.results[0].list).toBe('Versus, hard, best of 3');
  });

  it('takes no move in the break, and keeps the handling for the next round', () => {
    const run = match();
    const state = run.state as VersusState;
    run.act({ seat: 0, name: 'set-delay', target: 83 });
    lose(run, 1);
    run.act({ seat: 0, name: 'drop' });
    expect(state.sides[0].pieces).toBe(0);
    while (state.breakTicks) run.step();
    expect(state.sides[0].chutes[0].handling.delay).toBe(83);
    expect(state.sides[1].well.flat().join('')).toBe('');
  });
});

test('each duet saves up more for the unison, and a big one far more', () => {
  const state = game({ pieces: 2, level: 2, choices: { mode: 'marathon' } });
  const saved = [[1], [1], [1, 2, 3, 4]].map((rows) => {
    addDuet(state, { rows });
    return state.chord;
  });
  expect(saved).toEqual([40, 120, 2040]);
});

test('notes mark a row that the two ghosts would fill together', () => {
  const state = withFloor(game({ pieces: 2, level: 1, choices: { mode: 'marathon' } }), '....********....');
  const picture = () => textOf(drawn(new TetrisView(), state, { setup: { choices: {} } }));
  place(state, 0, 'I', 0, 12);
  place(state, 1, 'I', 11, 12);
  expect(picture()).not.toContain('♫');
  acts(state, '2 right');
  expect(picture()).toContain('♫►');
});
