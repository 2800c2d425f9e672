import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { materialNamed } from '../../src/landscape/materials';
import { entryFor } from '../../src/landscape/scenario/painted';
import { errorsIn } from '../../src/levels/packs';
import { bitmap, flat, group, groupData, patched } from '../support/archives';
import { CORPUS, corpusTest } from '../support/corpus';
import { scratch } from '../support/folders';
import { gridOf, packOfFiles, packsAt, placedRemarksOn, remarksOn } from './packs';

const TILE = '[Material]\nName=Tile\nDensity=50\n';
const tiles = (ending: string) => ({ 'TexMap.txt': '73=Tile-tile\n200=Tile-high', [`Tile.${ending}`]: TILE });

describe('added indices', () => {
  test('the standard table gains six, without a warning', () => {
    const pack = packOfFiles({ 'Map.bmp': bitmap([[1, 2, 3, 4, 128 + 5, 6]]) });
    expect(gridOf(pack)).toBe(
      '6 1\n1*ashes-spots 1*flyashes-spots 1*ice-sponge 1*ore-structure 1*tunnel-smooth2+ 1*vehicle-smooth\n',
    );
    expect(remarksOn(pack)).toEqual([]);
  });

  test("a scenario's own materials take their places by name, with a warning where the map depends on that", () => {
    const materials = {
      'Z.c4m': '[Material]\nName=bark\nTextureOverlay=None',
      'Ashes.c4m': '[Material]\nTextureOverlay=Rough',
    };
    const packOf = (...row: number[]) => packOfFiles({ 'Map.bmp': bitmap([row]), 'Material.c4g': materials });
    expect(gridOf(packOf(1, 2))).toBe('2 1\n1*bark-smooth 1*flyashes-spots\n');
    expect(remarksOn(packOf(1, 30))).toEqual([expect.stringMatching(/^warning.*own materials.* 1=bark-smooth$/)]);
    expect(remarksOn(packOf(30))).toEqual([]);
  });

  test('they pass over the indices that a table has', () => {
    const pack = packOfFiles({ 'Map.bmp': bitmap([[1, 2, 3]]), 'Material.c4g': { 'TexMap.txt': '2=Ashes-Spots' } });
    expect(gridOf(pack)).toBe('3 1\n1*acid-liquid 1*ashes-spots 1*coal-swirl\n');
  });

  test('OpenClonk has none', () => {
    const pack = packOfFiles({ 'A.ocs': { 'Map.bmp': bitmap([[1]]), 'Material.ocg': tiles('ocm') } });
    expect(gridOf(pack)).toBe('1 1\n1*sky\n');
  });

  corpusTest('the third tutorial has no holes', () => {
    const [pack] = packsAt(join(CORPUS, 'scenarios/folders/Tutorial.c4f/Tutorial03.c4s'));
    expect(gridOf(pack)).toBe(readFileSync(join(CORPUS, 'faults/clonk/Tutorial03-p1.grid'), 'latin1'));
    expect(remarksOn(pack)).toEqual([]);
  });
});

