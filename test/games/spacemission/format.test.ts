import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HEADER, parseLevel, writeLevel } from '../../../src/games/spacemission/format/format';
import { CORPUS, corpusTest, manifest } from '../../support/corpus';
import { ROOT, scratch } from '../../support/folders';
import { run } from '../../support/pty';
import { SAVED_AS, said, textFile } from '../../support/texts';
import { levelText } from './support';

const parse = (text: string, name = 'Level 1.lev') => parseLevel(textFile(text, name));
const NEW = levelText('eNeMy\t7 96 64 20; late', '; note', 'Name  A; b', 'AUTHOR Jö', 'Enemy 4 48 32 0', 'Width 99');
const OLD = '; SpaceMission 1.0\r\n; LEV-File\r\n99\r\n7\r\n96\r\n64\r\n20\r\n4\r\n48\r\n32\r\n0\r\n';
const UNITS = [
  { type: 4, x: 48, y: 32, lives: 0 },
  { type: 7, x: 96, y: 64, lives: 20 },
];

test.each(Object.keys(SAVED_AS))('both formats read alike when saved with %s', (way) => {
  // A blank before the first line changes nothing here either, but the original would not take it.
  const diagnostics = way === 'empty lines' ? [{ severity: 'warning', line: 1 }] : [];
  expect(parse(SAVED_AS[way](NEW))).toMatchObject({
    diagnostics,
    levels: [{ name: 'A; b', author: 'Jö', width: 99, enemies: UNITS }],
  });
  expect(parse(SAVED_AS[way](OLD))).toMatchObject({ diagnostics, levels: [{ width: 99, enemies: UNITS }] });
});

test.each([
  [levelText('Enemy 9 0 0 1'), /^2:7 error unit 1, type: 9 is outside 1 to 8/],
  [levelText('Enemy 1 0 0 1 x'), /^2:15 error .*too much/],
  [levelText('Enemy 1 0 0'), /^2:1 error Enemy takes 4 numbers/],
  [levelText('Enemy 1 4.5 0 1'), /^2:9 error unit 1, x: "4.5" is not a whole/],
  [levelText('Enemy 1 5 0 1'), /^2:9 warning unit 1 is off the grid/],
  [levelText('Enemy 1 0 0 1000'), /^2:13 warning .*counts as 999/],
  [levelText('Enemy 1 0 0 1', 'Autor me'), /^3:1 warning .*nearest is "Author"/],
  [
    levelText('Enemy 1 96 0 1', 'Enemy 1 144 0 1', 'Enemy 1 192 0 1', 'Width 96'),
    /^3:9 warning .*2 units beyond.* 192 or more/,
  ],
  [OLD.replace('99', '50'), /^5:1 warning .*1 unit beyond its width of 50/],
  ['; SpaceMission 0.4\n', /^1:1 error this is format 0.4/],
  [`ï»¿${HEADER}`, /^1:1 error .*--encoding/],
  [`${OLD}5\n`, /^12:1 error the last unit has 1 of its 4/],
])('case %# says %s', (text, message) => {
  expect(said(parse(text))).toEqual([expect.stringMatching(message)]);
});

test('saves of both formats are read, and ours are written back unchanged', () => {
  const stored = readFileSync(join(ROOT, 'test/fixtures/v1/Quick.sav'), 'latin1');
  const [level] = parse(stored, 'Quick.sav').levels;
  const save = { score: 4200, lives: 3, level: 2, mode: 1 };
  expect([level.save, writeLevel(level)]).toEqual([save, stored]);
  expect(parse('; SpaceMission 1.0\n; SAV-File\n4200\n3\n2\n1', 'A.SAV').levels[0].save).toEqual(save);
  expect(said(parse(levelText('Score 1', 'Lives 1'), 'a.sav'))[0]).toMatch(/error .*level, mode/);
});

test('a gap in the numbers is a warning, but not for a file that is named by itself', () => {
  const folder = scratch({ 'level 1.LEV': NEW, 'Level 3.lev': NEW });
  expect(run('check', folder)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Level 3.lev:1:1: warning: .*"Level 2.lev" is missing/),
  });
  expect(run('check', join(folder, 'Level 3.lev')).stderr).toBe('');
});

corpusTest("the original's levels match their manifest", () => {
  const { files } = JSON.parse(run('check', '--json', join(CORPUS, 'spacemission')).stdout);
  for (const [file, ...expected] of manifest('spacemission')) {
    const [{ name, author, enemies }] = files.find(({ path }) => path.endsWith(file)).levels;
    const sum = (axis: string) => enemies.reduce((total, unit) => total + unit[axis], 0);
    expect([name, author, enemies.length, sum('x'), sum('y')].map(String)).toEqual(expected);
  }
});

test('units beyond the default width get no warning, since most real levels have them', () => {
  expect(said(parse(levelText('Width 1200', 'Enemy 1 2400 0 1')))).toEqual([]);
});
