import { chmodSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { ScoreFiles } from '../../src/storage/scores';
import { PROGRAM, scratch } from '../support/folders';
import { KEYS, Pty, run, runInShell, sleep, withoutRoot } from '../support/pty';

const scoresOf = (pty: Pty) => join(pty.home, '.local/share/diskette/scores');
const namesIn = (pty: Pty) =>
  new ScoreFiles(scoresOf(pty), 'TETSCORE', 'Tetris')
    .read()
    .lists.flatMap(({ entries }) => entries.map(({ name }) => name));

async function tetrisAt(place: 'play' | 'game over' | 'the prompt', home = scratch()) {
  const pty = new Pty(['play', 'tetris', '--no-menu'], { home });
  await pty.see('Bonus');
  if (place === 'game over') {
    pty.send(' '.repeat(60));
    await pty.see('Game over');
  } else if (place === 'the prompt') {
    await pty.type(' ', '\x1c', 'Jö');
    await pty.see('Jö_');
  }
  return pty;
}

test.each([
  ['game over', 'Player', {}],
  ['game over', 'Ada', { 'Player 1': 'Ada' }],
  ['the prompt', 'Jö', {}],
] as const)('F2 at %s plays again, and keeps the score as %s', async (place, name, names) => {
  const pty = await tetrisAt(
    place,
    scratch({ '.config/diskette/settings.json': JSON.stringify({ version: 1, names }) }),
  );
  pty.send(KEYS.f2);
  await pty.see(`kept under the name ${name}`);
  expect(namesIn(pty)).toEqual([name]);
});

test.each([
  ['play', 'SIGTERM', ['Player']],
  ['play', '\x1c\x1c', ['Player']],
  ['play', '\x03', []],
  ['game over', 'SIGHUP', ['Player']],
  ['game over', '\x1c', ['Player']],
  ['game over', '\x03', ['Player']],
  ['the prompt', '\x03', ['Jö']],
  ['the prompt', 'SIGTERM', ['Jö']],
  ['the prompt', 'closing', ['Jö']],
  ['the prompt', KEYS.escape, []],
] as const)('at %s, %j leaves the list with %j', async (place, way, names) => {
  const pty = await tetrisAt(place);
  if (way.startsWith('SIG')) pty.process.kill(way);
  else if (way === 'closing') pty.hangUp();
  else pty.send(way);
  await pty.exited;
  expect(namesIn(pty)).toEqual(names);
});

test.each(['game over', 'the prompt'] as const)('after kill -9 at %s, the next start keeps the run', async (place) => {
  const pty = await tetrisAt(place);
  pty.kill();
  await pty.exited;
  const next = new Pty([], { home: pty.home });
  await next.see(/Best \d+ by Player/);
  expect(next.text.includes('Your unfinished run')).toBe(place === 'the prompt');
});

test('a lock from the future is named, and the score is saved once it is gone', async () => {
  const pty = await tetrisAt('the prompt');
  const lock = join(scoresOf(pty), 'TETSCORE.DAT.lock');
  mkdirSync(lock, { recursive: true });
  utimesSync(lock, new Date('2099-01-01'), new Date('2099-01-01'));
  pty.send('\r');
  await pty.until(() => /TETSCORE\.DAT\.lock.*Tryagain/.test(pty.words));
  expect(namesIn(pty)).toEqual(['Jö']);
  rmSync(lock, { recursive: true });
  pty.send('\r');
  await pty.until(() => !pty.text.includes('Try again') && /1\. +Jö/.test(pty.text));
  expect(readdirSync(scoresOf(pty))).toEqual(['TETSCORE.DAT', 'TETSCORE.TXT']);
});

async function changedMap(file: string, options = {}) {
  const pty = new Pty(['edit', file], options);
  await pty.see('no crossing');
  await pty.type(KEYS.right, KEYS.down, '|');
  await pty.see('(not saved)');
  return pty;
}

test.each(['SIGHUP', 'SIGTERM', 'a held Ctrl+C', 'Ctrl+C in a small window'])(
  'after %s, the next edit offers the unsaved work',
  async (way) => {
    const file = join(scratch({ '1.map': '---\n' }), '1.map');
    const first = await changedMap(file);
    if (way.endsWith('window')) {
      first.resize(40, 10);
      await first.see('too small');
    }
    if (way.startsWith('SIG')) first.process.kill(way);
    else first.send(way.includes('held') ? '\x03\x03\x03' : '\x03');
    await first.exited;
    const pty = new Pty(['edit', file], { home: first.home });
    await pty.see('Bring them back');
    await pty.type('\r', KEYS.f2);
    await pty.see('Saved');
    const rescued = readdirSync(join(pty.home, '.local/share/diskette/rescued'));
    expect([readFileSync(file, 'latin1'), rescued]).toEqual(['---\n |\n', []]);
  },
);

test('rescued work stays through a save and through another rescue, until it is taken or thrown away', async () => {
  const file = join(scratch({ '1.map': '---\n' }), '1.map');
  const home = scratch();
  const edit = async (...keys: string[]) => {
    const pty = new Pty(['edit', file], { home });
    await pty.see('editor: 1.map');
    await pty.type(...keys);
    return pty;
  };
  const hangUp = async (pty: Pty) => {
    await pty.see('(not saved)');
    pty.hangUp();
    await pty.exited;
  };
  await hangUp(await edit(KEYS.down, '|'));
  const second = await edit(KEYS.escape, KEYS.f2);
  await second.see('Saved');
  await second.type(KEYS.right, KEYS.down, '|');
  await hangUp(second);
  const third = await edit(KEYS.down, '\r');
  await third.see('► Bring them back');
  await sleep(800);
  await third.type('\r', KEYS.f2);
  await third.see('Saved');
  expect(readFileSync(file, 'latin1')).toBe('---\n|\n');
  expect(readdirSync(join(home, '.local/share/diskette/rescued'))).toEqual([]);
});

test('edits that cannot be rescued are said to be lost', async () => {
  const file = join(scratch({ '1.map': '---\n' }), '1.map');
  const pty = await changedMap(file, { home: scratch({ '.local/share/diskette/rescued': 'a file in the way' }) });
  pty.process.kill('SIGTERM');
  await pty.exited;
  expect(pty.words).toMatch(/1\.maparelost\..*isnotafolder/);
});

test.each([
  [0o444, 'is read-only'],
  [0o200, 'can no longer be read'],
])('the editor asks before it replaces a file of mode %d, which %s', async (mode, reason) => {
  const file = join(scratch({ '1.map': '---\n' }), '1.map');
  const pty = await changedMap(file, { wrapper: withoutRoot });
  chmodSync(file, mode);
  pty.send(KEYS.f2);
  await pty.see(reason);
  chmodSync(file, 0o644);
  expect(readFileSync(file, 'latin1')).toBe('---\n');
});

describe('--out', () => {
  const scenario = () =>
    scratch({ 'Landscape.txt': 'map M { mat=Rock; algo=random; };', 'Map.bmp': 'old', 'old.png': 'old' });

  test.each([
    [[], 1, 'a map that its scenario uses'],
    [['--format', 'png', '--force'], 2, 'end its name in .png'],
    [['--format', 'grid'], 1, 'a map that its scenario uses'],
  ])('with %j leaves Map.bmp alone', (flags, status, message) => {
    const out = join(scenario(), 'Map.bmp');
    const result = run('landscape', join(out, '..'), '--out', out, ...flags);
    expect([result.status, result.stderr, readFileSync(out, 'latin1')]).toEqual([
      status,
      expect.stringContaining(message),
      'old',
    ]);
  });

  test('replaces a read-only file only with --force', () => {
    const out = join(scenario(), 'old.png');
    chmodSync(out, 0o444);
    const statuses = [[], ['--force']].map((flags) => run('landscape', join(out, '..'), '--out', out, ...flags).status);
    expect([statuses, readFileSync(out, 'latin1').slice(1, 4)]).toEqual([[1, 0], 'PNG']);
  });

  test('keeps the old picture on a full disk', () => {
    const folder = scenario();
    const result = runInShell('ulimit -f 0; "$@"', 'landscape', folder, '--out', join(folder, 'old.png'));
    expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/error: .*the disk is full\n$/) });
    expect([readFileSync(join(folder, 'old.png'), 'latin1'), readdirSync(folder).length]).toEqual(['old', 3]);
  });
});

test('where no file can be written, the game says so and the terminal stays sound', async () => {
  const script = 'ulimit -f 0; exec "$@"';
  const pty = new Pty(['-c', script, '-', process.execPath, PROGRAM, 'play', 'tetris', '--no-menu'], {
    command: '/bin/sh',
  });
  await pty.see('Bonus');
  pty.process.kill('SIGTERM');
  expect([await pty.exited, pty.terminal.buffer.active.type]).toEqual([143, 'normal']);
  expect([pty.words, existsSync(join(scoresOf(pty), 'TETSCORE.DAT'))]).toEqual([
    expect.stringContaining('thediskisfull'),
    false,
  ]);
});
