import { join } from 'node:path';
import { range } from '../../src/core/numbers';
import { levelText as frogLevel } from '../games/quappe/support';
import { levelText } from '../games/spacemission/support';
import { scratch } from '../support/folders';
import { KEYS, Pty } from '../support/pty';
import { SLOW_LAYER, SLOW_SCRIPT } from '../support/slow-maps';

test.each([
  ['\x03', 130],
  ['SIGTERM', 143],
])('a slow map shows its progress in Digger, and answers Esc and %j', async (way, code) => {
  const pty = new Pty(['play', 'digger', '--no-menu', '--levels', scratch(SLOW_LAYER)]);
  await pty.see(/Making the landscape[^]*\d%/);
  pty.send(KEYS.escape);
  await pty.see('Resume');
  if (way === 'SIGTERM') pty.process.kill(way);
  else pty.send(way);
  expect(await pty.exited).toBe(code);
});

test.each([
  [['play', 'digger', '--levels'], KEYS.escape, 130],
  [['landscape'], KEYS.escape, 130],
  [['check'], '\x03', -2],
])('%j shows a progress line for a slow script, which %j ends', async (words, key, code) => {
  const pty = new Pty([...words, scratch(SLOW_SCRIPT)]);
  await pty.see(/Trying the script.*\d%/);
  pty.send(key);
  expect(await pty.exited).toBe(code);
});

test("the menu reads a user's levels in the background, and Esc ends that", async () => {
  const folder = scratch({ 'Landscape.txt': 'map M {};' });
  const pty = new Pty(['--levels', folder]);
  await pty.see('Digger');
  scratch(SLOW_SCRIPT, folder);
  pty.send('\r');
  await pty.see('Trying the script');
  pty.send(KEYS.escape);
  await pty.until(() => !pty.text.includes('Reading levels') && pty.text.includes('Map viewer'));
});

test('check --solve shows how far it is', async () => {
  const units = range(0, 19_999).map((index) => `Enemy 5 ${48 * (index >> 2)} ${32 * (index % 3)} 1`);
  const pty = new Pty(['check', '--solve', join(scratch({ 'a.lev': levelText(...units) }), 'a.lev')]);
  await pty.see(/Solving file 1 of 1, level 1: seed 1, \d+:\d\d played/);
});

test('a demo takes keys while its bot searches a hopeless level', async () => {
  const pty = new Pty(['play', 'quappe', '--demo', '--levels', scratch({ 'a.lvl': frogLevel() })]);
  await pty.see('DEMO');
  pty.send('?');
  await pty.see('Karl Quappe: help');
});
