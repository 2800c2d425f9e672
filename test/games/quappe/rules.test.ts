import { quappe } from '../../../src/games/quappe';
import { SETTING_NAMES } from '../../../src/games/quappe/rules/level';
import { otterOf } from '../../../src/games/quappe/rules/otter';
import { flyHome, homeCrocodile } from '../../../src/games/quappe/rules/world';
import { DEATH_TEXTS } from '../../../src/games/quappe/view/captions';
import { QuappeView } from '../../../src/games/quappe/view/view';
import { setupOf } from '../../support/actions';
import { drawn, fingerprint, monochrome, textOf } from '../../support/views';
import { act, game, land, results, ticks } from './support';

const BUSY = {
  0: [[0, 2, 0]],
  5: [
    [0, 3, 1],
    [200, 3, 1],
  ],
  6: [[100, -1, 3, 1]],
  7: [
    [0, 1, 0],
    [150, 1, 0],
  ],
  8: [[60, 1, 2, 2]],
};
const ALL_ON = {
  croco_auf: 200,
  croco_zu: 100,
  turtel_oben: 200,
  turtel_unten: 100,
  zeit_zaehler: 1,
  fliege_erlaubt: 1,
  zeit_fliege: 100,
  zeit_keine_fliege: 100,
  ali_erlaubt: 1,
  zeit_ali: 150,
  zeit_keine_ali: 120,
  frog_girl: 1,
  level_breite_fluss: 420,
  level_breite_strasse: 420,
  frog_appearence: 1,
  otter_allow: 1,
  otter_wann: 50,
  ...Object.fromEntries(
    [1, 2, 3].flatMap((n) =>
      Object.entries({ speed: 2, wieoft: 30 * n, anim_speed: 9, art: 0, pos: 60 * n }).map(([key, value]) => [
        `snake${n}_${key}`,
        value,
      ]),
    ),
  ),
};

function film(settings) {
  const state = game(BUSY, settings);
  return Array.from({ length: 20 }, () => (ticks(state, 37), fingerprint(drawn(new QuappeView(), state)))).join();
}

test.each(SETTING_NAMES)('%s shows on the screen', (name) => {
  const value = ALL_ON[name];
  const other = /erlaubt|allow/.test(name) ? 0 : value < 3 ? value + 1 : value + 40;
  expect(film({ ...ALL_ON, [name]: other }) === film(ALL_ON)).toBe(false);
});

test.each([
  ['lorry', { 2: [[100, 1, 3]] }, {}, 0, 140, 3],
  [undefined, { 2: [[100, 1, 3]] }, {}, 0, 150, 3],
  ['water', { 5: [[0, 1, 1]] }, {}, 0, 60, 7],
  [undefined, { 5: [[0, 1, 3, 1]] }, { turtel_oben: 90, turtel_unten: 60 }, 59, 30, 7],
  ['turtle', { 5: [[0, 1, 3, 1]] }, { turtel_oben: 90, turtel_unten: 60 }, 60, 30, 7],
  ['mouth', { 5: [[0, 1, 2, 2]] }, { croco_auf: 90, croco_zu: 60 }, 60, 78, 7],
  [undefined, { 5: [[0, 1, 2, 2]] }, { croco_auf: 90, croco_zu: 60 }, 60, 50, 7],
  ['snake', {}, { snake1_speed: 1, snake1_pos: 100 }, 30, 138, 6],
  [undefined, {}, { snake1_speed: 1, snake1_pos: 100 }, 30, 116, 6],
  ['bank', {}, {}, 0, 66, 12],
])('case %#: %s', (death, rows, settings, wait, x, row) => {
  const state = game(rows, settings);
  ticks(state, wait);
  expect(land(state, x, row).frog.death).toBe(death);
  expect(monochrome(drawn(new QuappeView(), state))).toContain(death ? DEATH_TEXTS[death] : 'Score');
});

test('a log carries the frog a third of a pixel a tick, and off the edge', () => {
  const state = land(game({ 5: [[250, 3, 0]] }), 280, 7);
  ticks(state, 10);
  expect(state.frog.x).toBe(290 * 3);
  ticks(state, 31);
  expect(state.frog.death).toBe('edge');
});

test('the otter takes a frog on the near end of the next log, and not one in its middle', () => {
  const deaths = [2, 24].map((offset) => {
    const state = land(
      game(
        {
          5: [
            [0, 1, 1],
            [90, 1, 1],
          ],
        },
        { otter_allow: 1 },
      ),
      90 + offset,
      7,
    );
    ticks(state, 1);
    // Either log may be the one that it leaves.
    for (let seed = 0; otterOf(state.players[0].world)!.left > 270; seed++) {
      Object.assign(state.players[0].world, { otter: undefined, seed });
      ticks(state, 1);
    }
    ticks(state, 110);
    return state.frog.death;
  });
  expect(deaths).toEqual(['otter', undefined]);
});

test('the crocodile at home warns first, and the clock kills', () => {
  const deaths = [20, 100].map((wait) => {
    const state = game({}, { ali_erlaubt: 1, zeit_ali: 200, zeit_keine_ali: 10 });
    ticks(state, wait);
    return land(state, 34 + 64 * homeCrocodile(state.players[0].world)!.home, 12).frog.death;
  });
  const slow = game({}, { zeit_zaehler: 100 });
  ticks(slow, slow.caption.ticks + 54);
  expect([...deaths, slow.frog.death]).toEqual([undefined, 'lurker', 'clock']);
});

test('rows, the girl, the fly, the home and the time left all score, and 10,000 points bring a life', () => {
  const state = game({ 5: [[100, 1, 1]] }, { frog_girl: 1, fliege_erlaubt: 1, zeit_fliege: 99 });
  state.players[0].score = 9000;
  land(land(state, 124, 7), 34 + 64 * flyHome(state.players[0].world)!, 12);
  expect(state.players[0]).toMatchObject({ score: 9000 + 20 + 200 + 200 + 50 + 900 + 100, lives: 6 });
});

test('five homes finish a level, a filled one kills, and the last level wins', () => {
  const state = game({}, {}, { count: 2 });
  const fill = (...homes) => homes.forEach((home) => ticks(land(state, 34 + 64 * home, 12), 190));
  fill(0, 1, 2, 3, 3, 4);
  expect([state.level, state.players[0].lives]).toEqual([2, 4]);
  fill(0, 1, 2, 3, 4);
  expect(state.outcome).toBe('won');
});

test('the next player takes over only by a key of its own, and the winner is named', () => {
  const state = game({}, {}, { players: '2' });
  act(state, 'up');
  ticks(land(state, 100, 7), 80);
  const waiting = JSON.stringify(state);
  act(state, 'up');
  ticks(state, 600);
  expect(JSON.stringify(state)).toBe(waiting);
  expect(textOf(drawn(quappe.createView(), state))).toContain('Player 2, ready?');
  expect(quappe.ending(state, setupOf(state) as never).story).toBe('Player 1 wins by 10 points.');
});

test('two players change after each life and score apart', () => {
  const state = game({}, {}, { players: '2' });
  act(state, 'up');
  const turns = Array.from({ length: 10 }, () => {
    const { turn } = state;
    act(state, 'ready');
    ticks(land(state, 100, 7), 80);
    return turn;
  });
  expect([turns.join(''), state.outcome, results(state).map(({ score }) => score)]).toEqual([
    '0101010101',
    'lost',
    [10, 0],
  ]);
});

test('a key during a hop is not lost', () => {
  const state = game();
  act(state, 'up');
  act(state, 'up');
  ticks(state, 20);
  expect(state.frog.row).toBe(2);
});
