import { chmodSync, existsSync, readFileSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { CareerFile } from '../../src/storage/career-file';
import { ScoreFiles } from '../../src/storage/scores';
import { orphansIn } from '../../src/storage/runs/held-run';
import { scratch } from '../support/folders';
import { sleep } from '../support/pty';
import { ADD_SCORES, SAVE_RUNS, WIN_DAYS, WRITE_LEVELS, saver } from '../support/savers';

const KILLS = process.env.SOAK ? 200 : 8;
const read = (folder: string) => new ScoreFiles(folder, 'TETSCORE', 'Tetris').read();

test('eight processes that save at once keep every entry', async () => {
  const folder = scratch();
  await Promise.all([...'abcdefgh'].map((name) => saver(ADD_SCORES, folder, name, '10').confirmed));
  expect(read(folder).lists).toHaveLength(80);
});

test(`${KILLS} kills during saving lose no confirmed score`, async () => {
  const folder = scratch();
  const lock = join(folder, 'TETSCORE.DAT.lock');
  const expected: string[] = [];
  for (let round = 0; round < KILLS; round++) {
    const { child, started, confirmed } = saver(ADD_SCORES, folder, `p${round}`, '1000');
    await started;
    await sleep(round % 13);
    child.kill('SIGKILL');
    expected.push(...(await confirmed));
    const { lists, notices } = read(folder);
    const names = new Set(lists.map(({ name }) => name));
    expect([notices, expected.filter((name) => !names.has(name))]).toEqual([[], []]);
    // Behind a dead process's lock, scores wait in files of their own. Every other time it is aged by hand.
    if (round % 2 && existsSync(lock)) utimesSync(lock, 0, 0);
  }
}, 600_000);

test(`${KILLS} kills leave a save or an edited level whole, and no older than confirmed`, async () => {
  const file = join(scratch(), 'Level 1.lev');
  for (let round = 0; round < KILLS; round++) {
    const { child, started, confirmed } = saver(WRITE_LEVELS, file, '100000');
    await started;
    await sleep(round % 13);
    child.kill('SIGKILL');
    const { length } = await confirmed;
    expect([length - 1, length].map((count) => `${count}\n`.repeat(9999))).toContain(readFileSync(file, 'latin1'));
  }
}, 600_000);

test(`${KILLS} kills while a run is saved leave it whole, and no older than confirmed`, async () => {
  for (let round = 0; round < KILLS; round++) {
    const folder = scratch();
    const { child, started, confirmed } = saver(SAVE_RUNS, folder);
    await started;
    await sleep(round % 13);
    child.kill('SIGKILL');
    const last = Number((await confirmed).at(-1));
    const kept = readFileSync(orphansIn(folder).find(({ isWhole }) => isWhole)!.path, 'latin1');
    expect([last, last + 1, last + 2].map((count) => `${count}\n`.repeat(9999))).toContain(kept);
  }
}, 600_000);

test(`${KILLS} kills of two processes that save daily results lose no confirmed one`, async () => {
  const replays = join(scratch(), 'replays');
  const file = new CareerFile(replays);
  const expected: string[] = [];
  for (let round = 0; round < KILLS; round++) {
    const savers = [0, 1].map((each) => saver(WIN_DAYS, replays, String(2030 + 2 * round + each), '365'));
    await Promise.race(savers.map(({ started }) => started));
    await sleep(round % 13);
    for (const { child } of savers) child.kill('SIGKILL');
    for (const { confirmed } of savers) expected.push(...(await confirmed));
    expect(Object.keys(file.read().days)).toEqual(expect.arrayContaining(expected));
    expect(file.notices).toEqual([]);
    if (existsSync(`${file.path}.lock`)) utimesSync(`${file.path}.lock`, 0, 0);
  }
}, 600_000);

test('eight processes that write one level leave one whole version', async () => {
  const file = join(scratch(), 'Level 1.lev');
  await Promise.all([...'abcdefgh'].map(() => saver(WRITE_LEVELS, file, '10').confirmed));
  expect(readFileSync(file, 'latin1')).toBe('9\n'.repeat(9999));
});

test.each([
  // A limit on the size of files cuts a write short, as a full disk does.
  [
    'full',
    `process.on('SIGXFSZ', () => {}); require('child_process').execSync('/usr/bin/prlimit --fsize=100 --pid ' + process.pid);`,
    0o777,
  ],
  // Root may write anywhere, so the libraries are loaded first and the process then becomes nobody.
  [
    'read-only',
    `storage.canHold('latin1', 'a'); storage.withLock(words[0] + '.lock', () => storage.writeAtomically(words[0] + '.x', '')); if (!process.getuid()) process.setuid(65534);`,
    0o555,
  ],
])('a %s folder confirms nothing and keeps what it had', async (_, prelude, mode) => {
  const folder = join(scratch({ 'inner/Level 1.lev': 'old' }), 'inner');
  await saver(ADD_SCORES, folder, 'early', '5').confirmed;
  await saver(WIN_DAYS, join(folder, 'replays'), '2030', '5').confirmed;
  const contents = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]);
  const before = contents();
  const writeLevel = `try { storage.writeTextFile(words[0] + '/Level 1.lev', 'new'.repeat(999), 'latin1'); } catch { confirm('refused'); }`;
  const winDay = `if (new storage.CareerFile(words[0] + '/replays').add({ game: 'digger', run: 'late', seconds: 1 })) confirm('won');`;
  chmodSync(join(folder, '..'), 0o777);
  chmodSync(folder, mode);
  const confirmed = await saver(`${prelude}${ADD_SCORES}${writeLevel}${winDay}`, folder, 'late', '1').confirmed;
  chmodSync(folder, 0o777);
  expect([confirmed, contents()]).toEqual([['refused'], before]);
});
