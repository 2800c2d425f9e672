import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../../src/games/registry';
import { PROGRAM, scratch } from '../support/folders';
import { OVERSIZED, checkInSmallHeap } from '../support/oversized';
import { KEYS, Pty, runInShell } from '../support/pty';

test.each(GAMES)('$title starts, helps and pauses like the rest, with LANG=C and NO_COLOR', async ({ id, title }) => {
  const pty = new Pty(['play', id, '--keys', 'original'], { env: { LANG: 'C', NO_COLOR: '1' } });
  await pty.see('► Start');
  await pty.type('\r');
  await pty.see(/F10 +Pause/);
  await pty.type('?');
  await pty.see(`${title}: help`);
  await pty.type(KEYS.escape, KEYS.f10);
  await pty.see('Press any key');
  await pty.type(KEYS.escape);
  await pty.see(/Resume[^]*Restart[^]*Quit/);
  expect(pty.output).not.toMatch(/\x1b\[[\d;]*\b([349]\d|10\d)[;m]/);
});

test('the menu loads no rules, no level reader and not yargs', async () => {
  const folder = scratch();
  const pty = new Pty([], { env: { NODE_V8_COVERAGE: folder } });
  await pty.see('Digger');
  await pty.type(KEYS.escape, '\r');
  await pty.exited;
  const scripts = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8')).result;
  // In the bundle, a function with the name of each source file runs that file.
  const called = scripts.flatMap(({ functions }) => functions).filter(({ ranges }) => ranges[0].count);
  const loaded = [...scripts.map(({ url }) => url), ...called.map(({ functionName }) => functionName)].join('\n');
  expect(loaded).toContain('src/games/registry.ts');
  expect(loaded).not.toMatch(
    /src\/games\/\w+\/(?!view\/(art|cover|backdrop|scenery|squares))|src\/landscape|yargs|iconv/,
  );
});

test.each([
  ['with', ''],
  [
    'without',
    `const { on } = process; process.on = (name, then) => on.call(process, name, name === 'SIGHUP' ? () => {} : then);`,
  ],
])('closing the terminal ends the game, %s a SIGHUP', async (_, prelude) => {
  const words = ['-r', join(scratch({ 'prelude.js': prelude }), 'prelude.js'), PROGRAM, 'play', 'quappe', '--no-menu'];
  const pty = new Pty(words, { command: process.execPath });
  await pty.see('Pause');
  pty.hangUp();
  expect(await pty.exited).toBe(129);
});

test.each([
  ['scores'],
  [
    'landscape',
    scratch({ 'Landscape.txt': 'map M { mat=Rock; algo=random; };' }),
    '--format',
    'grid',
    '--size',
    '999x999',
  ],
])('%s ends quietly when its reader has gone', (...words) => {
  const { stdout, stderr } = runInShell(
    '"$@" | head -1; echo "${PIPESTATUS[0]}"',
    ...words.filter((word) => typeof word === 'string'),
  );
  expect([stdout, stderr]).toEqual([expect.stringMatching(/^.+\n0\n$/), '']);
});

test.each(OVERSIZED)('%s is refused in a heap of 256 MB', (_, files, cause) => {
  expect(checkInSmallHeap(scratch(files()))).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});
