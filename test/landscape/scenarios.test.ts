import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NO_METER } from '../../src/core/progress';
import { loadMap } from '../../src/games/digger/rules/loading';
import { materialAt, type Terrain } from '../../src/games/digger/rules/terrain';
import { isKnown, materialNamed } from '../../src/landscape/materials';
import { kindOfMap } from '../../src/landscape/scenario/map';
import { errorsIn } from '../../src/levels/packs';
import { bitmap, flat, group } from '../support/archives';
import { CORPUS, corpusTest, manifest } from '../support/corpus';
import { scratch } from '../support/folders';
import { gridOf, packOfFiles, packsAt, remarksOn } from './packs';

const GOO = '[Material]\nName=Goo\nColor=255,0,0\nDensity=25\nInstable=1\nCorrosive=1\n';
const PAINTED = bitmap([
  [0, 128, 25],
  [30 + 128, 45, 99],
]);

corpusTest('every official scenario matches, loose and packed', () => {
  const inCorpus = (...steps: string[]) => join(CORPUS, 'scenarios', ...steps);
  const wrong = ['folders', 'Official.c4f'].flatMap((root) =>
    manifest('scenarios').filter(([path, kind, players, expected]) => {
      const [pack] = packsAt(inCorpus(root, path), Number(players));
      return (
        !kind.startsWith(kindOfMap(pack.levels.at(-1)!)) || gridOf(pack) !== readFileSync(inCorpus(expected), 'latin1')
      );
    }),
  );
  expect([manifest('scenarios').length > 0, wrong]).toEqual([true, []]);
});

test('a painted map goes by the standard table, and an index that it lacks is sky', () => {
  const pack = packOfFiles({ 'MAP.BMP': PAINTED, 'Landscape.bmp': bitmap([[30]]) });
  expect(gridOf(pack)).toBe('3 2\n2*sky 1*water-smooth\n1*earth-smooth+ 1*gold-rough 1*sky\n');
  expect(remarksOn(pack)).toEqual([expect.stringMatching(/^warning.*index 99/)]);
});

test('the nearest table counts, and the nearest material, as far as the folder around the outermost group', () => {
  const materials = (files) => ({ 'Material.c4g': group(files) });
  const scenario = { 'Map.bmp': bitmap([[1, 2]]), ...materials({ 'Goo.c4m': GOO }) };
  const folder = {
    'S.c4s': scenario,
    ...materials({ 'TexMap.txt': '1=A-B\n#2=C\n1=Goo-Wet\n2=Tar-Dry\n2=x=y', 'Goo.c4m': '[Material]\nName=Goo' }),
  };
  const clonk = {
    'F.c4f': folder,
    ...materials({
      'TexMap.txt': '1=No',
      'Tar.c4m': '[Material]\nName=Tar\nColor=1,2,3\nColorX=4,5,6\nDensity=50\nBlastFree=1',
    }),
  };
  const pack = packOfFiles({ Clonk: clonk, ...materials({ 'Far.c4m': '' }) }, 'Clonk/F.c4f/S.c4s');
  const { materials: own } = pack.levels[0].ground;
  expect(gridOf(pack)).toBe('2 1\n1*goo-wet 1*tar-dry\n');
  expect([materialNamed('goo', own), materialNamed('tar', own), isKnown('far', own)]).toEqual([
    { name: 'Goo', colour: 0xff0000, kind: 'liquid', hurts: true },
    { name: 'Tar', colour: 0x040506, kind: 'solid', yieldsTo: 'blast' },
    false,
  ]);
});

test("a scenario's own material gets no warning, and Digger obeys it", () => {
  const pack = packOfFiles({
    'Landscape.txt': 'map M { overlay { mat=Earth; y=40; overlay { mat=Goo; y=40; }; }; };',
    'Material.c4g': { 'Goo.c4m': GOO },
  });
  const { terrain } = loadMap(pack.levels[0], { rules: 1, seed: 1, choices: {} }, NO_METER) as { terrain: Terrain };
  expect([remarksOn(pack), materialAt(terrain, 5, 48)]).toMatchObject([[], { kind: 'liquid', hurts: true }]);
});

