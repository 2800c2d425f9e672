import { range } from '../../../src/core/numbers';
import { BotPlayer } from '../../../src/engine/bot';
import { Run } from '../../../src/engine/run';
import { duplix } from '../../../src/games/tetris';
import { garbageLeft } from '../../../src/games/tetris/rules/garbage';
import { listFor } from '../../../src/games/tetris/rules/modes';
import { squaresOf } from '../../../src/games/tetris/rules/pieces';
import type { TetrisState } from '../../../src/games/tetris/rules/state';
import { rowsOfWave } from '../../../src/games/tetris/rules/storm';
import { ROWS, fitsWell } from '../../../src/games/tetris/rules/well';
import { TetrisView } from '../../../src/games/tetris/view/view';
import { drawn, lookOf, textOf } from '../../support/views';
import { acts, game, place, ticks, withFloor } from './support';

const storm = () => game({ pieces: 2, level: 1, choices: { mode: 'storm' } });

/** A wave has just come into sight. */
function sighted(wave: number) {
  const state = Object.assign(storm(), { wave: wave - 1, ticks: 1500 * wave - 721 });
  ticks(state, 1);
  return state;
}

/** The left piece is an upright I above the gap in so many rows. */
function withShaft(state, rows: number) {
  withFloor(state, Array(rows).fill('.***************').join('\n') + '\n*.**************');
  place(state, 0, 'I', -2, 12, 1);
  return state;
}

test('the waves grow, and every fifth is a breaker', () => {
  expect(range(1, 11).map(rowsOfWave)).toEqual([1, 2, 2, 3, 6, 4, 4, 5, 5, 9, 6]);
});

test('a wave is in sight for twelve seconds, with its hole on each side in turn', () => {
  const waves = range(1, 6).map((wave) => sighted(wave).exchange.incoming[0]);
  expect(waves.map(({ due }) => due / 60)).toEqual([25, 50, 75, 100, 125, 150]);
  expect(waves.map(({ hole }) => Math.floor(hole / 8))).toEqual([0, 1, 0, 1, 0, 1]);
});

test('four rows take four off a wave in sight, and score for them', () => {
  const state = withShaft(sighted(5), 4);
  acts(state, 'drop');
  expect(state.exchange.incoming[0].rows).toBe(2);
  expect(state.cleared.points).toBe(3 * (800 + 4 * 300));
});

test('as a duet they take eight, wherever the other piece lies', () => {
  const state = withShaft(sighted(10), 4);
  acts(state, '2 drop', 'drop');
  expect(state.cleared.isDuet).toBe(true);
  expect(state.exchange.incoming[0].rows).toBe(1);
});

test('a clear in the calm breaks nothing', () => {
  const state = withShaft(storm(), 4);
  acts(state, 'drop');
  expect(state.cleared).toMatchObject({ brokenRows: 0, points: 800 });
});

test('a wave rises at its hole, with the stamps, and lifts the other piece', () => {
  const state = sighted(4);
  const [wave] = state.exchange.incoming;
  state.ticks = wave.due;
  place(state, 1, 'O', 12, 2);
  acts(state, 'drop');
  expect(garbageLeft(state.well)).toBe(3);
  expect(state.well[ROWS - 1].indexOf('')).toBe(wave.hole);
  expect(state.stamps.map((row) => row.some(Boolean)).lastIndexOf(true)).toBe(ROWS - 4);
  expect(fitsWell(state.well, state.chutes[1].piece)).toBe(true);
  expect(state.outcome).toBe('playing');
});

test.each(['vga', 'mda'])('under %s, the picture tells the wave, its height and its hole', (name) => {
  const state = sighted(5);
  const lines = textOf(drawn(new TetrisView(), state, { look: lookOf(name), setup: { choices: {} } })).split('\n');
  expect(lines.join('\n')).toMatch(/Wave 5 +▲6 12s/);
  expect(lines.filter((line) => line[23] === '≈')).toHaveLength(7);
  expect(lines[22].indexOf('▲▲')).toBe(24 + 2 * state.exchange.incoming[0].hole);
});

test.each(range(0, 15))('the floor shows a streak and a combo beside a hole in column %i', (hole) => {
  const state = Object.assign(sighted(5), { isInStreak: true, combo: 3 });
  state.exchange.incoming[0].hole = hole;
  const floor = textOf(drawn(new TetrisView(), state, { setup: { choices: {} } })).split('\n')[22];
  expect(floor).toMatch(/B2B≈+x2/);
  expect(floor.indexOf('▲▲')).toBe(24 + 2 * hole);
});

describe('beside the computer', () => {
  test('a run has a list of its own, from the second rules on', () => {
    const choices = { mode: 'storm', partner: 'bot' };
    expect([1, 2].map((rules) => listFor({ rules, choices }))).toEqual(['Storm', 'Storm, with computer']);
  });

  test('it looks for a new place when the player has taken the one that it was heading for', () => {
    const choices = { mode: 'marathon', partner: 'bot' };
    const run = new Run(duplix.game, { rules: 2, seed: 1, level: 1, choices, levels: [], pack: '' });
    const state = withFloor(run.state as TetrisState, '*******..*******\n*******..******.');
    const partner = new BotPlayer(duplix.bot as never, 1);
    state.chutes[1].hasSwappedHold = true;
    place(state, 1, 'O', 12, 16);
    place(state, 0, 'I', 5, 12, 1);
    run.step([partner]);
    acts(state, 'drop');
    const { piece } = state.chutes[1];
    while (state.chutes[1].piece === piece) run.step([partner]);
    expect(squaresOf(piece).filter(({ x, y }) => state.well[y + 1][x] === '')).toEqual([]);
  });
});

test('a call ends the calm and pays for it, but does nothing while a wave is in sight', () => {
  const state = storm();
  ticks(state, 180);
  acts(state, 'faster', 'faster');
  expect(state.score).toBe(10 * 100);
  expect(state.exchange.incoming).toMatchObject([{ due: 180 + 720 }]);
});
