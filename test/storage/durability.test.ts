import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { ScoreFiles } from '../../src/storage/scores';
import { scratch } from '../support/folders';
import { sleep } from '../support/pty';
import { ADD_SCORES, saver } from '../support/savers';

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
    // Waiting for a dead process's lock to go stale is tried once; after that it is aged by hand.
    if (round > 0 && existsSync(lock)) utimesSync(lock, 0, 0);
  }
}, 600_000);
