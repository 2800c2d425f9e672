import { materialNamed } from '../../src/landscape/materials';
import { errorsIn } from '../../src/levels/packs';
import { scratch } from '../support/folders';
import { packOfFiles, packsAt, placedRemarksOn } from './packs';

const forTwo = (text: string) => packsAt(scratch({ 'Scenario.txt': text, 'Landscape.txt': 'map M {};' }), 2)[0];

test.each([
  ['[Landscape]\nMapWidth=120\nMapWidth=80', 120, /:3 MapWidth is given more than once, and "120" counts/],
  ['[Landscape]\nmapwidth=80\nMapWidth=120', 120, /:2 mapwidth is given more than once/],
  ['[Landscape]\nMapWidth=120 wide', 120, /:2 "120 wide" counts as 120/],
  ['[Landscape]\nMapWidth=70 wide,0,90', 70, /:2 "70 wide" counts as 70/],
  ['[Landscape]\nMapWidth=120.9', 120, /:2 "120.9" counts as 120/],
  ['[Landscape]\nmapwidth=120', 120, /:2 .*the engine ignores it: write MapWidth=$/],
  ['[Landscape]\nMapWidth = 120', 120, /:2 .*the engine ignores it: write MapWidth= without a space/],
  ['[landscape]\nMapWidth=120', 120, /:2 .*the engine ignores it: write its section as \[Landscape]/],
  ['[Landscape]\n[Head]\n[Landscape]\nMapWidth=120', 120, /:4 .*move it into the first \[Landscape]/],
  ['[Landscape]\nMapPlayerExtend=yes', 100, /:2 MapPlayerExtend takes 1 or 0; "yes" counts as 0/],
])('%j gives a width of %i, and a warning at its line', (text, width, warning) => {
  const pack = forTwo(text);
  expect(pack.levels[0].size.width).toBe(width);
  expect(placedRemarksOn(pack)).toEqual([expect.stringMatching(`^Scenario.txt${warning.source}`)]);
});

test.each([
  ['MapPlayerExtend=true', 200],
  ['MapPlayerExtend=false', 100],
  ['MapWidth=0x80', 128],
  ['MapWidth= 120 ; wide', 120],
  ['MapWidth=120\n[digger]\ndanger = 2', 120],
])('%j gives a width of %i, without a warning', (lines, width) => {
  const pack = forTwo(`[Landscape]\n${lines}`);
  expect(pack.levels[0].size.width).toBe(width);
  expect(placedRemarksOn(pack)).toEqual([]);
});

test('ExactLandscape=true is refused as 1 is', () => {
  const pack = packOfFiles({ 'Scenario.txt': '[Landscape]\nExactLandscape=true' });
  expect(errorsIn(pack)).toEqual([expect.stringMatching(/:2:16: error: ExactLandscape=1 is not supported/)]);
});

test("the first of two keys counts in a material's file too", () => {
  const files = { 'Scenario.txt': '', 'Material.c4g': { 'Goo.c4m': '[Material]\nDensity=25\nDensity=50' } };
  expect(materialNamed('goo', packOfFiles(files).levels[0].ground.materials).kind).toBe('liquid');
});
