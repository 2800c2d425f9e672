import { range } from '../../../src/core/numbers';
import { BotPlayer } from '../../../src/engine/bot';
import { Run } from '../../../src/engine/run';
import { tetris } from '../../../src/games/tetris';
import type { TetrisState } from '../../../src/games/tetris/rules/state';
import { DRILLS } from '../../../src/games/tetris/rules/training/drills';
import { TetrisView } from '../../../src/games/tetris/view/view';
import { drawn, lookOf, textOf } from '../../support/views';
import { acts, game, ticks } from './support';

const drill = (level: number, seed = 1) => game({ level, seed, choices: { mode: 'drills' } });
const practice = () => game({ level: 1, choices: { mode: 'practice' } });

describe.each([false, true])('mirrored: %s', (isMirrored) => {
  const seed = range(1, 20).find((each) => drill(1, each).drill.isMirrored === isMirrored);

  test.each(DRILLS.map(({ id }, index) => [id, index + 1]))('the solution of %s passes it', (_, level: number) => {
    const setup = { rules: tetris.game.rulesVersion, seed, level, choices: { mode: 'drills' }, levels: [], pack: '' };
    const run = new Run(tetris.game, setup);
    const state = run.state as TetrisState;
    const pupil = new BotPlayer(tetris.bot as never);
    while (!state.drill.pause && run.seconds < 60) run.step([pupil]);
    expect(state.drill.hasPassed).toBe(true);
    expect(run.results).toEqual([{ list: 'Drills', score: 1000 - 10 * Math.floor(run.seconds) }]);
  });
});

test.each(range(1, DRILLS.length))(
  'dropping every piece as it comes fails drill %i, which then comes again',
  (level) => {
    const state = drill(level);
    const floor = structuredClone(state.well);
    while (state.chutes[0].piece) acts(state, 'drop');
    ticks(state, 75);
    expect(state).toMatchObject({ level, outcome: 'playing', well: floor, drill: { slips: 1, earned: 0 } });
  },
);

test.each(['vga', 'mda'])('under %s, a piece that is taken back brings the solution out', (name) => {
  const state = drill(4);
  const crosses = () =>
    textOf(drawn(new TetrisView(), state, { look: lookOf(name), setup: { choices: {} } })).match(/\+\+/g) ?? [];
  expect(crosses()).toHaveLength(0);
  acts(state, 'drop', 'undo');
  expect(crosses()).toHaveLength(4);
});

test('in practice nothing falls or locks by itself', () => {
  const state = practice();
  const { y } = state.chutes[0].piece;
  ticks(state, 600);
  expect(state.chutes[0].piece.y).toBe(y);
});

test('pieces that are taken back come again in their order, across bags and holds', () => {
  const state = practice();
  const played = () => {
    for (let piece = 0; piece < 9; piece++) acts(state, ...Array(4).fill(piece % 2 ? 'left' : 'right'), 'drop');
    return structuredClone([state.well, state.chutes[0].next, state.chutes[0].held]);
  };
  acts(state, 'hold');
  const first = played();
  acts(state, ...Array(12).fill('undo'));
  expect(state.well.flat().join('')).toBe('');
  expect(played()).toEqual(first);
});

test('no other mode takes a piece back', () => {
  const state = game({ level: 1, choices: { mode: 'sprint' } });
  acts(state, 'drop', 'undo');
  expect(state.pieces).toBe(1);
});
