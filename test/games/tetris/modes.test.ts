import { range, sum } from '../../../src/core/numbers';
import { BotPlayer } from '../../../src/engine/bot';
import { Run } from '../../../src/engine/run';
import { tetris } from '../../../src/games/tetris';
import { nextGoal } from '../../../src/games/tetris/goals';
import { garbageLeft } from '../../../src/games/tetris/rules/garbage';
import { squaresOf } from '../../../src/games/tetris/rules/pieces';
import type { TetrisState } from '../../../src/games/tetris/rules/state';
import { winnerOf, type VersusState } from '../../../src/games/tetris/rules/versus';
import { TetrisView } from '../../../src/games/tetris/view/view';
import { action } from '../../support/actions';
import { drawn, lookOf, textOf } from '../../support/views';
import { acts, game, place, ticks, withFloor } from './support';

const modern = (mode = 'marathon', level = 1) => game({ level, choices: { mode } });

test('each level falls at its own speed, by the formula, and the top one several rows in a tick', () => {
  for (const level of range(1, 15)) {
    const state = modern('marathon', level);
    const ticksPerRow = 60 * (0.8 - 0.007 * (level - 1)) ** (level - 1);
    const piece = state.chutes[0].piece!;
    const [from, count] = [piece.y, Math.ceil(15 * ticksPerRow)];
    ticks(state, count);
    expect([level, piece.y - from]).toEqual([level, Math.floor(count / ticksPerRow)]);
  }
});

test('a piece appears in the two rows above the well, where it is shown, and one that settles there ends the game', () => {
  const state = withFloor(modern(), '.********* '.repeat(20));
  expect(squaresOf(state.chutes[0].piece!).every(({ y }) => y === 2 || y === 3)).toBe(true);
  expect(
    textOf(drawn(new TetrisView(), state, { look: lookOf('mda'), setup: { choices: {} } })).split('\n')[1],
  ).toContain('████');
  acts(state, 'drop');
  expect(state.outcome).toBe('lost');
});

const SLOT = '****...... ***...**** ****.*****';

test.each([
  ['a T-spin double', SLOT, [3, 3, 1], 'turn', { spin: 'full', points: 1200 }],
  [
    'the same by a half turn',
    '****...... ***...**** ****.*****',
    [3, 3, 0],
    'half-turn',
    { spin: 'full', points: 1200 },
  ],
  ['a T-spin without rows', '****...... ***...***. ****.****.', [3, 3, 1], 'turn', { spin: 'full', points: 400 }],
  [
    'a T-spin triple, by the long kick',
    '**........ *......... *.******** *..******* *.********',
    [1, 5, 0],
    'turn',
    { spin: 'full', points: 1600 },
  ],
  ['a mini', '.......... .*********', [0, 3, 0], 'turn', { spin: 'mini', points: 200 }],
] as const)('%s scores', (_, floor, [x, up, turns], move, expected) => {
  const state = withFloor(modern(), floor);
  place(state, 0, 'T', x, up, turns);
  acts(state, move, 'drop');
  expect(state.cleared).toMatchObject(expected);
});

test('a T that has only been put in a slot has not spun', () => {
  const state = withFloor(modern(), SLOT);
  place(state, 0, 'T', 3, 3, 2);
  acts(state, 'drop');
  expect(state.cleared).toMatchObject({ spin: undefined, points: 300 });
});

test('a spin keeps a streak of difficult clears alive, and a plain clear ends it', () => {
  const state = modern();
  const spin = () => {
    state.well.forEach((row) => row.fill(''));
    place(withFloor(state, SLOT), 0, 'T', 3, 3, 1);
    acts(state, 'turn', 'drop');
    return state.cleared.isBackToBack;
  };
  const streak = [spin(), spin()];
  place(withFloor(state, '....******'), 0, 'I', 0, 2);
  acts(state, 'drop');
  expect([...streak, spin()]).toEqual([false, true, false]);
});

test('an ultra ends after two minutes, and digging when the garbage is gone', () => {
  const played = (mode: string) => {
    const run = new Run(tetris.game, {
      rules: tetris.game.rulesVersion,
      seed: 1,
      level: 1,
      choices: { mode },
      levels: [],
      pack: '',
    });
    const player = new BotPlayer(tetris.bot as never);
    const garbage = garbageLeft((run.state as TetrisState).well);
    while (!run.isOver) run.step([player]);
    return { garbage, seconds: run.seconds, outcome: run.state.outcome, ...run.results[0] };
  };
  const dig = played('dig');
  expect(played('ultra')).toMatchObject({ garbage: 0, seconds: 120, outcome: 'won', list: 'Ultra' });
  expect(dig).toMatchObject({
    garbage: 10,
    outcome: 'won',
    list: 'Dig',
    timed: true,
    score: Math.round(1000 * dig.seconds),
  });
});

