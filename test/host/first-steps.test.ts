import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../../src/games/registry';
import { MainMenu } from '../../src/host/menus/main-menu';
import { PlayScreen } from '../../src/host/play/play-screen';
import { scoreFilesOf } from '../../src/host/scores/score-files';
import type { Launch } from '../../src/host/session/session';
import { LANGUAGE_IDS } from '../../src/storage/language-files';
import { SettingsStore } from '../../src/storage/settings';
import { translated } from '../../src/text/language';
import { entryOf } from '../golden/setups';
import { scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function atMenu(host = new TimedHost(), launch: Launch = {}): TimedHost {
  host.app.push(new MainMenu(host.app, GAMES, launch));
  host.app.run();
  return host;
}

function press(host: TimedHost, names: string): TimedHost {
  for (const name of names.split(' ')) {
    host.key(name);
    host.tasks.runAll();
  }
  return host;
}

/** A new start that has the other's settings file, and none of its runs. */
function restarted({ app }: TimedHost, launch?: Launch): TimedHost {
  const host = new TimedHost();
  host.app.settings.current = new SettingsStore(join(app.options.scoresFolder!, 'settings.json')).current;
  return atMenu(host, launch);
}

const setupOf = ({ app }: TimedHost) => (app.top as PlayScreen).run.setup;

describe.each(GAMES)('$title', ({ id, title, menuKey }) => {
  const keys = ['tetris', 'duplix'].includes(id) ? `${menuKey} enter enter` : `${menuKey} enter`;

  test('shows its key in the menu', () => {
    expect(atMenu().text).toMatch(new RegExp(`${title} +${menuKey.toUpperCase()} `));
  });

  test('is at most three keys away at first, and one after a restart', () => {
    const first = press(atMenu(), keys);
    expect(first.app.top).toBeInstanceOf(PlayScreen);
    const second = restarted(first);
    expect(second.text).toContain(`► Again: ${title}`);
    expect(press(second, 'enter').app.top).toBeInstanceOf(PlayScreen);
  });
});

describe('the last game', () => {
  test('has the choices it was played with, whatever the start screen was set to since', () => {
    const host = press(atMenu(), 't m down enter down right right enter');
    host.app.settings.update(({ choices }) => (choices['tetris/mode'] = 'dig'));
    const later = restarted(host);
    expect(later.text).toContain('Marathon, level 3');
    expect(setupOf(press(later, 'enter'))).toMatchObject({ level: 3, choices: { mode: 'marathon' } });
  });

  test('has its set of levels', () => {
    const host = press(atMenu(), 'r down right down right enter');
    const { pack } = setupOf(host);
    expect(pack).not.toBe('Ampelhausen');
    expect(setupOf(press(restarted(host), 'enter'))).toMatchObject({ pack, level: 2 });
  });

  test('finds the folder that --levels named, and says so when that is gone', () => {
    const path = scratch(entryOf({ game: 'rushhour' }).levels!.starter());
    const host = press(atMenu(undefined, { source: { path } }), 'r enter');
    expect(setupOf(press(restarted(host), 'enter')).levels).toEqual(setupOf(host).levels);
    rmSync(path, { recursive: true });
    expect(press(restarted(host), 'enter').text).toContain('does not exist');
  });

  test('does not start with other levels when its own are gone', () => {
    const host = press(atMenu(), 'r enter');
    host.app.settings.update(({ last }) => (last.pack = 'Atlantis'));
    expect(press(restarted(host), 'enter').text).toContain('The levels "Atlantis" are no longer there.');
  });

  test('is not offered by a menu for other levels', () => {
    const host = press(atMenu(), 'r enter');
    expect(restarted(host, { source: { path: scratch() } }).text).not.toContain('Again');
  });

  test('is never a demo', () => {
    const host = new TimedHost();
    host.play('tetris', { demo: true });
    expect(restarted(host).text).toContain('► Tetris');
  });
});

test('the list of modes opens on the chosen one, and Esc leaves that as it is', () => {
  const host = press(atMenu(), 's m');
  expect(host.text).toMatch(/normal +The original[^]+► arcade +Three weapons/);
  expect(setupOf(press(host, 'up escape enter')).choices.mode).toBe('arcade');
});

test.each(GAMES)('each mode of $title has a line about it', (entry) => {
  const { values = [], blurbs = {} } = entry.load().game.choices.find(({ name }) => name === 'mode') ?? {};
  expect(Object.keys(blurbs)).toEqual(expect.arrayContaining(values));
});

describe.each(LANGUAGE_IDS)('in %s at 80x24', (language) => {
  test.each(GAMES)('the list of modes of $title shows each line in full', (entry) => {
    const { values = [], blurbs = {} } = entry.load().game.choices.find(({ name }) => name === 'mode') ?? {};
    const { text } = press(atMenu(new TimedHost(language)), `${entry.menuKey} m`);
    expect(values.filter((value) => !text.includes(translated(blurbs[value])))).toEqual([]);
  });
});

describe.each(['tetris', 'duplix'])('the keys of %s', (game) => {
  test('are the arrows for whoever accepts the question', () => {
    expect(setupOf(press(atMenu(), `${game[0]} enter enter`)).choices.keys).toBe('arrows');
  });

  test('are those of 1989 where nobody is asked', () => {
    expect(new TimedHost().play(game).setup.choices.keys).toBe('original');
  });
});

test('the menu names the list of the best score', () => {
  const host = new TimedHost();
  const entries = [{ name: 'Ada', score: 1234, date: '2026-01-01T00:00:00Z' }];
  scoreFilesOf(host.app, GAMES[0]).add([{ name: 'Marathon', timed: false, entries }]);
  expect(atMenu(host).text).toContain('Marathon: Best 1234 by Ada');
  expect(host.text).not.toContain('rules of 1989');
});
