import { ranking } from '../../src/storage/runs/replay-library';
import { earnsPlace, mergeLists } from '../../src/storage/score-lists';

const entry = (name: string, score: number) => ({ name, score, date: '2026-01-01T12:00:00Z' });
const merged = (...entries) => mergeLists([{ name: 'Sprint', timed: true, entries }])[0];

test('a timed list has the fastest first', () => {
  const { entries } = merged(entry('Ada', 2000), entry('Bea', 1000), entry('Cem', 3000));
  expect(entries.map(({ name }) => name)).toEqual(['Bea', 'Ada', 'Cem']);
});

test("a timed list keeps a player's fastest time", () => {
  expect(merged(entry('Ada', 2000), entry('Ada', 1000), entry('Ada', 3000)).entries).toEqual([entry('Ada', 1000)]);
});

test('a full timed list takes only a time that beats its slowest', () => {
  const full = merged(...Array.from({ length: 25 }, (_, index) => entry(`p${index}`, 1000 + index)));
  expect(earnsPlace(full, 1018)).toBe(true);
  expect(earnsPlace(full, 1019)).toBe(false);
});

test('the replays of a timed list have the fastest first', () => {
  const runs = [2000, 1000, 3000].map((score) => ({ date: '', results: [{ list: 'Sprint', score, timed: true }] }));
  expect(ranking(runs, 'Sprint').map(({ result }) => result.score)).toEqual([1000, 2000, 3000]);
});
