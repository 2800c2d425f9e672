import { BotPlayer } from '../../../src/engine/bot';
import { Run } from '../../../src/engine/run';
import { tetris } from '../../../src/games/tetris';
import { Beam } from '../../../src/games/tetris/bot/search/beam';
import { boardOf, clearRows, withPiece } from '../../../src/games/tetris/bot/search/board';
import { landingsOf, pathTo } from '../../../src/games/tetris/bot/search/moves';
import { hasLanded } from '../../../src/games/tetris/rules/chutes';
import { startDig } from '../../../src/games/tetris/rules/dig';
import { garbageLeft } from '../../../src/games/tetris/rules/garbage';
import { KINDS, type Kind } from '../../../src/games/tetris/rules/pieces';
import { spinOf } from '../../../src/games/tetris/rules/spins';
import type { VersusState } from '../../../src/games/tetris/rules/versus';
import { acts, game, withFloor } from './support';

const SLOT = `
  ****......
  ***...****
  ****.*****`;
const CAVES = `
  **........
  *.......**
  *.***....*
  *..**.**.*
  *.***.****`;

function match(opponent: string, { rounds = '1', level = 1 } = {}) {
  const choices = { mode: 'versus', opponent, rounds };
  const run = new Run(tetris.game, { rules: tetris.game.rulesVersion, seed: 1, level, choices, levels: [], pack: '' });
  return { run, state: run.state as VersusState };
}

/** The computer's well, beside one that never fills. */
function alone(opponent: string, level = 1) {
  const { run, state } = match(opponent, { level });
  const [idle, side] = state.sides;
  const player = new BotPlayer(tetris.bot as never, 1);
  const playUntil = (isDone: () => unknown) => {
    while (!run.isOver && !isDone()) {
      for (const row of idle.well) row.fill('');
      run.step([player]);
    }
  };
  return { run, side, playUntil };
}

function deal(side, kinds: string) {
  const [kind, ...next] = kinds;
  Object.assign(side.chutes[0].piece, { kind, x: kind === 'O' ? 4 : 3, y: kind === 'I' ? 1 : 2 });
  side.chutes[0].next = next;
  return side;
}

test.each(KINDS)('the keys of every landing of %s take it there by the rules, with the same spin', (kind) => {
  for (const picture of [SLOT, CAVES]) {
    const fresh = () => deal(withFloor(game({ level: 1, choices: { mode: 'marathon' } }), picture), kind);
    const { well, chutes } = fresh();
    const landings = landingsOf(boardOf(well), chutes[0].piece, 0);
    expect(landings.length).toBeGreaterThanOrEqual(9);
    for (const landing of landings) {
      const state = fresh();
      const { piece } = state.chutes[0];
      for (const key of pathTo(landing)) {
        acts(state, key);
        while (key === 'soft-drop' && !hasLanded(state, piece)) acts(state, key);
      }
      expect(hasLanded(state, piece) ? spinOf(state.well, piece) : undefined).toBe(landing.spin);
      acts(state, 'drop');
      const expected = withPiece(boardOf(well), landing);
      clearRows(expected);
      expect(boardOf(state.well)).toEqual(expected);
    }
  }
});

test('a slice of the search judges a bounded number of positions', () => {
  const board = boardOf(withFloor(game(), CAVES).well);
  const position = { board, held: 'T' as Kind, taken: 0, combo: 0, isInStreak: false, incoming: 0, reward: 0 };
  const beam = new Beam({ position, queue: [...KINDS], rowsPerKey: 0 }, { width: 24, depth: 5 });
  while (!beam.isDone) {
    const before = beam.nodes;
    beam.searchSlice(250);
    expect(beam.nodes - before).toBeLessThan(400);
  }
  expect(beam.nodes).toBeGreaterThan(2500);
});

describe.each([
  ['expert', 1.5],
  ['master', 2.2],
])('%s', (opponent, piecesPerSecond) => {
  test('spins a T into its slot', () => {
    const { side, playUntil } = alone(opponent);
    deal(withFloor(side, SLOT), 'TOSZOS');
    playUntil(() => side.rows || side.pieces > 5);
    expect([side.cleared.spin, side.rows]).toEqual(['full', 2]);
  });

  test('takes four rows with the piece in the hold', () => {
    const { side, playUntil } = alone(opponent);
    deal(withFloor(side, `****...... ${'*********. '.repeat(4)}`), 'SOZJLO');
    side.chutes[0].held = 'I';
    playUntil(() => side.rows || side.pieces > 5);
    expect(side.rows).toBe(4);
  });

  test('digs out ten rows of garbage', () => {
    const { side, playUntil } = alone(opponent);
    startDig(side);
    playUntil(() => !garbageLeft(side.well) || side.pieces > 80);
    expect(garbageLeft(side.well)).toBe(0);
  });

  test("builds its attacks at a person's pace, with a person's keys", () => {
    const { run, side, playUntil } = alone(opponent);
    playUntil(() => run.seconds >= 20);
    const gaps = run.log.slice(1).map(({ tick }, index) => tick - run.log[index].tick);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(4);
    expect(Math.abs(side.pieces / run.seconds - piecesPerSecond)).toBeLessThan(0.2);
    expect(side.attack / side.pieces).toBeGreaterThan(0.35);
    expect(side.chutes[0].isTuned).toBe(false);
  });

  test('plans again when its piece cannot get where it should', () => {
    const { run, side, playUntil } = alone(opponent);
    deal(withFloor(side, SLOT), 'TOSZOS');
    playUntil(() => run.log.length);
    withFloor(side, '*********. *********. *********.');
    playUntil(() => side.pieces);
    expect(run.log.at(-1)!.action.name).toBe('drop');
    expect(run.seconds).toBeLessThan(3);
  });

  test('keeps up with pieces that fall a row in each tick', () => {
    const { side, playUntil } = alone(opponent, 13);
    playUntil(() => side.pieces >= 40);
    expect([side.outcome, side.rows >= 10]).toEqual(['playing', true]);
  });
});

test('master wins both rounds of a best of three against hard', () => {
  const { run, state } = match('master', { rounds: '3' });
  const players = new BotPlayer(tetris.bot as never);
  while (!run.isOver) run.step([players]);
  expect(state.wins).toEqual([0, 2]);
});
