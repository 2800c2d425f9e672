import { UnfinishedRuns } from '../../src/storage/runs/unfinished';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const press = (host: TimedHost, names: string) => names.split(' ').forEach((name) => host.key(name));

/** Drops a piece each second, quits, and gives the name A if asked. The score screen is left open. */
function played(host: TimedHost, pieces: number) {
  const run = host.play('tetris', { choices: { mode: 'marathon' } });
  for (let piece = 0; piece < pieces; piece++) {
    host.key('space');
    host.wait(1000);
  }
  press(host, 'escape end enter');
  if (!host.text.includes('Your name')) return run;
  host.app.input([{ type: 'key', name: 'a', text: 'A', phase: 'press' }]);
  host.wait(300);
  host.key('enter');
  return run;
}

test('a place leads to its replay, which can be paused, stepped, sped up, sought in and taken over', () => {
  const host = new TimedHost();
  const { results } = played(host, 6);
  expect(host.text).toMatch(/► 1\. +A +\d+ +[\d-]+ R/);
  host.key('r');
  host.tasks.runAll();
  const ticks = () => host.app.top['run'].ticks;
  press(host, 'space . . . ,');
  host.wait(1000);
  expect(ticks()).toBe(2);
  press(host, '+ + space');
  host.wait(500);
  expect(Math.abs(ticks() - 122)).toBeLessThan(10);
  host.app.input([{ type: 'mouse', kind: 'down', button: 'left', x: 78, y: 22 }]);
  expect(host.text).toMatch(new RegExp(`Score +${results[0].score}[^]+End`));
  press(host, '5 t space');
  expect(host.app.top).toMatchObject({
    outcome: { unranked: 'Taken over from a replay' },
    run: { state: { pieces: 4 } },
  });
});

test('a player sees their own best runs, of which the list holds one', () => {
  const host = new TimedHost();
  const scores = [2, 5, 3].map((pieces) => played(host, pieces).results[0].score);
  host.key('b');
  expect(host.text).toMatch(
    new RegExp(`The best ten of A[^]+1\\. +${scores[1]}[^]+2\\. +${scores[2]}[^]+3\\. +${scores[0]}`),
  );
});

test('a run that was left goes on ranked, from the start screen, and a restart gives it up', () => {
  const host = new TimedHost();
  const left = played(host, 3);
  host.key('enter');
  expect(host.text).toContain('Go on with your last run');
  press(host, 'down enter');
  host.tasks.runAll();
  host.key('f10');
  expect(host.app.top).toMatchObject({
    outcome: { unranked: undefined },
    run: { ticks: left.ticks, state: { score: left.results[0].score } },
  });
  press(host, 'escape down down enter');
  expect(new UnfinishedRuns(host.app.options.replaysFolder).all()).toEqual([]);
});

test('the key bar tells how far a run is ahead of the best stored one, or behind it', () => {
  const host = new TimedHost();
  played(host, 3);
  host.play('tetris', { choices: { mode: 'marathon' } });
  press(host, 'space space space');
  host.wait(1100);
  expect(host.text).toMatch(/\d+ ahead/);
  host.play('tetris', { choices: { mode: 'marathon' } });
  host.wait(5000);
  expect(host.text).toMatch(/\d+ behind/);
});

test('a first sprint is measured against the bronze mark, in seconds', () => {
  const host = new TimedHost();
  const run = host.play('tetris', { choices: { mode: 'sprint' } });
  host.waitUntil(() => run.seconds >= 8, 10);
  expect(host.text).toContain('2.0 s behind');
  run.state['rows'] = 4;
  host.wait(100);
  expect(host.text).toMatch(/1(5\.9|6\.0) s ahead/);
});
