import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../src/core/numbers';
import { decodeReplay, headOf } from '../src/storage/replay-format';
import { newReplayName } from '../src/storage/runs/replay-library';
import { dateOf } from '../src/storage/score-lists';
import { ROOT, scratch } from '../test/support/folders';
import { KEYS, sleep } from '../test/support/pty';
import { Probe, diskette } from './probe';
import { report } from './report';

const REPLAYS = 5000,
  PLAYERS = 500;
const RESTART = [KEYS.escape, KEYS.down, KEYS.down, '\r'];

/** A data folder whose replays are all among somebody's best ten. */
function dataFolderWith(count: number): string {
  const sample = readFileSync(join(ROOT, 'test/fixtures/replays/tetris-marathon-3-rules-1.replay'));
  const { summary, packedBody } = decodeReplay(sample);
  const files = range(1, count).map((number) => {
    const date = dateOf(number * 3_600_000);
    const results = [{ list: 'Marathon', score: number, name: `Player ${number % PLAYERS}`, date }];
    const bytes = Buffer.concat([headOf({ ...summary, date, results }), packedBody]);
    return [`diskette/replays/${newReplayName('tetris', date)}`, bytes];
  });
  return scratch(Object.fromEntries(files));
}

/** Of the key that restarts a run, and of those in the seconds after it. */
async function slowestKey(count: number): Promise<number> {
  const words = diskette('play', 'tetris', '--no-menu', '--mode', 'marathon');
  const probe = new Probe(['/usr/bin/env', `XDG_DATA_HOME=${dataFolderWith(count)}`, ...words]);
  await probe.until('Hold');
  const moves = range(1, 40).map((press) => (press % 2 ? KEYS.left : KEYS.right));
  let slowest = 0;
  for (const key of [' ', ...RESTART, ...moves]) {
    slowest = Math.max(slowest, (await probe.answer(key)) ?? Infinity);
    await sleep(80);
  }
  await probe.quit();
  return slowest;
}

export async function library(): Promise<void> {
  const [few, many] = [await slowestKey(1), await slowestKey(REPLAYS)];
  report('The slowest key around a restart', [{ 'One replay, ms': few, '5,000 replays, ms': many, Ratio: many / few }]);
}
