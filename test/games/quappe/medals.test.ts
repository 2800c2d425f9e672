import { medalFor } from '../../../src/games/medals';
import { marking } from '../../../src/games/quappe/marks';
import { GOLD, SILVER } from '../../../src/video/medals';
import { game, land, ticks } from './support';

const HOMES = [0, 1, 2, 3, 4];
const ALWAYS_A_FLY = { fliege_erlaubt: 1, zeit_fliege: 9999 };

/** Each frog waits so long, and then gets all its rows and a home. */
function attemptWith(seconds: number, settings = {}, homes = HOMES) {
  const state = game({}, settings);
  for (const home of homes) {
    ticks(state, state.interlude + 60 * seconds);
    state.players[0].score += 110;
    land(state, 34 + 64 * home, 12);
  }
  return { ...marking.passedLevel(state)!, extras: state.players[0].extras };
}

test('quick frogs win gold, and slower ones silver', () => {
  expect(medalFor(attemptWith(5))).toBe(GOLD);
  expect(medalFor(attemptWith(9))).toBe(SILVER);
});

test('a fly buys no medal', () => {
  const lucky = attemptWith(10, ALWAYS_A_FLY);
  expect(lucky.extras).toBeGreaterThan(0);
  expect(lucky.score).toBe(attemptWith(10).score);
});

test('a lost frog costs the gold', () => {
  expect(medalFor(attemptWith(1, {}, [0, ...HOMES]))).toBe(SILVER);
});

test("a lost frog's rows buy no medal", () => {
  const state = game();
  state.frog.furthestRow = 9;
  state.players[0].score = 90;
  land(state, 0, 12);
  for (const home of HOMES) {
    ticks(state, state.interlude);
    state.players[0].score += 110;
    land(state, 34 + 64 * home, 12);
  }
  expect(marking.passedLevel(state)!.score).toBe(state.players[0].score - 90 - 1500);
});

test('a short clock pays as much as a long one', () => {
  expect(attemptWith(0, { zeit_zaehler: 4 }).score).toBe(attemptWith(0).score);
});

test('a chain pays more for each frog who is home within eight seconds', () => {
  expect(attemptWith(7).extras).toBe(100 + 200 + 300 + 400 + 500);
  expect(attemptWith(10).extras).toBe(0);
});
