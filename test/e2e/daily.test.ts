import { GAMES } from '../../src/games/registry';
import { Pty, run, runInShell } from '../support/pty';

const dayOf = (...words: string[]) => JSON.parse(run('daily', '--json', ...words).stdout);

test('daily --json has a task for each game, and the same in every time zone', () => {
  const day = dayOf('--date', '2027-06-30');
  expect(day).toMatchObject({ date: '2027-06-30', results: [], streak: 0 });
  expect(day.tasks).toMatchObject(
    GAMES.map(({ id }) => ({ game: id, seed: expect.any(Number), goal: expect.stringContaining('within') })),
  );
  expect(JSON.parse(runInShell('TZ=Pacific/Kiritimati "$@" daily --json --date 2027-06-30').stdout)).toEqual(day);
});

test.each([
  [['daily', '--date', '2027-02-30'], '--date takes a date'],
  [['play', 'tetris', '--daily', '--seed', '0'], '--daily does not go with --seed'],
  [['play', 'tetris', '--daily', '--mode', 'sprint'], '--daily does not go with --mode'],
])('%j is wrong usage', (words, message) => {
  const { status, stderr } = run(...words);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});

test('a task that a signal ends counts as a try', async () => {
  const pty = new Pty(['play', 'tetris', '--daily'], { isFast: true });
  await pty.see('Daily challenge: Tetris');
  await pty.type('\r');
  await pty.see(/\d:\d[1-4] +left/);
  pty.process.kill('SIGTERM');
  await pty.exited;
  const next = new Pty(['daily'], { home: pty.home });
  await next.see(/\[ \] Tetris +got \d+ of \d+ \(1 try\)/);
});
