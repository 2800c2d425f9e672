import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/core/numbers';
import { finish } from '../../src/core/progress';
import { decodeReplay, headOf } from '../../src/storage/replay-format';
import { ReplayLibrary, newReplayName, ranking, runBehind } from '../../src/storage/runs/replay-library';
import { dateOf } from '../../src/storage/score-lists';
import { inSlices } from '../../src/work/slices';
import { ROOT, scratch } from '../support/folders';

const SAMPLE = readFileSync(join(ROOT, 'test/fixtures/replays/tetris-1989-4-rules-1.replay'));
const { summary, packedBody } = decodeReplay(SAMPLE);
const dayNumber = (day: number) => dateOf(day * 864e5);

function store(folder: string, day: number, result: object) {
  const date = dayNumber(day);
  const head = headOf({ ...summary, date, results: [{ list: 'A', score: 1, date, ...result }] });
  writeFileSync(join(folder, newReplayName('tetris', date)), Buffer.concat([head, packedBody]));
}

const runsIn = (folder: string) => finish(new ReplayLibrary(folder).read()).runs;
const scoresIn = (folder: string) => ranking(runsIn(folder), 'A').map(({ result }) => result.score);

test("tidying keeps the latest twenty, each player's best ten and the places, and all files of others", () => {
  const folder = scratch({ 'mine.replay': SAMPLE, 'notes.txt': 'mine' });
  for (const day of range(1, 40)) store(folder, day, { name: 'Ada', score: 100 - day });
  store(folder, 0, { name: 'Bert' });
  const lists = [{ name: 'A', timed: false, entries: [{ name: 'ada', score: 85, date: dayNumber(15) }] }];
  finish(new ReplayLibrary(folder).tidy('tetris', lists));
  expect(scoresIn(folder)).toEqual([...range(90, 99).reverse(), 85, ...range(60, 79).reverse(), 1]);
  expect(readFileSync(join(folder, 'mine.replay'))).toEqual(SAMPLE);
  expect(readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe('mine');
});

test('timed runs rank the fastest first', () => {
  const folder = scratch();
  [2000, 1000, 3000].forEach((score, day) => store(folder, day, { score, timed: true }));
  expect(scoresIn(folder)).toEqual([1000, 2000, 3000]);
});

test('an entry finds a replay that spells its list as a folder did', () => {
  const folder = scratch();
  store(folder, 1, { list: 'Mu\u0308hle  2', name: 'Ada' });
  expect(runBehind(runsIn(folder), 'Mühle 2', { name: 'Ada', score: 1, date: dayNumber(1) })).toBeDefined();
});

test('reading and tidying give way after each file', () => {
  const folder = scratch();
  for (const day of range(1, 50)) store(folder, day, { name: 'Ada' });
  const library = new ReplayLibrary(folder);
  expect([...library.read()]).toHaveLength(50);
  // Once for reading and once for ranking, and for each of the 20 that go.
  expect([...library.tidy('tetris', [])]).toHaveLength(120);
});

test('long work makes way between its slices, and can be cancelled', () => {
  jest.useFakeTimers();
  let steps = 0;
  function* work() {
    for (; steps < 1000; steps++) {
      jest.setSystemTime(Date.now() + 1);
      yield;
    }
  }
  const cancel = inSlices(work());
  const afterFirst = steps;
  jest.runOnlyPendingTimers();
  const afterSecond = steps;
  cancel();
  jest.runAllTimers();
  jest.useRealTimers();
  expect(afterFirst).toBeLessThan(10);
  expect(afterSecond).toBeGreaterThan(afterFirst);
  expect(steps).toBe(afterSecond);
});
