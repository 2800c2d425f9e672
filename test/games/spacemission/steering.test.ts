import { TimedHost } from '../../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const shipOf = ({ state }) => (state.sortie ?? state.battle).ship;

describe.each([
  ['normal', 560],
  ['arcade', 352],
])('in %s mode', (mode, height) => {
  function started(reportsReleases = false) {
    const host = new TimedHost();
    host.display.reportsReleases = reportsReleases;
    return { host, run: host.play('spacemission', { choices: { mode } }) };
  }

  test('the ship flies to where the mouse is dragged, until a key takes over', () => {
    const { host, run } = started();
    const mouse = (kind, x, y) => host.app.input([{ type: 'mouse', kind, button: 'left', x, y }]);
    mouse('down', 5, 5);
    mouse('drag', 30, 17);
    host.wait(2200);
    const ship = shipOf(run);
    expect(Math.floor((ship.x + ship.width / 2) / 8)).toBe(30);
    expect(1 + Math.floor((22 * (ship.y + ship.height / 2)) / height)).toBe(17);
    const { y } = ship;
    host.key('up');
    host.wait(900);
    expect(ship.y).toBeCloseTo(y - 32);
  });

  test('auto-fire starts on without key releases, and stays off once it is switched off', () => {
    const { host, run } = started();
    expect(shipOf(run).autoFire).toBe(true);
    host.key('f');
    host.wait(500);
    expect(shipOf(run).autoFire).toBe(false);
  });

  test('auto-fire starts off with key releases, also where the terminal tells of them late', () => {
    expect(shipOf(started(true).run).autoFire).toBe(false);
    const { host, run } = started();
    host.wait(300);
    host.display.reportsReleases = true;
    host.wait(100);
    expect(shipOf(run).autoFire).toBe(false);
  });

  test('the pause menu offers a save only where the original could load it', () => {
    const { host } = started();
    host.key('escape');
    expect(host.text.includes('Save')).toBe(mode === 'normal');
  });
});

test('the start screen suggests the arcade mode, and a start without it plays the normal one', () => {
  const host = new TimedHost();
  expect(host.play('spacemission').setup.choices.mode).toBe('normal');
  host.play('spacemission', { skipStartScreen: false });
  expect(host.text).toContain('◄ arcade ►');
});
