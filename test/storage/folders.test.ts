import { encode } from 'iconv-lite';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NO_METER } from '../../src/core/progress';
import { solve } from '../../src/engine/solver';
import { GAMES, LEVEL_KINDS } from '../../src/games/registry';
import { findPacks } from '../../src/levels/disk/library';
import { errorsIn } from '../../src/levels/packs';
import { levelText as frogLevel } from '../games/quappe/support';
import { levelText } from '../games/spacemission/support';
import { BAD_ARCHIVES, flat, group, zip, zipOfNames } from '../support/archives';
import { scratch } from '../support/folders';

const found = (path: string) => findPacks({ path }, LEVEL_KINDS);
const contents = (path: string) => found(path).map(({ name, kind, levels }) => [name, kind, levels]);
const diagnostics = (files) =>
  found(scratch(files)).flatMap(({ reports }) => reports.flatMap((report) => report.diagnostics));

describe.each(LEVEL_KINDS)('a new set for $id', (kind) => {
  const files = kind.starter();

  test('is the same in a folder, a zip, a group, and a group in a zip', () => {
    const tree = {
      Set: Object.fromEntries(
        Object.entries(files).map(([path, text]) =>
          path.includes('/') ? ['LEVEL', { [path.slice(6)]: text }] : [path, text],
        ),
      ),
    };
    const root = scratch({
      ...flat({ loose: tree }),
      'a.zip': zip(tree),
      'a.c4f': group(tree),
      'b.zip': zip({ 'a.c4f': group(tree) }),
    });
    const facts = (path: string) =>
      found(join(root, path)).map(({ name, levels }) => [name, levels.map(kind.load().toJson)]);
    expect(facts('loose')).toEqual([['Set', Array(kind.id === 'rushhour' ? 2 : 1).fill(expect.anything())]]);
    for (const path of ['a.zip', 'a.c4f', 'b.zip', 'b.zip/A.C4F/set']) expect(facts(path)).toEqual(facts('loose'));
  });

  test('has no warning, and the bot solves it', () => {
    const { game, bot } = GAMES.find(({ levels }) => levels === kind)!.load();
    const [level] = found(scratch(files))[0].levels;
    expect([diagnostics(files), solve(game, bot, { level, seeds: [1], choices: {} }, NO_METER).solved]).toEqual([
      [],
      true,
    ]);
  });
});

test.each(BAD_ARCHIVES)('%s is refused', (_, name, bytes, cause) => {
  expect(found(scratch({ [name]: bytes() })).flatMap(errorsIn)).toEqual([expect.stringContaining(cause)]);
});

test('names in a zip that differ only in an umlaut of code page 437 are told apart', () => {
  const names = ['Bär/a.lev', 'Bör/a.lev'].map((name) => encode(name, 'cp437'));
  const root = scratch({ 'a.zip': zipOfNames(names, Buffer.from(levelText('Enemy 1 0 0 1'))) });
  expect(found(root).map(({ name }) => name)).toEqual(['Bär', 'Bör']);
});

test('a zip is read although its last block has been filled up', () => {
  const bytes = zip({ Set: { 'a.lev': levelText('Enemy 1 0 0 1') } });
  const root = scratch({ 'a.zip': Buffer.concat([bytes, Buffer.alloc(100, 0x1a)]) });
  expect(contents(root)).toEqual([['Set', 'spacemission', [expect.anything()]]]);
});

test('a damaged zip that merely lies among levels is only a warning', () => {
  expect(diagnostics({ 'Level 1.lev': levelText('Enemy 1 0 0 1'), 'old.zip': 'PK' })).toMatchObject([
    { severity: 'warning' },
  ]);
});

test.each([
  ['Level 1.lev', 'windows-1252', levelText('Name Grüße', 'Enemy 1 0 0 1')],
  ['level.txt', 'windows-1252', '"Köln" 0,0,0 17,4,5 17,4,5 17,4,5 title "„Los“ – jetzt" end'],
  ['a.lvl', 'cp437', `# Grüße\n${frogLevel({ 0: [[0, 1, 0]] })}`],
])('%s is the same level in its code page, UTF-8 and UTF-16', (name, codePage, text) => {
  const read = (encoding: string, addBOM = false) =>
    contents(join(scratch({ [`Set/${name}`]: encode(text, encoding, { addBOM }) }), 'Set'));
  expect(JSON.stringify(read(codePage))).toMatch(/Grüße|„Los“ – jetzt/);
  for (const other of [read('utf8'), read('utf8', true), read('utf16le', true), read('utf16be', true)])
    expect(other).toEqual(read(codePage));
});

(process.platform === 'linux' ? test : test.skip)('a folder whose name is no UTF-8 is read, and can be named', () => {
  const root = scratch();
  const folder = Buffer.from(`${root}/Br\xfccke`, 'latin1');
  mkdirSync(folder);
  writeFileSync(Buffer.concat([folder, Buffer.from('/Level 1.lev')]), levelText('Enemy 1 0 0 1'));
  for (const path of [root, folder.toString()])
    expect(contents(path)).toEqual([['Brücke', 'spacemission', [expect.anything()]]]);
});

test('sets of one name are told apart, and others keep theirs', () => {
  const level = levelText('Enemy 1 0 0 1');
  const root = scratch({ 'Anna/levels/a.lev': level, 'Bert/levels/a.lev': level, 'Bert/more/a.lev': level });
  expect(found(root).map(({ name }) => name)).toEqual(['Anna/levels', 'Bert/levels', 'more']);
});

const FROGS = frogLevel({ 0: [[0, 1, 0]] });

test.each(
  [
    [{ 'level.ini': '1\na.lvl', 'LEVEL/a.lvl': FROGS, 'LEVEL/b.lvl': FROGS }, '"b.lvl" is not listed'],
    [{ 'level.ini': '1\n# mine\na.lvl', 'a.lvl': FROGS }, 'no comment'],
    [{ 'level.ini': '1\nNo #1.lvl # the best', 'No #1.lvl': FROGS }, 'no comment'],
    [{ 'a.lvl': FROGS.replace('99, 1', '99, - 1') }, 'write -1'],
    [
      {
        'a.lvl': frogLevel({
          0: [
            [410, 1, 3],
            [20, 1, 0],
          ],
        }),
      },
      'overlap object 1',
    ],
    [{ 'a.lvl': frogLevel({ 5: [[500, 1, 0]] }) }, "beyond the lane's 420"],
    [{ 'a.lvl': frogLevel({}, { otter_allow: 2 }) }, 'neither 0 for off nor 1'],
    [{ 'Level1.lev': levelText('Enemy 1 0 0 1') }, 'under the name "Level 1.lev"'],
    [{ 'Level 1.lev': `\r\n${levelText('Enemy 1 0 0 1')}` }, 'nothing before the first line'],
    [{ 'level.txt': '"A" 0,0,0 17,4,5 17,4,5 17,4,5 robots, 9 end' }, '9 robots, but only 2 crossings'],
    [{ 'Landscape.txt': 'map M { mat=Earth; tex=Smoth; };' }, 'the nearest is "Smooth"'],
    [{ 'Landscape.txt': 'map M { zoomX=500; };' }, 'outside -100 to 99'],
  ].map(([files, message]) => [message, files]),
)('a warning says: %s', (message, files) => {
  expect(diagnostics(files)).toMatchObject([
    { severity: 'warning', message: expect.stringContaining(message as string) },
  ]);
});
