import { BotPlayer } from '../../src/engine/bot';
import { Run } from '../../src/engine/run';
import { parseLevel } from '../../src/games/quappe/format/format';
import { playerOf } from '../../src/games/quappe/rules/rules';
import { HOME_CENTRES, HOME_ROW, PIXEL } from '../../src/games/quappe/rules/world';
import { QuappeView } from '../../src/games/quappe/view/view';
import { GAMES } from '../../src/games/registry';
import { rushHour } from '../../src/games/rushhour';
import { RushView } from '../../src/games/rushhour/view/view';
import { tetris } from '../../src/games/tetris';
import { SQUARES } from '../../src/games/tetris/view/art';
import { TetrisView } from '../../src/games/tetris/view/view';
import { openSession } from '../../src/host/menus/start-screen';
import { Session } from '../../src/host/session/session';
import { hexOf } from '../../src/video/colour';
import { game, land, levelText } from '../games/quappe/support';
import { idle, watching } from '../games/rushhour/players';
import { TimedHost } from '../support/hosts';
import { packsIn } from '../support/packs';
import { textFile } from '../support/texts';
import { drawn, fingerprint, textOf } from '../support/views';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('Tetris counts down before its clock starts, and a key cuts that short', () => {
  const host = new TimedHost();
  const run = host.play('tetris');
  host.wait(600);
  expect([host.text.includes('Ready?'), run.ticks]).toEqual([true, 0]);
  host.key('7');
  host.wait(600);
  expect([host.text.includes('Ready?'), run.ticks > 0]).toEqual([false, true]);
});

test('a finished sprint shows no flash and no points, and L is orange', () => {
  const run = new Run(tetris.game, {
    rules: tetris.game.rulesVersion,
    seed: 1,
    choices: { mode: 'sprint' },
    levels: [],
    level: 1,
    pack: '',
  });
  const botPlayer = new BotPlayer(tetris.bot);
  while (!run.isOver) run.step([botPlayer]);
  const picture = (state) => drawn(new TetrisView(), state, { setup: run.setup });
  const withoutClear = { ...run.state, cleared: { ...run.state.cleared, rows: [] } };
  expect([run.state.outcome, run.state.cleared.rows.length > 0]).toEqual(['won', true]);
  expect(fingerprint(picture(run.state)) === fingerprint(picture(withoutClear))).toBe(true);
  expect(textOf(picture(run.state))).not.toMatch(/Score|\+\d/);
  expect(hexOf(SQUARES.L.face.rgb)).toBe(0xff8c18);
});

test('Karl Quappe shows five frogs when five are home', () => {
  const state = game();
  playerOf(state).world.homes.fill(0, 0, 4);
  land(state, HOME_CENTRES[4] / PIXEL, HOME_ROW);
  const text = textOf(drawn(new QuappeView(), state));
  expect([text.match(/╰──╯/g)!.length, text.includes('For the medal')]).toEqual([5, true]);
  expect(text).not.toContain('▗▟╰');
});

test.each([
  ['07ADDER.LVL', '', 'Adder'],
  ['my_pond.lvl', '# Lanes come first, then rivers.\n', 'My pond'],
  ['07ADDER.LVL', '# Snake Pit\r\n', 'Snake Pit'],
  ['12.lvl', '', '12'],
])('%s with %j is titled %s', (name, comment, title) => {
  expect(parseLevel({ ...textFile(comment + levelText()), name }).levels[0].title).toBe(title);
});

test("Duplix's start screen shows both sets of keys, and who can play", () => {
  const host = new TimedHost();
  openSession(new Session(host.app, GAMES[1], {}));
  host.app.run();
  host.wait(50);
  expect(host.text).toMatch(/Player 1: +Left A +Turn W +Right D[^]*Player 2: +Left ← +Turn ↑ +Right →/);
  for (const key of ['end', 'up', 'up']) host.key(key);
  for (const choice of ['alone', 'two players', 'with the computer']) {
    host.wait(50);
    expect(host.text).toContain(`◄ ${choice} ►`);
    host.key('right');
  }
});

describe('RushHour', () => {
  function jammed(player) {
    const run = new Run(rushHour.game, {
      rules: rushHour.game.rulesVersion,
      seed: 1,
      choices: {},
      levels: packsIn('rushhour')[0].levels,
      level: 1,
      pack: '',
    });
    while (run.state.phase !== 'jammed') run.step([player]);
    return textOf(drawn(new RushView(), run.state, { setup: run.setup }));
  }

  test('the gauge is full when a level is lost at one entry', () => {
    expect(jammed(idle())).toMatch(/■{10}[^]*This light was red for \d+ seconds/);
  });

  test('the jam after a passed level looks like success', () => {
    const text = jammed(watching());
    expect(text).toContain('Level 1 passed');
    expect(text).not.toMatch(/jam/i);
  });
});

test('Digger says that a map is loading, and why a flint does not go off', () => {
  const host = new TimedHost();
  const runAll = jest.spyOn(host.tasks, 'runAll').mockImplementation(() => undefined);
  host.play('digger');
  host.wait(400);
  expect(host.text).toMatch(/═ Level 1 ═/);
  runAll.mockRestore();
  host.tasks.runAll();
  for (const key of ['left', 'space']) {
    host.wait(700);
    host.key(key);
  }
  host.wait(300);
  expect(host.text).toContain('Walk right up to gold or rock first');
});
