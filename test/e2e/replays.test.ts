import { Terminal } from '@xterm/headless';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/core/numbers';
import { NO_METER } from '../../src/core/progress';
import { namesInFolder } from '../../src/storage/files';
import { readReplay } from '../../src/storage/replay-format';
import { UnfinishedRuns } from '../../src/storage/runs/unfinished';
import { openReplay } from '../../src/work/replays/opening';
import { scratch } from '../support/folders';
import { Pty, run } from '../support/pty';

const MARATHON = ['play', 'tetris', '--mode', 'marathon', '--no-menu', '--seed', '1'];
const scoreOn = (pty: Pty) => Number(/Score +(\d+)/.exec(pty.text)?.[1]);

async function begun(words: string[] = [], options = {}) {
  const pty = new Pty([...MARATHON, ...words], options);
  await pty.see('Hold');
  await pty.type(' ', ' ');
  await pty.until(() => scoreOn(pty) > 40);
  return pty;
}

test('after a closed terminal the menu offers to go on, once, and Ctrl+C drops the run', async () => {
  const first = await begun();
  const { home } = first;
  const score = scoreOn(first);
  first.hangUp();
  await first.exited;
  const second = new Pty([], { home });
  await second.see('Your unfinished run of Tetris');
  await second.type('\r');
  await second.see('Press any key');
  expect(scoreOn(second)).toBe(score);
  const third = new Pty(['play', 'tetris', '--continue'], { home });
  expect([await third.exited, third.text]).toEqual([1, expect.stringContaining('no unfinished run of Tetris')]);
  second.send('\x03');
  await second.exited;
  expect(new UnfinishedRuns(join(home, '.local/share/diskette/replays')).all()).toEqual([]);
});

test('after kill -9 the run goes on from its last checkpoint, though its process id is in use again', async () => {
  const first = await begun([], { isFast: true });
  const folder = join(first.home, '.local/share/diskette/replays/unfinished');
  await first.until(() =>
    namesInFolder(folder).some(
      (name) => name.endsWith('.replay') && readReplay(join(folder, name)).summary.results[0].score > 40,
    ),
  );
  first.kill();
  await first.exited;
  for (const name of namesInFolder(folder))
    renameSync(join(folder, name), join(folder, name.replace(String(first.process.pid), String(process.pid))));
  const second = new Pty(['play', 'tetris', '--continue'], { home: first.home });
  await second.see('Press any key');
  expect(scoreOn(second)).toBeGreaterThan(40);
});

test('--record holds even for Ctrl+C, and the file verifies, plays and becomes an asciicast', async () => {
  const file = join(scratch(), 'my run');
  const first = await begun(['--record', file]);
  const score = scoreOn(first);
  first.send('\x03');
  await first.exited;
  const verified = run('replay', file, '--verify', '--json');
  expect([verified.status, JSON.parse(verified.stdout)]).toMatchObject([
    0,
    { ok: true, game: 'tetris', results: [{ list: 'Marathon', score }] },
  ]);

  const watcher = new Pty(['replay', file]);
  await watcher.see('End ');
  expect(scoreOn(watcher)).toBe(score);

  expect(run('replay', file, '--out', `${file}.cast`).status).toBe(0);
  const [header, ...events] = readFileSync(`${file}.cast`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const terminal = new Terminal({ cols: header.width, rows: header.height, allowProposedApi: true });
  await new Promise<void>((resolve) => terminal.write(events.map(([, , output]) => output).join(''), resolve));
  const lines = range(0, 23).map((y) => terminal.buffer.active.getLine(y)!.translateToString());
  expect([header.version, lines.join()]).toEqual([2, expect.stringMatching(`Score +${score}`)]);

  writeFileSync(file, readFileSync(file, 'latin1').replace(`"score":${score}`, '"score":99999'), 'latin1');
  expect(run('replay', file, '--verify', '--json')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('"ok": false'),
  });
});

test('a folder that cannot be written costs the replay, and neither the game nor the score', async () => {
  const home = scratch({ '.local/share/diskette/replays': 'a file in the way' });
  const pty = await begun([], { home, isFast: true });
  pty.send('\x1c');
  await pty.see('Your name');
  await pty.type('Ada', '\r');
  await pty.see('The replay could not be saved');
  expect(readFileSync(join(home, '.local/share/diskette/scores/TETSCORE.TXT'), 'utf8')).toContain('Ada');
});

test("check --solve --record keeps the bot's win", () => {
  const folder = scratch({ 'Town/level.txt': '"A" 0,0,0 17,4,5 17,4,5 17,4,5 end' });
  const { files } = JSON.parse(
    run('check', join(folder, 'Town'), '--solve', '--json', '--record', join(folder, 'wins')).stdout,
  );
  const { replay, seconds } = files[0].levels[0];
  const { mismatch, ticks } = openReplay(readReplay(replay), NO_METER);
  expect([replay, mismatch, Math.round(ticks / 6) / 10]).toEqual([
    join(folder, 'wins/Town-level-1.replay'),
    undefined,
    seconds,
  ]);
});
