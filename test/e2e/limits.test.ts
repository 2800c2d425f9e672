import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { range } from '../../src/core/numbers';
import { levelText } from '../games/spacemission/support';
import { numbered, zipOfNames } from '../support/archives';
import { PROGRAM, ROOT, scratch } from '../support/folders';
import { checkInSmallHeap, inSmallHeap } from '../support/oversized';
import { Pty } from '../support/pty';

const LEVEL = levelText('Enemy 1 0 0 1');
const DEEP_ZIP = zipOfNames([`${'a/'.repeat(30_000)}x`]);
const SUMMARY = { rules: 1, date: '2026-01-01T00:00:00Z', ticks: 10, outcome: 'playing', results: [], hash: '' };
const BODY = { seed: 1, choices: {}, level: 1, pack: '', levels: [], actions: [], log: [], pace: [] };

function replay(game: string, body: object | string, summary = {}) {
  const head = `DISKETTE REPLAY 1\n${JSON.stringify({ ...SUMMARY, game, ...summary })}\n`;
  const json = typeof body === 'string' ? body : JSON.stringify({ ...BODY, ...body });
  return Buffer.concat([Buffer.from(head), gzipSync(json, { level: 1 })]);
}

const verify = (path: string) => inSmallHeap('replay', path, '--verify', '--json');
const levels = (count: number, files: (number: number) => object) => ({
  levels: range(1, count).map((number) => ({ files: files(number) })),
});

test.each([
  ['20,000 entries', () => numbered(20_000, String)],
  ['2,000 entries, each ten folders deep', () => numbered(2000, (number) => `${number}/`.repeat(10) + 'x')],
])('a zip of %s is read in a heap of 256 MB', (_, names) => {
  const folder = scratch({ 'a.zip': zipOfNames([...names().slice(1), 'a.lev'], Buffer.from(LEVEL)) });
  expect(checkInSmallHeap(folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('0 errors, 0 warnings'),
  });
});

test('a zip past a limit is a warning among levels, in a heap of 256 MB', () => {
  expect(checkInSmallHeap(scratch({ 'a.lev': LEVEL, 'deep.zip': DEEP_ZIP }))).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/warning: passed over: .*nested too deeply/),
  });
});

test('the levels beside such a zip can be played', async () => {
  const pty = new Pty(['play', 'spacemission', '--levels', scratch({ 'a.lev': LEVEL, 'deep.zip': DEEP_ZIP })]);
  await pty.see('SpaceMission');
});

test('a worker that runs out of memory gives a message', () => {
  const large = levelText(...numbered(100_000, (number) => `Enemy 1 ${48 * number} 32 1`));
  const folder = scratch(Object.fromEntries(range(1, 10).map((number) => [`${number}.lev`, large])));
  const words = ['--max-old-space-size=32', PROGRAM, 'play', 'spacemission', '--levels', folder];
  expect(spawnSync(process.execPath, words, { encoding: 'utf8', env: { HOME: scratch() } })).toMatchObject({
    status: 1,
    stderr: `diskette: error: ${folder} cannot be read: there is not enough memory for it\n`,
  });
});

test.each([
  ['nesting', () => replay('tetris', '['.repeat(15e6) + ']'.repeat(15e6)), '16 levels'],
  ['actions', () => replay('tetris', `{"actions":[${'{},'.repeat(1e7)}{}]}`), 'limit of 20000'],
  ['numbers', () => replay('tetris', `{"log":[${'0,'.repeat(15e6)}0]}`), 'limit of 3000000'],
  ['texts', () => replay('tetris', `{"log":[${'"",'.repeat(1e7)}0]}`), 'limit of 600000'],
  ['objects in its summary', () => replay('tetris', {}, { more: Array(300_000).fill({}) }), 'limit of 10000'],
  ['different actions', () => replay('tetris', { actions: Array(10_001).fill(0) }), '"actions" is past the limit'],
  ['steps of pace', () => replay('tetris', { pace: Array(400_002).fill(0) }), '"pace" is past the limit'],
  [
    'files in a level',
    () =>
      replay(
        'spacemission',
        levels(1, () => ({ 'a.lev': LEVEL, 'b.lev': LEVEL, 'c.lev': LEVEL })),
      ),
    'limit of 2 level files',
  ],
  [
    'levels in its files',
    () =>
      replay(
        'rushhour',
        levels(1000, (n) => ({ 'level.txt': `"${n}" 0 0 0 ${'9 1 9 '.repeat(3)}`.repeat(200) + 'end' })),
      ),
    'limit of 2,000 levels',
  ],
  [
    'scenarios',
    () =>
      replay(
        'digger',
        levels(1000, (number) => ({ 'Landscape.txt': `map M${number} {};` })),
      ),
    'limit of 16 maps',
  ],
])('a replay with too much of %s is refused in a heap of 256 MB', (_, bytes, cause) => {
  const path = join(scratch({ 'a.replay': bytes() }), 'a.replay');
  expect(verify(path)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});

test('twelve hours, a million actions and 1,000 maps, as version 1.1 has recorded them, verify in a heap of 256 MB', () => {
  const { stdout } = verify(join(ROOT, 'test/fixtures/largest.replay'));
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, ticks: 12 * 3600 * 60 });
});
