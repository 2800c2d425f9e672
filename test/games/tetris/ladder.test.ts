import { range } from '../../../src/core/numbers';
import { BotPlayer } from '../../../src/engine/bot';
import { Run } from '../../../src/engine/run';
import { tetris } from '../../../src/games/tetris';
import { RUNG_PACES, TOP_RUNG } from '../../../src/games/tetris/rules/ladder';
import type { VersusState } from '../../../src/games/tetris/rules/versus';
import { HIDDEN_ROWS } from '../../../src/games/tetris/rules/well';

function climb(rung: number, rounds = '1') {
  const choices = { mode: 'versus', opponent: 'ladder', rounds };
  const setup = { rules: tetris.game.rulesVersion, seed: 1, level: rung, choices, levels: [], pack: '' };
  const run = new Run(tetris.game, setup);
  const state = run.state as VersusState;
  /** Lets these seats overflow within the round's first two seconds, and waits out the break. */
  const bury = (...seats: number[]) => {
    for (const seat of seats) for (const row of state.sides[seat].well.slice(HIDDEN_ROWS)) row.fill('T', 1);
    while (!state.breakTicks && !run.isOver) run.step([]);
    while (state.breakTicks) run.step([]);
  };
  return { run, state, bury, results: () => tetris.game.results(state, setup) };
}

test('the chosen level is the first rung, and pieces fall as in level 1', () => {
  const { state } = climb(14);
  expect(state.ladder.rung).toBe(14);
  expect(state.sides.map(({ level }) => level)).toEqual([1, 1]);
  expect(tetris.game.startLevels({ mode: 'versus', opponent: 'ladder' })).toEqual(range(1, 20));
});

test('a win leads a rung up, a loss costs a life, and a draw does neither', () => {
  const { state, bury } = climb(5);
  bury(1);
  expect(state.ladder).toMatchObject({ rung: 6, lives: 3, beaten: 5 });
  bury(0);
  expect(state.ladder).toMatchObject({ rung: 6, lives: 2, beaten: 5 });
  bury(0, 1);
  expect(state.ladder).toMatchObject({ rung: 6, lives: 2, beaten: 5 });
});

test.each(['1', '3'])('with --rounds %s, the third loss ends the climb, and only the highest win counts', (rounds) => {
  const { state, bury, results } = climb(5, rounds);
  for (const seat of [1, 1, 0, 0]) bury(seat);
  expect(state.outcome).toBe('playing');
  bury(0);
  expect(state.outcome).toBe('lost');
  expect(results()).toEqual([{ list: 'Versus, ladder', score: 6598 }]);
});

test('the top rung wins the game', () => {
  const { state, bury } = climb(TOP_RUNG);
  bury(1);
  expect(state.outcome).toBe('won');
});

test.each([1, 10, 17])('the rival of rung %i keeps its stated pace, also after the rung below', (rung) => {
  const { run, state, bury } = climb(Math.max(1, rung - 1));
  const rival = new BotPlayer(tetris.bot as never, 1);
  run.step([rival]);
  if (rung > 1) bury(1);
  const before = state.sides[1].pieces;
  for (let tick = 0; tick < 3600; tick++) {
    for (const row of state.sides[0].well) row.fill('');
    run.step([rival]);
  }
  expect(Math.abs((state.sides[1].pieces - before) / RUNG_PACES[rung - 1] - 1)).toBeLessThan(0.15);
});
