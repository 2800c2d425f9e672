import type { Run } from '../../src/engine/run';
import type { QuappeState } from '../../src/games/quappe/rules/rules';
import { GAMES } from '../../src/games/registry';
import { carsToJam } from '../../src/games/rushhour/rules/rules';
import type { RushState } from '../../src/games/rushhour/rules/state';
import { openGame } from '../../src/host/menus/start-screen';
import type { PlayScreen } from '../../src/host/play/play-screen';
import { TUNES } from '../../src/sound/tunes';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const press = (host: TimedHost, names: string) => names.split(' ').forEach((name) => host.key(name));

test('the first start from the menu asks for the keys, and no later one does', () => {
  const host = new TimedHost();
  const open = (launch = {}) => {
    openGame(host.app, GAMES[0], launch);
    host.key('enter');
    return host.text;
  };
  expect(open({ choices: { keys: 'original' } })).toContain('Bonus');
  expect(open({ choices: { mode: 'marathon' } })).toContain('Hold');
  expect(open()).toMatch(/Which keys[^]+The keys of 1989.+► Arrows[^]+4 ←[^]+Drop/);
  press(host, 'left enter');
  expect(host.text).toMatch(/Left +7/);
  expect(open()).toMatch(/Left +7/);
});

test('the pause menu reaches the settings, and a changed key and speed hold at once', () => {
  const host = new TimedHost();
  const run = host.play('quappe') as Run<QuappeState>;
  press(host, 'escape down enter');
  host.app.settings.update(({ keys }) => (keys['quappe/arrows/left'] = 'x'));
  press(host, 'end right');
  expect(host.text).toMatch(/Game speed +◄ 75%/);
  press(host, 'escape');
  expect(host.text).toContain('Resume');
  press(host, 'enter x');
  host.wait(2000);
  expect([run.log.at(-1)!.action.name, Math.round(run.seconds * 10)]).toEqual(['left', 15]);
  press(host, 'escape down enter end left escape enter');
  expect((host.app.top as PlayScreen).outcome.unranked).toBe('Practice speed');
});

/** The inside of the lowest row of the first well. */
const floorOf = (text: string) => /║([^║]{20})║/.exec(text.split('\n')[21])![1];

test.each([
  ['marathon', false],
  ['versus', false],
  ['1989', true],
])('in a pause of %s, squares are shown: %s', (mode, isShown) => {
  const host = new TimedHost();
  host.play('tetris', { choices: { mode } });
  host.app.options.video = 'mda';
  host.app.applyVideoSettings();
  press(host, 'space');
  // The greeting of a match lies over the floor.
  host.wait(2500);
  const hasSquares = () => /\[\]|([=o+/\\<>]│){2}|██|▒▒/.test(floorOf(host.text));
  expect(hasSquares()).toBe(true);
  press(host, 'f10');
  expect(hasSquares()).toBe(isShown);
});

test('each game has a title tune of its own, which its start screen plays', () => {
  const host = new TimedHost();
  const play = jest.spyOn(host.app, 'play');
  for (const entry of GAMES) {
    openGame(host.app, entry, {});
    host.tasks.runAll();
  }
  expect(new Set(play.mock.calls.map(([sound]) => TUNES[sound].notes)).size).toBe(GAMES.length);
});

test("RushHour's first level says what to do, and a jam is counted down", () => {
  const host = new TimedHost();
  const { state } = host.play('rushhour') as Run<RushState>;
  host.waitUntil(() => carsToJam(state.traffic) <= 3);
  expect(host.text).toMatch(/JAM IN 3 CARS/);
  expect(host.text).toContain('Cars wait at red');
  expect(host.text).toContain('Queue 7');
  press(host, 'space');
  expect(host.text).toContain('Amber');
});

describe('the pause screen', () => {
  function paused(keys: string, game = 'tetris', launch = {}) {
    const host = new TimedHost();
    const run = host.play(game, launch);
    press(host, keys);
    return { host, run };
  }

  test.each(['f10', 'escape'])('has the same entries after %s', (key) => {
    expect(paused(key, 'spacemission').host.text).toMatch(
      /Resume +F10[^]+Save +F3[^]+Load +F4[^]+Settings +F5[^]+Restart +F2[^]+Quit +F6/,
    );
  });

  test.each(['f10 8', 'f10 4', 'escape 4'])('ends with %s, and the key acts', (keys) => {
    const { host, run } = paused(keys);
    host.wait(100);
    expect(host.text).not.toContain('Paused');
    expect(run.log).toHaveLength(1);
  });

  test.each(['f10 f5', 'f10 escape down enter'])('leads to the settings with %s', (keys) => {
    expect(paused(keys).host.text).toContain('Game speed');
  });

  test('takes a click on an entry', () => {
    const { host } = paused('f10');
    const y = host.text.split('\n').findIndex((line) => line.includes('Settings'));
    host.app.input([{ type: 'mouse', kind: 'down', button: 'left', x: 40, y }]);
    expect(host.text).toContain('Game speed');
  });

  test('leaves a key to the game that the player has bound', () => {
    const host = new TimedHost();
    host.app.settings.update(({ keys }) => (keys['quappe/arrows/left'] = 'f5'));
    const run = host.play('quappe');
    press(host, 'f10 f5');
    host.wait(2000);
    expect(run.log.at(-1)!.action.name).toBe('left');
  });

  test('of a demo offers the way back', () => {
    expect(paused('f10', 'tetris', { demo: true }).host.text).toMatch(/Resume +F10[^]+Back +Esc/);
  });
});