describe('versus', () => {
  function match(opponent = 'human') {
    const run = new Run(tetris.game, {
      rules: tetris.game.rulesVersion,
      seed: 1,
      level: 1,
      choices: { mode: 'versus', opponent },
      levels: [],
      pack: '',
    });
    const { sides } = run.state as VersusState;
    const clear = (seat: number, rows: number) => {
      withFloor(sides[seat], `.********* `.repeat(rows) + '*.********');
      place(sides[seat], 0, 'I', -2, 5, 1);
      run.act({ seat, name: 'drop' });
    };
    return { run, sides, clear };
  }

  test('both get the same pieces, and garbage rises after its warning with the holes in line', () => {
    const { run, sides, clear } = match();
    expect(sides[0].chutes).toEqual(sides[1].chutes);
    clear(0, 4);
    run.act(action('2 drop'));
    expect(garbageLeft(sides[1].well)).toBe(0);
    range(1, 45).forEach(() => run.step());
    run.act(action('2 drop'));
    const holes = sides[1].well.slice(-4).map((row) => row.indexOf(''));
    expect([garbageLeft(sides[1].well), new Set(holes).size]).toEqual([4, 1]);
  });

  test('a clear cancels what is coming before it sends anything', () => {
    const { sides, clear } = match();
    const incoming = () => sides.map(({ exchange }) => sum(exchange!.incoming.map(({ rows }) => rows)));
    clear(0, 3);
    expect(incoming()).toEqual([0, 2]);
    clear(1, 4);
    expect(incoming()).toEqual([2, 0]);
  });

  test('between two people either can win, and each keeps their points', () => {
    const { run } = match();
    while (!run.isOver) run.act(action('drop'));
    const results = run.state['sides'].map(({ score }, seat) => ({
      list: 'Versus, human',
      score,
      player: `Player ${seat + 1}`,
    }));
    expect([tetris.ending(run.state, run.setup).title, run.results]).toEqual(['Player 2 has won!', results]);
  });

  test('each strength of the computer is quicker than the one before, and buries an idle player', () => {
    const paces = ['easy', 'medium', 'hard'].map((opponent) => {
      const { run, sides } = match(opponent);
      const rival = new BotPlayer(tetris.bot as never, 1);
      while (!run.isOver) run.step([rival]);
      expect([winnerOf(run.state as VersusState), run.results[0].score]).toEqual([1, 0]);
      return sides[1].pieces / run.seconds;
    });
    expect([paces[1] > 1.3 * paces[0], paces[2] > 1.3 * paces[1]]).toEqual([true, true]);
  });
});

test('a dig of 40 shows ten rows at a time, and ends with the last', () => {
  const { game, bot } = tetris;
  const choices = { mode: 'dig', garbage: '40' };
  const run = new Run(game, { rules: game.rulesVersion, seed: 1, level: 1, choices, levels: [], pack: '' });
  const state = run.state as TetrisState;
  const player = new BotPlayer(bot as never);
  const shown = new Set<number>();
  while (!run.isOver) {
    run.step([player]);
    shown.add(garbageLeft(state.well));
  }
  expect(Math.max(...shown)).toBe(10);
  expect(state.outcome).toBe('won');
  expect(state.rows).toBeGreaterThanOrEqual(40);
  expect(run.results[0].list).toBe('Dig, 40');
});

test.each([
  [1, 36],
  [15, 11],
])('on the summit, a piece of level %i lands in one tick, and locks after %i more', (level, lockTicks) => {
  const state = game({ level, choices: { mode: 'summit' } });
  ticks(state, lockTicks);
  expect(state.pieces).toBe(0);
  ticks(state, 1);
  expect(state.pieces).toBe(1);
});

test.each([
  [false, 21_999, undefined],
  [false, 22_000, 24_000],
  [false, 29_470, 32_000],
  [true, 0, undefined],
  [true, 22_001, undefined],
  [true, 19_500, 18_000],
])('with gold at 22,000 and timed: %s, the goal after %i is %s', (timed, score, goal) => {
  expect(nextGoal({ list: '', marks: [0, 0, 22_000], timed }, score)).toBe(goal);
});
