import { range } from '../../src/core/numbers';
import { GAMES } from '../../src/games/registry';
import type { SpaceState } from '../../src/games/spacemission/rules/rules';
import { MainMenu } from '../../src/host/menus/main-menu';
import { levelText } from '../games/spacemission/support';
import { scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function flying(reportsReleases: boolean) {
  const host = new TimedHost();
  host.display.reportsReleases = reportsReleases;
  const run = host.play('spacemission', {}, scratch({ 'a.lev': levelText('Enemy 4 48000 0 0') }));
  host.wait(4000);
  return { host, battle: (run.state as SpaceState).battle };
}

test('with key releases, keys are held, diagonals work and firing stops no move', () => {
  const { host, battle } = flying(true);
  const { ship } = battle;
  const start = { ...ship };
  for (const name of ['right', 'up', 'space']) host.key(name);
  host.wait(1010);
  expect([ship.x - start.x, start.y - ship.y, battle.shots.length > 2]).toEqual([120, 120, true]);
  for (const name of ['right', 'up', 'space']) host.key(name, 'release');
  host.wait(2000);
  expect([ship.x - start.x, battle.shots]).toEqual([120, []]);
});

test('without them, a tap is an exact step, the ship glides through the repeat delay, and fire stays on', () => {
  const { host, battle } = flying(false);
  const { ship } = battle;
  host.key('right');
  host.wait(1000);
  expect(ship.x).toBeCloseTo(64);
  host.key('right');
  const places = range(1, 4).map(() => (host.wait(110), ship.x));
  expect(new Set(places).size).toBe(4);
  for (let repeat = 0; repeat < 30; repeat++) {
    host.key('right');
    host.wait(33);
  }
  host.wait(150);
  const stopped = ship.x;
  host.wait(900);
  expect([stopped > 190, ship.x, battle.shots.length > 0]).toEqual([true, stopped, true]);
});

test('keys that are still hammered at game over do not get past it', () => {
  const host = new TimedHost();
  const run = host.play('tetris');
  while (!run.isOver) host.key('space');
  for (let round = 0; round < 8; round++) {
    for (const name of ['space', '7', 'w', 'enter']) {
      host.key(name);
      host.wait(30);
    }
  }
  expect(host.text).toContain('Game over');
  host.wait(2000);
  host.key('enter');
  expect(host.text).toContain('Your name');
});

test('no timer runs in a pause, and a game key ends it and acts', () => {
  const host = new TimedHost();
  const run = host.play('tetris');
  for (const name of ['1', 'f9', 'f10']) host.key(name);
  // The run is written once more.
  host.wait(3000);
  expect([jest.getTimerCount(), host.text]).toEqual([0, expect.stringMatching(/F10 pause[^]*Paused/)]);
  host.key('right');
  expect(run.state.level).toBe(1);
});

test('game time goes on while the terminal takes no frames', () => {
  const host = new TimedHost();
  const run = host.play('tetris');
  host.wait(2000);
  const [shown, before] = [host.framesShown, run.seconds];
  host.display.ready = () => false;
  host.wait(2510);
  expect([host.framesShown - shown, Math.round(10 * (run.seconds - before))]).toEqual([0, 25]);
});

test('a timer is never set into the past, however long a frame takes', () => {
  const host = new TimedHost();
  const delays = jest.spyOn(globalThis, 'setTimeout');
  host.display.show = () => jest.setSystemTime(Date.now() + 500);
  host.play('tetris');
  expect(Math.min(...delays.mock.calls.map(([, ms]) => ms!))).toBe(1);
  delays.mockRestore();
});

test('the cursor of a menu stays on its entry when another appears above it', () => {
  const host = new TimedHost();
  host.app.push(new MainMenu(host.app, GAMES, {}));
  host.app.run();
  for (const name of ['down', 'down', 'enter', 'enter']) host.key(name);
  host.wait(1000);
  for (const name of ['escape', 'end', 'enter', 'escape']) host.key(name);
  expect(host.text).toMatch(/Go on[^]+► Karl Quappe/);
});

test.each(['en', 'de'])('in %s, the frog covers no figure wherever it sits on the first row', (language) => {
  const host = new TimedHost(language);
  host.play('quappe');
  for (const name of [...Array(9).fill('left'), ...Array(18).fill('right')]) {
    host.key(name);
    host.wait(200);
    expect(host.text).toMatch(/(Score|Punkte) 0.+Level 1\/12.+(Frogs|Frösche) ♥{5}.+(Time|Zeit) \d\d/);
  }
});

test('of two players on an empty list, only the better one is called the first', () => {
  const host = new TimedHost();
  const run = host.play('tetris', { choices: { mode: 'versus', opponent: 'human' } });
  host.key('enter');
  while (!run.isOver) host.key('space');
  host.wait(3000);
  expect(host.text).toMatch(/Player 1: New best![^]+Player 2: Place 2, \d+ points behind Player 1/);
});

test("the help's title is in the player's language", () => {
  const host = new TimedHost('de');
  host.play('tetris');
  host.key('f1');
  expect(host.text).toContain('Tetris: Hilfe');
});
