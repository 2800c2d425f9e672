import { appendFileSync, chmodSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { decodeScores, encodeScores } from '../../src/storage/score-binary';
import { earnsPlace, mergeLists } from '../../src/storage/score-lists';
import { formatTable, parseTable } from '../../src/storage/score-text';
import { ScoreFiles } from '../../src/storage/scores';
import { ROOT, scratch } from '../support/folders';

const entry = (name: string, score: number, day = 1) => ({ name, score, date: `2026-01-0${day}T12:00:00Z` });
const list = (...entries) => [{ name: '1989', timed: false, entries }];
const SAMPLE = [
  ...list(entry('Jürgen', 7500), entry('{red-fg}x 12', 40)),
  { name: 'Sprint', timed: true, entries: [entry('山田', 83_250)] },
];
const files = (folder: string) => new ScoreFiles(folder, 'TETSCORE', 'Tetris');

test('the version 1 files still open', () => {
  const fixture = (name: string) => readFileSync(join(ROOT, 'test/fixtures/v1', name));
  expect(decodeScores(fixture('TETSCORE.DAT'))).toEqual(SAMPLE);
  expect(parseTable(fixture('TETSCORE.TXT').toString())).toEqual(SAMPLE);
});

test('a table saved by another editor reads the same', () => {
  expect(parseTable(formatTable('Tetris', SAMPLE).replace(/ {2,}/g, '\t').replace(/\n/g, ' \r\n\r\n'))).toEqual(SAMPLE);
});

test('a list holds each player once, the earlier of two equals first, and 20 at most', () => {
  expect(
    mergeLists(list(entry('JÜRGEN', 5), entry('Bea', 9, 2)), list(entry('jürgen', 9, 3), entry('bea', 9, 4))),
  ).toEqual(list(entry('Bea', 9, 2), entry('jürgen', 9, 3)));
  const [full] = mergeLists(list(...Array.from({ length: 25 }, (_, index) => entry(`p${index}`, index + 1))));
  expect([full.entries.length, earnsPlace(full, 6), earnsPlace(full, 7), earnsPlace(undefined, 0)]).toEqual([
    20,
    false,
    true,
    false,
  ]);
});

test.each([
  ['damaged', (bytes) => bytes.fill(7, 20, 24)],
  ['cut short', (bytes) => bytes.subarray(0, 10)],
  ['foreign', () => Buffer.from('1989')],
])('a %s .DAT is kept, and the lists are rebuilt', (_, spoil) => {
  const folder = scratch();
  files(folder).add(SAMPLE);
  const spoilt = spoil(encodeScores(SAMPLE));
  writeFileSync(join(folder, 'TETSCORE.DAT'), spoilt);
  expect(files(folder).add(list(entry('New', 1))).notices).toEqual([
    expect.stringContaining('kept as TETSCORE.DAT.BAD'),
  ]);
  expect(readFileSync(join(folder, 'TETSCORE.DAT.BAD'))).toEqual(spoilt);
  expect(files(folder).read()).toEqual({ lists: mergeLists(SAMPLE, list(entry('New', 1))), notices: [] });
});

test("the 1989 game's text file is kept too", () => {
  const folder = scratch({ 'TETSCORE.DAT': 'old', 'TETSCORE.TXT': 'Bestenliste' });
  files(folder).add(SAMPLE);
  expect(readFileSync(join(folder, 'TETSCORE.TXT.BAD'), 'utf8')).toBe('Bestenliste');
});

test("someone's notes in the table beside a sound .DAT are kept, and a table of ours is not", () => {
  const folder = scratch();
  files(folder).add(SAMPLE);
  appendFileSync(join(folder, 'TETSCORE.TXT'), 'Bea cheats');
  for (const name of ['Cy', 'Di']) files(folder).add(list(entry(name, 1)));
  expect(readFileSync(join(folder, 'TETSCORE.TXT.BAD'), 'utf8')).toMatch(/Bea cheats$/);
  expect(readdirSync(folder)).toHaveLength(3);
});

test('a read-only .DAT is not replaced', () => {
  const folder = scratch({ 'TETSCORE.DAT': encodeScores(SAMPLE) });
  chmodSync(join(folder, 'TETSCORE.DAT'), 0o444);
  expect(files(folder).add(list(entry('New', 1))).notices).toEqual([expect.stringContaining('read-only')]);
  expect(files(folder).read().lists).toEqual(SAMPLE);
});

test('a newer file is left alone', () => {
  const bytes = encodeScores(SAMPLE);
  bytes[9] = 2;
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  const folder = scratch({ 'TETSCORE.DAT': bytes });
  expect(files(folder).add(SAMPLE).notices[0]).toContain('newer Diskette');
  expect([readdirSync(folder), readFileSync(join(folder, 'TETSCORE.DAT'))]).toEqual([['TETSCORE.DAT'], bytes]);
});

test('a folder that cannot be written gives a message', () => {
  expect(files(join(scratch({ file: '' }), 'file/scores')).add(SAMPLE)).toMatchObject({
    lists: SAMPLE,
    notices: [expect.stringContaining('not a folder')],
  });
});
