import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { problemsWith } from '../../src/build/check-languages';
import { textsIn } from '../../src/build/texts-in-use';
import { GAMES } from '../../src/games/registry';
import { MainMenu } from '../../src/host/menus/main-menu';
import { useLanguage } from '../../src/storage/language-files';
import { preferredLanguages } from '../../src/storage/locale';
import { keyLabel } from '../../src/text/key-names';
import { decimal, listTitle, named, plural, preciseTime, t } from '../../src/text/language';
import { ROOT, scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';
import { Pty, runInShell } from '../support/pty';

afterEach(() => useLanguage('en'));

test.each([
  ['de_AT.UTF-8', 'auto', [], 'Bestenlisten'],
  ['fr_FR.UTF-8', 'auto', [], 'High scores'],
  ['de_DE.UTF-8', 'en', [], 'High scores'],
  ['C.UTF-8', 'en', ['--lang', 'de'], 'Bestenlisten'],
])('with the locale %s, the setting %s and the flags %j, the menu has %s', async (LANG, language, flags, word) => {
  const home = scratch({ '.config/diskette/settings.json': JSON.stringify({ version: 1, options: { language } }) });
  await new Pty(flags, { home, env: { LANG } }).see(word);
});

test.each([
  [{ LANG: 'de_DE', LANGUAGE: 'en_US:en' }, 'en en'],
  [{ LANG: 'de_DE', LANGUAGE: '', LC_ALL: '', LC_MESSAGES: '' }, 'de'],
  [{ LANG: 'de_DE', LANGUAGE: 'fr' }, 'fr'],
  [{ LANG: 'fr_CH', LANGUAGE: 'C:de' }, 'en de'],
  [{ LANG: 'en_GB', LC_MESSAGES: 'de@euro' }, 'de'],
  [{ LC_MESSAGES: 'de_DE', LC_ALL: 'fr.UTF-8' }, 'fr'],
  [{ LANG: 'de_DE', LC_ALL: 'C', LANGUAGE: 'de' }, 'en'],
  [{ LANGUAGE: 'de' }, 'en'],
])('with %j the user prefers: %s', (environment, languages) => {
  expect(preferredLanguages(environment).join(' ')).toBe(languages);
});

test('the first language in LANGUAGE that we have is spoken', async () => {
  await new Pty([], { env: { LANG: 'fr_CH', LANGUAGE: 'fr_CH:de:en' } }).see('Bestenlisten');
});

test('stray files among the languages and their texts are passed over', () => {
  const strays = ['.DS_Store', '._common.json', 'Thumbs.db', 'common.json~'];
  jest.isolateModules(() => {
    const fs = jest.requireActual('node:fs');
    jest.doMock('node:fs', () => ({ ...fs, readdirSync: (folder) => [...strays, ...fs.readdirSync(folder)] }));
    const { LANGUAGE_IDS, readLanguage } = require('../../src/storage/language-files');
    jest.dontMock('node:fs');
    expect(LANGUAGE_IDS).toEqual(['en', 'de']);
    expect(readLanguage('de').texts.Settings).toBe('Einstellungen');
  });
});

test('a change of the setting shows at once, also on the screens beneath, and the files stay English', () => {
  jest.useFakeTimers();
  const host = new TimedHost('en');
  const press = (names: string) => names.split(' ').forEach((name) => host.key(name));
  host.app.push(new MainMenu(host.app, GAMES, {}));
  const run = host.play('rushhour');
  run.state['scores'][0] = 7;
  press('escape down enter end up right');
  expect(host.text).toMatch(/Einstellungen[^]+Sprache +◄ Deutsch[^]+Esc Zurück/);
  press('escape escape');
  expect(host.text).toMatch(/Punkte 7[^]+Marktplatz[^]+Bewegen/);
  press('escape end enter');
  host.app.input([{ type: 'key', name: 'a', text: 'A', phase: 'press' }]);
  press('enter');
  expect(host.text).toContain('Bestenliste RushHour: Ampelhausen, leicht');
  press('enter');
  expect(host.text).toMatch(/Schwierigkeit +◄ leicht[^]+F1 Hilfe/);
  press('escape');
  expect(host.text).toMatch(/A:\\SPIELE[^]+Bestenlisten[^]+Esc Beenden/);
  expect(readFileSync(join(host.app.options.scoresFolder, 'RUSSCORE.TXT'), 'utf8')).toContain(
    '== Ampelhausen, easy, level 1 (most points) ==',
  );
  jest.useRealTimers();
});

test('commands print the same in a German locale', () => {
  const commands = `"$@" check "${ROOT}/levels/rushhour/Ampelhausen/1.map" nothing --solve; "$@" replay nothing --verify`;
  const [english, german] = ['C', 'de_DE.UTF-8'].map((locale) => runInShell(`export LANG=${locale}; ${commands}`));
  expect([german, german.stderr]).toEqual([english, expect.stringContaining('it does not exist')]);
});

test('plurals, numbers, lists and keys are German, and what a user has named is left alone', () => {
  useLanguage('de');
  const points = [1, 2].map((count) => plural('{count} point', '{count} points', count));
  expect([...points, decimal(1234.5, 2), preciseTime(67_259, 1), keyLabel('ctrl++')]).toEqual([
    '1 Punkt',
    '2 Punkte',
    '1234,50',
    '1:07,2',
    'Strg++',
  ]);
  expect([
    listTitle('Mine, hard, level 12'),
    named('constructor'),
    t('{name} has left.', { name: '{name} $&' }),
  ]).toEqual(['Mine, schwer, Level 12', 'constructor', '{name} $& ist gegangen.']);
});

test('the build finds what is missing, unused or of the wrong form', () => {
  const source = `t('Gone'); phrase("It's {here}"); plural(\n 'a car', '{count} cars', 2); t('Fine'); split('x')`;
  const texts = { "It's {here}": 'Es ist {da}', '{count} cars': { other: '{count} Autos' }, Fine: 'Gut', Old: 'Alt' };
  expect(problemsWith({ id: 'de', texts, names: { Ice: 'Eis' } }, new Map(textsIn(source)), new Set(['Oil']))).toEqual([
    'de: the text "Gone" is missing',
    `de: the text "It's {here}" has other {marks}`,
    'de: the text "{count} cars" lacks the form "one"',
    'de: the name "Oil" is missing',
    'de: the text "Old" is unused',
    'de: the name "Ice" is unused',
  ]);
});
