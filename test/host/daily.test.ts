import fs, { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { daysAfter } from '../../src/core/dates';
import { BotPlayer } from '../../src/engine/bot';
import { GAMES } from '../../src/games/registry';
import { showDaily } from '../../src/host/daily/daily-screen';
import { taskFor } from '../../src/host/daily/day';
import { playTask } from '../../src/host/daily/playing';
import { recover } from '../../src/host/outcome/recovery';
import { emptyCareer } from '../../src/storage/career';
import { CareerFile } from '../../src/storage/career-file';
import { namesInFolder } from '../../src/storage/files';
import { UnfinishedRuns } from '../../src/storage/runs/unfinished';
import { scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';

const DATE = '2027-03-01';

beforeEach(() => jest.useFakeTimers({ now: new Date(2027, 2, 1, 12) }));
afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

function daily() {
  const host = new TimedHost();
  const { replaysFolder, scoresFolder: home } = host.app.options;
  showDaily(host.app, {});
  host.app.run();
  const press = (names: string) => names.split(' ').forEach((name) => (host.key(name), host.wait(700)));
  /** The bot plays the task that is on the screen. */
  const win = () => {
    const run = host.app.top['run'];
    const player = new BotPlayer(GAMES[0].load().bot);
    while (!run.isOver) run.step([player]);
    host.wait(5000);
  };
  const career = () => new CareerFile(replaysFolder).read();
  const recovered = () =>
    namesInFolder(join(replaysFolder, 'unfinished')).flatMap((name) => {
      const orphan = { game: 'tetris', path: join(replaysFolder, 'unfinished', name) };
      return recover({ ...orphan, isWhole: name.endsWith('.replay') }, replaysFolder, host.app.settings);
    });
  return { host, home, replaysFolder, press, win, career, recovered };
}

test('a task tells its goal first, and its clock waits', () => {
  const { host, press, career } = daily();
  press('enter');
  host.wait(60_000);
  expect(host.text).toMatch(/Daily challenge: Tetris[^]+ within \d:\d\d/);
  press('escape');
  expect(career()).toEqual(emptyCareer());
});

test('a win is kept, enters no list, and leads on to the next task', () => {
  const { host, home, press, win, career } = daily();
  press('enter enter');
  expect(host.text).toMatch(/0\/\d+ .+\d:\d\d +left/);
  win();
  press('enter');
  expect(career().days[DATE].tetris).toMatchObject({ won: true, tries: 1 });
  expect(host.text).toMatch(/1 of 6 won, 1 day in a row[^]+\[x\] Tetris +won in \d:\d\d\.\d[^]+► \[ \] Duplix/);
  expect(namesInFolder(home).filter((name) => name.includes('SCORE'))).toEqual([]);
});

test('F2 starts the same task again, and counts a try that cannot be gone on with', () => {
  const { host, press, career, replaysFolder } = daily();
  press('enter enter');
  const { setup } = host.app.top['run'];
  host.wait(5000);
  press('f2');
  expect(host.app.top['run'].setup).toEqual(setup);
  expect(career().days[DATE].tetris).toMatchObject({ won: false, tries: 1 });
  expect(new UnfinishedRuns(replaysFolder).all()).toEqual([]);
});

test('a practice speed does not slow a task', () => {
  const { host, press } = daily();
  host.app.settings.update(({ options }) => (options.speed = '50'));
  press('enter enter');
  host.wait(5000);
  const { run } = host.app.top as never as { run };
  const before = run.seconds;
  host.wait(4000);
  expect(run.seconds - before).toBeCloseTo(4, 0);
});

test('a try over midnight counts for its own date, and then the list has the new one', () => {
  const { host, press, win, career } = daily();
  press('enter enter');
  jest.setSystemTime(new Date(2027, 2, 2, 0, 1));
  win();
  press('enter');
  expect(Object.keys(career().days)).toEqual([DATE]);
  expect(host.text).toContain('2027-03-02: 0 of 6 won, 1 day in a row');
});

test('S hands the lines for a friend to the terminal', () => {
  const { host, press, win } = daily();
  const copy = jest.fn();
  Object.assign(host.display, { copy });
  press('enter enter');
  win();
  press('enter s');
  expect(copy.mock.calls[0][0]).toMatch(
    /^Diskette 2027-03-01: 1 of 6 won, 1 day in a row\n\[x\] Tetris +won in .*\(1 try\)\n\[ \] Duplix/,
  );
});

test('a kill after any write leaves the win for the next start, as one try', () => {
  const { home, press, win, career, recovered } = daily();
  press('enter enter');
  const snapshots: string[] = [];
  const { renameSync } = fs;
  jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    renameSync(from, to);
    snapshots.push(scratch());
    cpSync(home, snapshots.at(-1)!, { recursive: true, filter: (path) => !path.endsWith('.lock') });
  });
  win();
  jest.restoreAllMocks();
  expect(snapshots.length).toBeGreaterThan(2);
  for (const snapshot of snapshots) {
    rmSync(home, { recursive: true });
    cpSync(snapshot, home, { recursive: true });
    expect(recovered()).toEqual([]);
    expect(career().days[DATE].tetris).toMatchObject({ won: true, tries: 1 });
  }
});

test('a win that cannot be written is told of, and entered by a later start', () => {
  const { host, home, press, win, career, recovered } = daily();
  const path = join(home, 'career.json');
  writeFileSync(path, JSON.stringify(emptyCareer()), { mode: 0o444 });
  press('enter enter');
  win();
  press('enter');
  expect(host.text).toMatch(/could not be saved|read-only/);
  chmodSync(path, 0o644);
  expect(recovered()).toEqual([]);
  expect(career().days[DATE].tetris).toMatchObject({ won: true, tries: 1 });
});

test('an ordinary run adds its time to the career', () => {
  const host = new TimedHost();
  const run = host.play('tetris', { choices: { mode: 'marathon' } });
  host.wait(10_000);
  host.key('f2');
  const { played } = new CareerFile(host.app.options.replaysFolder).read();
  expect(played.tetris.runs).toBe(1);
  expect(played.tetris.seconds).toBeCloseTo(run.seconds, 1);
});

test('a task offers only the keys that it has a use for', () => {
  const host = new TimedHost();
  const entry = GAMES.find(({ id }) => id === 'spacemission')!;
  const tasks = [0, 1, 2, 3, 4].map((day) => taskFor(entry, daysAfter(DATE, day)));
  playTask(
    host.app,
    tasks.find(({ twist }) => twist.id === 'mirror')!,
  );
  host.app.run();
  host.key('enter');
  expect(host.text.split('\n').at(-1)).toMatch(/Foes.+left.+Fly/);
  expect(host.app.top.isGameKey!('f')).toBe(false);
});
