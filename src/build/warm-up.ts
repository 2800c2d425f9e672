import { build } from 'esbuild';
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROJECT } from './bundle';

const PATIENCE_MS = 20_000;

const exportOf = (map: string): string[] => ['landscape', `levels/landscape/${map}`, '--format=grid', '--size=64x64'];

/** Starts with their keys. Each adds to the caches what it has compiled. */
const REHEARSALS: [words: string[], keys?: string[]][] = [
  [[], ['2', '8']],
  [['play', 'tetris', '--no-menu'], [...'789 ']],
  [['play', 'quappe', '--no-menu'], ['w']],
  [exportOf('2 Islands')],
  [exportOf('6 Ruins')],
  [exportOf('7 Volcano')],
  // The other commands share one cache of the first part, and some of them open a screen.
  [['--mute'], ['2']],
  [['check', 'levels/quappe']],
];

/** Runs the program a few times, so that it writes the code caches that we ship. One that fails only costs its cache. */
export async function warmUp(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'diskette-'));
  const rehearsal = join(home, 'rehearsal.js');
  await build({ entryPoints: [join(PROJECT, 'src/build/rehearsal.ts')], outfile: rehearsal, platform: 'node' });
  const rehearse = (words: string[], keys: string[] = []): Promise<unknown> => {
    const env = {
      HOME: home,
      APPDATA: home,
      LOCALAPPDATA: home,
      PATH: home,
      COLORTERM: 'truecolor',
      DISKETTE_REHEARSAL: JSON.stringify(keys),
    };
    const command = ['--require', rehearsal, 'dist/cli/main.js', ...words];
    return new Promise((resolve) =>
      execFile(process.execPath, command, { cwd: PROJECT, env, timeout: PATIENCE_MS }, resolve),
    );
  };
  for (const [words, keys] of REHEARSALS) await rehearse(words, keys);
  rmSync(home, { recursive: true, force: true });
}