describe('MapFg.bmp', () => {
  const FILES = { 'MapFg.bmp': bitmap([[0, 73, 73, 200]]), 'Material.ocg': tiles('ocm') };

  test.each(['A.ocs', 'A-main'])(
    'in %s, all eight bits are the index, and MapBg.bmp says what is underground',
    (name) => {
      const pack = packOfFiles({ [name]: { ...FILES, 'mapbg.BMP': bitmap([[10, 0, 10, 0]]) } });
      expect(gridOf(pack)).toBe('4 1\n1*sky 1*tile-tile 1*tile-tile+ 1*tile-high\n');
      expect(remarksOn(pack)).toEqual([]);
    },
  );

  test('without MapBg.bmp, all but the sky is underground', () => {
    expect(gridOf(packOfFiles(FILES))).toBe('4 1\n1*sky 2*tile-tile+ 1*tile-high+\n');
  });

  test('Map.bmp comes first', () => {
    expect(gridOf(packOfFiles({ ...FILES, 'Map.bmp': bitmap([[73]]) }))).toBe('1 1\n1*tile-tile\n');
  });

  test.each([
    [bitmap([[1], [1]]), 'is 1 by 2, and must be as large as MapFg.bmp, which is 4 by 1'],
    [bitmap([[1, 1, 1, 1]], 24), '24 bits'],
  ])('a fault of MapBg.bmp is told under its name, case %#', (back, cause) => {
    expect(placedRemarksOn(packOfFiles({ ...FILES, 'MapBg.bmp': back }))).toEqual([
      expect.stringMatching(`^MapBg.bmp:1 .*${cause}`),
    ]);
  });

  test('beside a Map.c it is shown only when named, with a warning', () => {
    const files = { ...FILES, 'Map.c': '' };
    expect(errorsIn(packOfFiles(files))).toEqual([expect.stringMatching(/Map.c is not supported.*name MapFg.bmp/)]);
    expect(remarksOn(packOfFiles(files, 'MapFg.bmp'))).toEqual([expect.stringMatching(/^warning.*run Map.c/)]);
  });

  test("without a table, OpenClonk's own is taken, with a warning", () => {
    const pack = packOfFiles({ 'MapFg.bmp': bitmap([[60, 73]]) });
    expect(gridOf(pack)).toBe('2 1\n1*ruby-ruby+ 1*brick-brick+\n');
    expect(remarksOn(pack)).toEqual([expect.stringMatching(/^warning.*OpenClonk 8's own table/)]);
  });

  test('an index from 128 on is never written to a Map.bmp', () => {
    const { ground } = packOfFiles(FILES).levels[0];
    expect(entryFor({ material: 'tile', texture: 'high', sub: false, index: 200 }, ground.table)).toEqual([
      73,
      'tile-tile',
    ]);
  });
});

test.each([
  ['brick', { name: 'Brick', colour: 0x8c7464, kind: 'solid' }],
  ['ruby', { name: 'Ruby', colour: 0xb81848, kind: 'solid', yieldsTo: 'spade' }],
  ['magma', { name: 'Magma', colour: 0xe04010, kind: 'liquid', hurts: true }],
  ['pebbles', { name: 'Pebbles', colour: materialNamed('rock').colour, kind: 'solid' }],
])("OpenClonk's %s has a fitting colour and behaviour", (name, material) => {
  const own = {
    'Ruby.ocm': '[Material]\nName=Ruby\nDensity=70\nDigFree=1',
    'Magma.ocm': '[Material]\nName=Magma\nDensity=25\nIncendiary=1\nTextureOverlay=lava_red',
    'Pebbles.ocm': '[Material]\nName=Pebbles\nDensity=70\nTextureOverlay=rock',
  };
  const { ground } = packOfFiles({ 'MapFg.bmp': bitmap([[0]]), 'Material.ocg': own }).levels[0];
  expect(materialNamed(name, ground.materials)).toEqual(material);
});

describe('a section', () => {
  const SECTION = { 'Map.bmp': bitmap([[73]]) };

  test.each([
    ['Parts.ocs', 'ocg', 'ocm', SECTION],
    ['Parts-main', 'c4g', 'c4m', SECTION],
    ['Parts-main', 'ocg', 'ocm', group(SECTION)],
    ['Parts.c4s', 'c4g', 'c4m', group(SECTION)],
  ])("has its scenario's materials and title in %s, case %#", (name, groups, files, section) => {
    const scenario = {
      ...SECTION,
      'Title.txt': 'US:Parts',
      [`Material.${groups}`]: tiles(files),
      [`SectTwo.${groups}`]: section,
    };
    const root = join(scratch(flat({ [name]: scenario })), name);
    const packs = packsAt(root);
    expect(packs.map(({ levels }) => levels[0].title)).toEqual(['Parts', 'Parts: Two']);
    expect(gridOf(packs[1])).toBe('1 1\n1*tile-tile\n');
    expect(gridOf(packsAt(join(root, `SectTwo.${groups}`))[0])).toBe('1 1\n1*tile-tile\n');
    expect(remarksOn(...packs)).toEqual([]);
  });

  test("has its scenario's settings and script, unless it has its own", () => {
    const files = {
      'Scenario.txt': '[Landscape]\nMapWidth=70\nMapHeight=40',
      'Script.c': 'func ScriptAlgo(x, y) { return x < 1000; }',
      'SectCave.c4g': { 'Landscape.txt': 'map M { overlay { mat=Rock; algo=script; }; };' },
    };
    expect(gridOf(packOfFiles(files, 'SectCave.c4g'))).toBe(`70 40\n${'10*rock+ 60*sky\n'.repeat(40)}`);
  });
});

test("a packed group may begin with gzip's own bytes", () => {
  const pack = packOfFiles({ 'A.c4s': gzipSync(groupData({ 'Map.bmp': bitmap([[30]]) })) }, 'A.c4s');
  expect(gridOf(pack)).toBe('1 1\n1*earth-smooth\n');
});

describe('a bitmap', () => {
  const SOUND = bitmap([[30], [45]]);
  const errorsFor = (bytes: Buffer) => errorsIn(packOfFiles({ 'Map.bmp': bytes }));

  test.each([
    ['32 bits in fields', patched(bitmap([[1]], 32), 30, 3)],
    ['16 bits in fields', patched(bitmap([[1]], 16), 30, 3)],
    ['4 bits, compressed', patched(bitmap([[1]], 4), 30, 2)],
    ['1 bit', bitmap([[1]], 1)],
    ["OS/2's first header", patched(SOUND, 14, 12).subarray(0, 40)],
    ["OS/2's second header", patched(SOUND, 14, 64)],
    ["a PNG's bytes", Buffer.from('\x89PNG\r\n', 'latin1')],
  ])('with %s gets the advice to save it with 256 colours', (_, bytes) => {
    expect(errorsFor(bytes)).toEqual([
      expect.stringMatching(/: save it as a Windows bitmap with a palette of 256 colours$/),
    ]);
  });

  test.each([
    [SOUND.subarray(0, 10), 'it is cut off or damaged'],
    [SOUND.subarray(0, 40), 'it is cut off or damaged'],
    [patched(SOUND, 14, 2 ** 31), 'it is cut off or damaged'],
    [patched(SOUND, 18, 2 ** 30), 'it is cut off or damaged: it is too short for 1073741824 by 2 pixels'],
    [patched(SOUND, 18, 0), 'it is 0 by 2, and so has no pixels'],
    [patched(SOUND, 30, 1), 'it is compressed: save it without compression'],
  ])('that cannot be read gets the cause in our own words, case %#', (bytes, cause) => {
    expect(remarksOn(packOfFiles({ 'Map.bmp': bytes }))).toEqual([`error: ${cause}`]);
  });

  test('may have its rows from the top', () => {
    expect(gridOf(packOfFiles({ 'Map.bmp': patched(SOUND, 22, 2 ** 32 - 2) }))).toBe(
      '1 2\n1*gold-rough\n1*earth-smooth\n',
    );
  });
});
