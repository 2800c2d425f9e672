import { GAMES } from '../../src/games/registry';
import { MainMenu } from '../../src/host/menus/main-menu';
import type { PlayScreen } from '../../src/host/play/play-screen';
import { Prompt } from '../../src/host/ui/prompt';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function hold(host: TimedHost, name: string, text?: string) {
  for (const phase of ['press', 'repeat', 'repeat', 'repeat'] as const)
    host.app.input([{ type: 'key', name, text, phase }]);
}

describe.each([false, true])('where releases are reported: %s', (reportsReleases) => {
  test.each(GAMES)('in $title, a held key that must not repeat acts once', ({ id }) => {
    const host = new TimedHost();
    host.display.reportsReleases = reportsReleases;
    const act = jest.spyOn(host.play(id), 'act');
    const { controls } = (host.app.top as PlayScreen).session.keySet();
    for (const { keys, action } of controls.filter(({ whenHeld }) => !whenHeld)) {
      act.mockClear();
      hold(host, keys[0]);
      expect(act.mock.calls).toEqual([[action]]);
    }
  });
});

test.each([
  ['escape', 'Resume'],
  ['f1', 'In every game'],
  ['f10', 'Press any key'],
  ['ctrl+\\', 'Your name'],
])('what a held %s opens stays open', (name, text) => {
  const host = new TimedHost();
  host.play('tetris');
  hold(host, name);
  expect(host.text).toContain(text);
});

test('in a menu a held arrow moves on, and a held Enter chooses once', () => {
  const host = new TimedHost();
  host.app.push(new MainMenu(host.app, GAMES, {}));
  hold(host, 'down');
  expect(host.text).toContain(`► ${GAMES[4].title}`);
  hold(host, 'enter');
  expect(host.text).toContain('► Start');
});

test('a prompt takes the repeats of what is typed in it, but not of the key that has opened it', () => {
  const host = new TimedHost();
  const accept = jest.fn();
  host.app.push(new MainMenu(host.app, GAMES, {}));
  host.app.push(new Prompt(host.app, { title: '', text: '', initial: '', maxLength: 20, accept }));
  host.app.input([{ type: 'key', name: 'n', text: 'n', phase: 'repeat' }]);
  hold(host, 'a', 'a');
  host.key('enter');
  expect(accept).toHaveBeenCalledWith('aaaa');
});
