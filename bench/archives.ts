import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { range } from '../src/core/numbers';
import { BAD_ARCHIVES, bitmap, group, type Tree } from '../test/support/archives';
import { scratch } from '../test/support/folders';
import { checkInSmallHeap } from '../test/support/oversized';
import { sleep } from '../test/support/pty';
import { Probe, diskette, percentile } from './probe';
import { fastest, report } from './report';

const SCENARIOS = 40;

/** Its pictures and sounds are random bytes, which pack as badly as real ones. */
function packedFolder(): Buffer {
  const rows = range(0, 99).map((y) => range(0, 199).map((x) => (y < 30 + (x % 20) ? 0 : 158)));
  const scenario = (number: number): [string, Tree] => [
    `S${number}.c4s`,
    { 'Scenario.txt': `[Head]\nTitle=Scenario ${number}`, 'Map.bmp': bitmap(rows), 'Music.ogg': randomBytes(2 ** 18) },
  ];
  return group(Object.fromEntries(range(1, SCENARIOS).map(scenario)));
}

export async function archives(): Promise<void> {
  const bytes = packedFolder();
  const path = join(scratch({ 'All.c4f': bytes }), 'All.c4f');
  const commands = {
    'bare node': [process.execPath, '-e', 'console.log("Scenario 1"); setTimeout(() => {}, 9999)'],
    landscape: diskette('landscape', path),
    'play digger': diskette('play', 'digger', '--levels', path),
  };
  const rows = [];
  for (const [name, command] of Object.entries(commands)) {
    const runs = [];
    for (let count = 0; count < 5; count++) {
      const probe = new Probe(command);
      const ms = await probe.until(name === 'bare node' ? 'Scenario' : 'painted');
      await sleep(300);
      runs.push({ ms, megabytes: probe.megabytes });
      probe.stop();
    }
    rows.push({
      Command: name,
      'List shown, ms': percentile(
        runs.map(({ ms }) => ms),
        0.5,
      ),
      MB: Math.max(...runs.map(({ megabytes }) => megabytes)),
    });
  }
  report(`A packed folder of ${(bytes.length / 2 ** 20).toFixed(1)} MiB with ${SCENARIOS} scenarios`, rows);
  report(
    'Refusing an archive, in a heap of 256 MB',
    BAD_ARCHIVES.map(([Archive, name, content]) => {
      const folder = scratch({ [name]: content() });
      return { Archive, ms: fastest(() => checkInSmallHeap(folder), 2) };
    }),
  );
}
