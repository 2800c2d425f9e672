import { range } from '../../../src/core/numbers';
import { BotPlayer } from '../../../src/engine/bot';
import { Run } from '../../../src/engine/run';
import { duplix, tetris } from '../../../src/games/tetris';
import { bot } from '../../../src/games/tetris/bot/bot';
import { kickedPlaces } from '../../../src/games/tetris/rules/kicks';
import { acts, expectBottom, game, place, ticks, withFloor } from './support';

const modern = (mode = 'marathon', pieces = 1) => game({ level: 1, pieces, choices: { mode } });

test('pieces come in bags of all seven', () => {
  const state = modern();
  const kinds = range(1, 21).map(() => {
    const { kind } = state.chutes[0].piece!;
    acts(state, '1 drop');
    state.well.forEach((row) => row.fill(''));
    return kind;
  });
  expect([0, 7, 14].map((start) => new Set(kinds.slice(start, start + 7)).size)).toEqual([7, 7, 7]);
});

test('a T kicks down into a slot under an overhang', () => {
  const state = withFloor(modern(), '**........ *......... *.******** *..******* *.********');
  place(state, 0, 'T', 1, 5);
  acts(state, '1 turn');
  expectBottom(state, '**........ *......... *1******** *11******* *1********');
});

test('an I turns back by the standard table', () => {
  const offsets = kickedPlaces({ kind: 'I', turns: 0, x: 0, y: 0 }, -1).map(({ x, y }) => `${x},${-y}`);
  expect(offsets).toEqual(['0,0', '-1,0', '2,0', '-1,2', '2,-1']);
});

test('the hold works once for each piece', () => {
  const state = modern();
  const [chute] = state.chutes;
  const [first, second, third] = [chute.piece!.kind, ...chute.next];
  acts(state, '1 hold', '1 hold');
  expect([chute.held, chute.piece!.kind]).toEqual([first, second]);
  acts(state, '1 drop', '1 hold');
  expect([chute.held, chute.piece!.kind]).toEqual([third, first]);
});

test('a landed piece locks after half a second, which moving restarts 15 times', () => {
  const state = modern();
  const piece = state.chutes[0].piece;
  acts(state, ...Array(30).fill('1 soft-drop'));
  for (let move = 0; move < 16; move++) {
    ticks(state, 29);
    acts(state, move % 2 ? '1 left' : '1 right');
  }
  expect(state.chutes[0].piece).toBe(piece);
  ticks(state, 1);
  expect(state.chutes[0].piece).not.toBe(piece);
});

test('a piece that lands by turning gets the whole lock delay', () => {
  const state = modern();
  const piece = place(state, 0, 'T', 3, 3);
  piece.deepest = piece.y;
  ticks(state, 50);
  acts(state, '1 turn');
  ticks(state, 29);
  expect(state.chutes[0].piece).toBe(piece);
});

test('four rows score 800, and the next four half as much again, with the combo and the perfect clear', () => {
  const state = withFloor(modern(), '.********* '.repeat(8));
  const scores = [8, 4].map((up) => {
    place(state, 0, 'I', -2, up, 1);
    acts(state, '1 drop');
    return state.cleared.points;
  });
  expect(scores).toEqual([800, 1200 + 50 + 2000]);
});

function playedByBot(pieces: number, mode: string, seconds: number) {
  const level = mode === '1989' ? 0 : 1;
  const run = new Run([tetris, duplix][pieces - 1].game, {
    rules: tetris.game.rulesVersion,
    seed: 1,
    level,
    choices: { mode },
    levels: [],
    pack: '',
  });
  const botPlayer = new BotPlayer(bot);
  while (!run.isOver && run.ticks < 60 * seconds) run.step([botPlayer]);
  return run;
}

test.each([1, 2])(
  'with %d pieces the bot finishes a sprint, which only then has a time, and plays the 1989 rules',
  (pieces) => {
    expect(playedByBot(pieces, 'sprint', 10).results).toEqual([{ list: 'Sprint', timed: true, score: 0 }]);
    const { state, results } = playedByBot(pieces, 'sprint', 600);
    expect(results[0].score).toBe(Math.round((state.ticks * 1000) / 60));
    expect([state.outcome, state.rows >= 40]).toEqual(['won', true]);
    expect(playedByBot(pieces, '1989', 60).state.rows).toBeGreaterThan(10);
  },
);
