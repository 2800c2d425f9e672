import { startingPlace } from '../../../src/games/tetris/rules/chutes';
import { classic } from '../../../src/games/tetris/rules/classic';
import { KINDS } from '../../../src/games/tetris/rules/pieces';
import { acts, expectBottom, game, place, ticks, withFloor } from './support';

test("the manual's Z piece fills its row, which vanishes", () => {
  const state = withFloor(
    game(),
    `
    *.........
    ***.......
    ****..****`,
  );
  place(state, 0, 'S', 4, 7);
  acts(state, '1 drop');
  expectBottom(
    state,
    `
    ..........
    *.........
    ***..**...`,
  );
  expect(state.sounds).toEqual(['drop', 'high-beep']);
  expect(state.bonus).toBe(0);
});

test("the manual's 6700 points with 500 bonus reach level 7 at 7500", () => {
  const levelAfterAPiece = (score: number) => {
    const state = Object.assign(game({ level: 6 }), { score: score - 22, bonus: 500 });
    place(state, 0, 'O', 0, 2);
    acts(state, '1 drop');
    expect(state.score).toBe(score);
    return [state.level, state.sounds.includes('low-beep')];
  };
  expect([6700, 7010, 7499, 7500].map(levelAfterAPiece)).toEqual([
    [6, false],
    [6, false],
    [6, false],
    [7, true],
  ]);
});

test.each([
  [0, 30],
  [5, 15],
  [9, 3],
])('on level %i a piece falls a row in %i ticks', (level, count) => {
  const state = game({ level });
  const { y } = state.chutes[0].piece;
  ticks(state, count - 1);
  expect(state.chutes[0].piece.y).toBe(y);
  ticks(state, 1);
  expect(state.chutes[0].piece.y).toBe(y + 1);
});

test.each(KINDS)('%s can turn as soon as it appears', (kind) => {
  const state = game();
  Object.assign(state.chutes[0].piece, startingPlace(state, classic, state.chutes[0], kind));
  acts(state, '1 turn');
  expect(state.chutes[0].piece.turns).toBe(1);
});

test('pieces turn clockwise, and a wall stops the turn', () => {
  const state = game();
  const piece = place(state, 0, 'T', 0, 4);
  acts(state, '1 turn', '1 left', '1 turn');
  expect(piece.turns).toBe(1);
  expectBottom(
    state,
    `
    1.........
    11........
    1.........
    ..........`,
  );
});

test('a third action moves the piece down first, and blocked ones do not count', () => {
  const state = game();
  const piece = place(state, 0, 'O', 3, 10);
  const { y } = piece;
  acts(state, '1 left', '1 left');
  expect([piece.x, piece.y]).toEqual([1, y]);
  acts(state, '1 left', '1 left', '1 left', '1 left', '1 right');
  expect([piece.x, piece.y]).toEqual([1, y + 1]);
});

test('a landed piece slides but turns no more, and locks when it bumps', () => {
  const state = game();
  place(state, 0, 'T', 3, 2);
  acts(state, '1 left', '1 left', '1 turn', '1 left');
  expectBottom(state, '.1........ 111.......');
  acts(state, '1 left');
  expectBottom(state, '.*........ ***.......');
});

test('only nine slides restart the timer', () => {
  const state = game();
  const piece = place(state, 0, 'O', 4, 2);
  for (let slide = 0; slide < 10; slide++) {
    ticks(state, 29);
    acts(state, slide % 2 ? '1 left' : '1 right');
  }
  expect(state.chutes[0].piece).toBe(piece);
  ticks(state, 1);
  expect(state.chutes[0].piece).not.toBe(piece);
});

test.each([
  [2, 60],
  [3, 150],
  [4, 300],
])('%i rows on level 2 give a bonus of %i, or half after a glimpse of the preview', (rows, bonus) => {
  for (const glimpse of [false, true]) {
    const state = withFloor(game({ level: 2 }), '.********* '.repeat(rows));
    place(state, 0, 'I', -2, 15, 1);
    acts(state, ...(glimpse ? ['preview', 'preview'] : []), '1 drop');
    expect(state.bonus).toBe(glimpse ? bonus / 2 : bonus);
    expect(state.score - state.bonus).toBe(14 + (glimpse ? 5 : 11) + 14);
  }
});

test('the level key stops at 9, and a full well ends the game', () => {
  const state = game({ level: 8 });
  acts(state, 'faster', 'faster', ...Array(30).fill('1 drop'));
  expect([state.level, state.outcome]).toEqual([9, 'lost']);
});
