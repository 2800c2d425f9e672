import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { levelText } from '../test/games/quappe/support';
import { scratch } from '../test/support/folders';
import { sleep } from '../test/support/pty';
import { Probe, diskette, percentile } from './probe';
import { report } from './report';
import { scenes } from './scenes';

const WINDOWS = [
  [80, 24],
  [210, 55],
];

export async function games(): Promise<void> {
  const rows = [];
  for (const { name, game, files, flags = [], keys = '', loadingMs = 0, warmUpMs = 10_000 } of scenes().filter(
    (scene) => scene.game === (process.env.GAME ?? scene.game),
  )) {
    for (const [columns, lines] of WINDOWS) {
      const probe = new Probe(
        diskette('play', game, '--no-menu', '--seed', '1', ...(files ? ['--levels', scratch(files)] : []), ...flags),
        columns,
        lines,
      );
      await probe.until('Help');
      await sleep(loadingMs);
      probe.send(keys);
      await sleep(warmUpMs);
      const { cpu, frames } = await probe.load(() => sleep(5000));
      rows.push({
        Scene: name,
        Window: `${columns}x${lines}`,
        'Frames a second': frames,
        'CPU %': cpu,
        MB: probe.megabytes,
      });
      probe.stop();
    }
  }
  report('Games at their fullest', rows);
}

export async function reload(): Promise<void> {
  const file = join(scratch({ 'a.lvl': levelText() }), 'a.lvl');
  const probe = new Probe(diskette('play', 'quappe', '--no-menu', '--watch', '--levels', file));
  await probe.until('Help');
  const times = [];
  for (let round = 0; round < 5; round++) {
    await sleep(2500);
    probe.output = '';
    const before = await probe.until('');
    writeFileSync(`${file}~`, levelText({ 0: [[round, 1, 0]] }));
    renameSync(`${file}~`, file);
    times.push((await probe.until('Reloaded')) - before);
  }
  probe.stop();
  report('Watching', [{ 'From save to restart, median ms': percentile(times, 0.5), 'Slowest ms': Math.max(...times) }]);
}
