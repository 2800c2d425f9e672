import { buildSync } from 'esbuild';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './folders';

const STORAGE = buildSync({
  stdin: {
    contents: ['scores', 'text-files', 'files', 'runs/held-run', 'career-file']
      .map((name) => `export * from './${name}';`)
      .join(''),
    resolveDir: join(ROOT, 'src/storage'),
  },
  globalName: 'storage',
  format: 'iife',
  bundle: true,
  platform: 'node',
  packages: 'external',
  write: false,
}).outputFiles[0].text;

/** Runs a script against the storage code, in a process of its own. Each line that it prints confirms something as saved. */
export function saver(script: string, ...words: string[]) {
  const prelude = `const confirm = (line) => require('fs').writeSync(1, line + '\\n'), words = process.argv.slice(1);`;
  const child = spawn(process.execPath, ['-e', STORAGE + prelude + script, ...words], {
    cwd: ROOT,
    env: {},
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let output = '';
  child.stdout.on('data', (data) => (output += data));
  const started = new Promise((resolve) => child.stdout.once('data', resolve));
  const confirmed = new Promise<string[]>((resolve) =>
    child.on('close', () => resolve(output.split('\n').slice(0, -1))),
  );
  return { child, started, confirmed };
}

/** Arguments: folder, player, and how many lists to enter. Confirms `player list`. */
export const ADD_SCORES = `
  const files = new storage.ScoreFiles(words[0], 'TETSCORE', 'Tetris');
  for (let list = 0; list < words[2]; list++) {
    const entries = [{ name: words[1], score: 1, date: '2026-01-01T00:00:00Z' }];
    if (!files.add([{ name: words[1] + ' ' + list, timed: false, entries }]).failed) confirm(words[1] + ' ' + list);
  }`;

/** Arguments: the replays folder, a year, and how many of its days to win. Confirms each date. */
export const WIN_DAYS = `
  const file = new storage.CareerFile(words[0]);
  for (let day = 1; day <= words[2]; day++) {
    const date = new Date(Date.UTC(words[1], 0, day)).toISOString().slice(0, 10);
    const daily = { date, twist: 'fog', target: 1, progress: 1, won: true };
    if (file.add({ game: 'tetris', run: date, seconds: 1, daily })) confirm(date);
  }`;

/** Arguments: the file, and how many versions to write. Confirms each one's number. */
export const WRITE_LEVELS = `
  for (let count = 0; count < words[1]; count++) {
    storage.writeTextFile(words[0], (count + '\\n').repeat(9999), 'latin1');
    confirm(count);
  }`;

/** Arguments: the replays folder. Writes a run and its checkpoints in turns, and confirms the number of each such write. */
export const SAVE_RUNS = `
  const held = new storage.HeldRun(words[0], 'tetris');
  const bytes = (count) => Buffer.from((count + '\\n').repeat(9999));
  (async () => {
    for (let count = 0; ; count += 2) {
      held.write(bytes(count));
      confirm(count);
      held.checkpoint(bytes(count + 1));
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
  })();`;