test('a NUL ends Scenario.txt, a title comes from Title.txt, and players widen the map', () => {
  const files = {
    'Scenario.txt': '[Landscape]\nMapWidth=120\nMapHeight=60\nMapPlayerExtend=1\n\0MapHeight=99',
    'Title.txt': 'DE:Grube\r\nUS:<c ff0000>Pit</c>',
  };
  const sizes = [1, 3].map((players) => packsAt(scratch(files), players)[0].levels[0]);
  expect(sizes).toMatchObject([
    { title: 'Pit', size: { width: 120, height: 60 } },
    { size: { width: 360, height: 60 } },
  ]);
});

test('the older generator makes ground, liquid and layers, by the seed', () => {
  const level = packOfFiles({ 'Scenario.txt': '[Landscape]\nLiquidLevel=60\nLiquid=Oil\n' });
  const layered = packOfFiles({ 'Scenario.txt': '[Landscape]\nAmplitude=50\nRandom=50\nLayers=Gold=9;Rock-Ridge=9' });
  expect(gridOf(level)).toBe(
    `100 50\n${'100*sky\n'.repeat(20)}${'100*oil-smooth\n'.repeat(5)}${'100*earth-smooth+\n'.repeat(25)}`,
  );
  expect(new Set(gridOf(layered).match(/[a-z][a-z-]+\+?/g))).toEqual(
    new Set(['sky', 'earth-smooth+', 'gold-rough+', 'rock-ridge+']),
  );
  expect([gridOf(layered, 1) === gridOf(layered, 1), gridOf(layered, 1) === gridOf(layered, 2)]).toEqual([true, false]);
});

test('a Landscape.txt beside a painted map is still shown, with a warning, unless the bitmap is named', () => {
  const files = { 'Landscape.txt': 'map M {};', 'Map.bmp': bitmap([[30]]) };
  const [whole, named] = [packOfFiles(files), packOfFiles(files, 'map.bmp')];
  expect([whole.levels[0].name, remarksOn(whole), gridOf(named)]).toEqual([
    'M',
    [expect.stringContaining('would take Map.bmp')],
    '1 1\n1*earth-smooth\n',
  ]);
});

test.each([
  ['ExactLandscape=1', { 'Scenario.txt': '[Landscape]\nExactLandscape=1', 'Landscape.bmp': PAINTED }],
  ['Map.c', { 'Scenario.txt': '', 'Map.c': '' }],
  ['Map.c', { 'Map.c': '', 'MapFg.bmp': PAINTED }],
])('%s is not supported, which among other scenarios is only a warning', (name, files) => {
  const root = scratch(flat({ 'A.ocs': files, 'B.c4s': { 'Scenario.txt': '' } }));
  expect(remarksOn(...packsAt(join(root, 'A.ocs')))).toEqual([
    expect.stringMatching(`^error.*${name}.* not supported`),
  ]);
  expect(remarksOn(...packsAt(root))).toEqual([expect.stringMatching(`^warning: passed over.*${name}`)]);
});

test.each([
  [{ 'Map.bmp': bitmap([[1]], 24) }, '24 bits per pixel'],
  [{ 'Map.bmp': PAINTED.subarray(0, -4) }, 'too short'],
  [{ 'Scenario.txt': '[Landscape]\nLayers=Rock=999999999' }, 'the limit is 2 million'],
  [{ 'Scenario.txt': '', 'Material.c4g': 'no group' }, 'neither a folder nor a packed group'],
  [{ 'Landscape.txt': 'map M { point { x=1%; y=1%; }; };' }, 'only OpenClonk'],
  [{ 'Landscape.txt': 'overlay { mat=Earth; };' }, 'map NAME {'],
])('an error names its cause, case %#', (files, cause) => {
  expect(errorsIn(packOfFiles(files))).toEqual([expect.stringContaining(cause)]);
});

test('in an .ocs, a map may have points', () => {
  const text =
    'map Hill { algo=poly; mat=Earth; point { x=0%; y=100%; }; point { x=50%; y=10%; }; point { x=100%; y=100%; }; };';
  expect(gridOf(packOfFiles({ 'Hill.ocs': { 'Landscape.txt': text } })).split('\n')[26]).toMatch(
    /^\d+\*sky \d+\*earth\+ \d+\*sky$/,
  );
});
