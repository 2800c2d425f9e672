import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SettingsStore } from '../../src/storage/settings';
import { ROOT, scratch } from '../support/folders';

const fileWith = (text: string | Buffer) => join(scratch({ 'settings.json': text }), 'settings.json');

test('the version 1 file still opens', () => {
  const bytes = readFileSync(join(ROOT, 'test/fixtures/v1/settings.json'));
  const store = new SettingsStore(fileWith(bytes));
  expect(store.current).toMatchObject(JSON.parse(bytes.toString()));
  expect([store.option('banner'), store.notices]).toEqual(['on', []]);
});

test("two running games keep each other's changes, and unknown fields", () => {
  const path = fileWith('\ufeff{"version":1,"later":true}');
  const [first, second] = [new SettingsStore(path), new SettingsStore(path)];
  first.update(({ names }) => (names.a = 'A'));
  second.update(({ names }) => (names.b = 'B'));
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({ later: true, names: { a: 'A', b: 'B' } });
});

test.each([
  ['{\n"version": 1,,', 'line 2'],
  ['{"version":1,"names":[]}', '"names"'],
  ['{\n"version": 1,\n"options": {\n"speed": fast\n}\n}\n', 'line 4 '],
  ['[]', 'no version'],
])('damaged settings %j are kept', (text, cause) => {
  const path = fileWith(text);
  const store = new SettingsStore(path);
  expect([store.notices, store.option('music'), readFileSync(`${path}.BAD`, 'utf8')]).toEqual([
    [expect.stringContaining(cause)],
    'on',
    text,
  ]);
});

test('newer settings are never overwritten', () => {
  const path = fileWith('{"version":2}');
  new SettingsStore(path).update(({ names }) => (names.a = 'A'));
  expect(readFileSync(path, 'utf8')).toBe('{"version":2}');
});

test('a change that meets a lock is saved with the next', () => {
  const path = fileWith('{"version":1}');
  const store = new SettingsStore(path);
  mkdirSync(`${path}.lock`);
  store.update(({ names }) => (names.a = 'A'));
  rmSync(`${path}.lock`, { recursive: true });
  store.save();
  expect([store.notices, new SettingsStore(path).current.names]).toEqual([
    [expect.stringContaining('.lock')],
    { a: 'A' },
  ]);
});
