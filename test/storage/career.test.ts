import { chmodSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { daysAfter, isDate } from '../../src/core/dates';
import { addRun, emptyCareer, streakOn } from '../../src/storage/career';
import { CareerFile } from '../../src/storage/career-file';
import { ROOT, scratch } from '../support/folders';

const SAMPLE = readFileSync(join(ROOT, 'test/fixtures/v1/career.json'), 'utf8');
let runs = 0;
const tried = (date: string, won: boolean, seconds = 100, progress = won ? 20 : 5) => ({
  game: 'tetris',
  run: `run ${runs++}`,
  seconds,
  daily: { date, twist: 'fog', target: 20, progress, won },
});
const careerAfter = (...all) => all.reduce((career, run) => (addRun(career, run), career), emptyCareer());
const fileWith = (files) => {
  const folder = scratch(files);
  return { folder, file: new CareerFile(join(folder, 'replays')) };
};

describe('a day', () => {
  const DAY = '2027-03-01';

  test.each([
    ['the quicker win', [tried(DAY, true, 90), tried(DAY, true, 80), tried(DAY, true, 85)], { seconds: 80, tries: 3 }],
    ['a win over a quicker loss', [tried(DAY, true, 90), tried(DAY, false, 10)], { won: true, seconds: 90, tries: 2 }],
    ['the loss that got further', [tried(DAY, false, 50, 9), tried(DAY, false, 150, 4)], { progress: 9, tries: 2 }],
  ])('keeps %s', (_, tries, result) => {
    expect(careerAfter(...tries).days[DAY].tetris).toMatchObject(result);
  });

  test('counts a try once, however often it is told of', () => {
    const run = tried(DAY, true);
    expect(careerAfter(run, run)).toEqual(careerAfter(run));
  });
});

test('a run that is gone on with adds only its new time', () => {
  const parts = [30, 100, 100].map((seconds) => ({ game: 'digger', run: 'one', seconds }));
  expect(careerAfter(...parts).played.digger).toEqual({ runs: 1, seconds: 100 });
});

test.each([
  ['2028-03-01', 3],
  ['2028-03-02', 3],
  ['2028-03-03', 0],
  ['2028-02-27', 1],
  ['2028-02-25', 0],
])('the streak on %s is %i', (date, streak) => {
  const wins = ['2028-02-26', '2028-02-28', '2028-02-29', '2028-03-01'].map((day) => tried(day, true));
  const losses = ['2028-02-27', '2028-03-02'].map((day) => tried(day, false));
  expect(streakOn(careerAfter(...wins, ...losses), date)).toBe(streak);
});

test('dates are real ones', () => {
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1', '2027-01-01 '].filter(isDate)).toEqual(['2028-02-29']);
  expect(daysAfter('2027-12-31', 1)).toBe('2028-01-01');
});

describe('the file', () => {
  test('of version 1 opens whole, also after an editor has saved it', () => {
    const edited = `\ufeff${JSON.stringify(JSON.parse(SAMPLE), null, 2).replaceAll('\n', '\r\n')}`;
    for (const text of [SAMPLE, edited]) {
      const { file, folder } = fileWith({});
      writeFileSync(join(folder, 'career.json'), text);
      expect(file.read()).toEqual(JSON.parse(SAMPLE));
    }
  });

  test('is rebuilt from its copy, and the damaged one is kept', () => {
    const { file, folder } = fileWith({ 'career.json': SAMPLE.slice(0, 90), 'career-copy.json': SAMPLE });
    expect(file.add(tried('2027-01-03', true))).toBe(true);
    expect(file.notices.join()).toMatch(/not valid JSON.*career\.json\.BAD/);
    expect(streakOn(file.read(), '2027-01-03')).toBe(3);
    expect(readFileSync(join(folder, 'career.json.BAD'), 'utf8')).toBe(SAMPLE.slice(0, 90));
  });

  test('names the value that is wrong, and reading moves nothing', () => {
    const { file, folder } = fileWith({ 'career.json': SAMPLE.replace('"tries":2', '"tries":"two"') });
    file.read();
    expect(file.notices.join()).toContain('days.2027-01-01.tetris.tries');
    expect(readdirSync(folder)).toEqual(['career.json']);
  });

  test.each([
    ['from a newer version', SAMPLE.replace('"version":1', '"version":2'), 0o644, /newer Diskette/],
    ['that is read-only', SAMPLE, 0o444, /read-only/],
  ])('%s is left alone', (_, text, mode, notice) => {
    const { file } = fileWith({ 'career.json': text });
    chmodSync(file.path, mode);
    expect(file.add(tried('2027-01-03', true))).toBe(false);
    expect(file.notices.join()).toMatch(notice);
    expect(readFileSync(file.path, 'utf8')).toBe(text);
  });
});
