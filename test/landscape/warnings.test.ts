import { format } from '../../src/landscape/scenario/files';
import { bitmap } from '../support/archives';
import { packOfFiles, placedRemarksOn } from './packs';

const remarksFor = (text: string, script = '') =>
  placedRemarksOn(packOfFiles({ 'Landscape.txt': text, 'Script.c': script }));
const inMap = (layers: string) => `map M {\n${layers}\n};`;

test.each([
  ['overlay { mat=Coal; tex=Rough; };\noverlay { mat=Coal; tex=Rough; };', 'lacks coal-rough.* coal-swirl'],
  ['overlay { mat=Gold; x=150; overlay { mat=Ore; }; };', 'paints nothing: its box lies outside'],
  ['overlay { mat=Earth; wdt=20; overlay { mat=Gold; x=120; }; };', 'paints nothing: its box lies outside'],
  ['overlay { mat=Rock; wdt=0; };', 'paints nothing: its box is 0 by 50'],
  ['overlay { mat=Rock; hgt=1; };', 'paints nothing: its box is 100 by 0'],
  ['overlay { mat=Ore; algo=poly; };', 'paints nothing: algo=poly needs children'],
])('%j gets one warning, at its line', (layers, warning) => {
  expect(remarksFor(inMap(layers))).toEqual([expect.stringMatching(`^Landscape.txt:2 .*${warning}`)]);
});

test.each([
  'overlay { mat=Coal; }; overlay { mat=Tunnel; tex=Smooth2; };',
  'overlay { mat=Gold; x=101; loosebounds=1; turbulence=1000; };',
  'overlay { y=50; } | overlay { mat=Gold; wdt=0; };',
  'overlay { grp=1; wdt=20; overlay { mat=Gold; x=120; }; };',
  'overlay { mat=Ore; algo=poly; invert=1; };',
  'overlay Seam { overlay { mat=Gold; hgt=10; }; }; Seam { hgt=2px; };',
])('%j can paint, and gets no warning', (layers) => {
  expect(remarksFor(inMap(layers))).toEqual([]);
});

test('a template that is never copied gets a warning, unless the script names it', () => {
  const text = `overlay Used { mat=Ore; };\noverlay Vein { mat=Gold; };\n${inMap('Used;')}`;
  expect(remarksFor(text)).toEqual([expect.stringMatching(/^Landscape.txt:2 "Vein" paints nothing/)]);
  expect(remarksFor(text, 'func F() { DrawMap(0, 0, 9, 9, "map N { Vein; };"); }')).toEqual([]);
});

test.each([
  ['Layers=Coal-Ridge=5', 'lacks coal-ridge'],
  ['Material=Earth-Ruff', '"ruff" is no standard texture'],
  ['Layers=Golt=5;Golt=2', '"golt" is no standard material'],
])('in the older generator, %s gets one warning, at its line', (line, warning) => {
  const pack = packOfFiles({ 'Scenario.txt': `[Landscape]\n${line}` });
  expect(placedRemarksOn(pack)).toEqual([expect.stringMatching(`^Scenario.txt:2 .*${warning}`)]);
});

test.each([
  [{ 'Landscape.txt': `\n\n${inMap('overlay { mat=Earth; y=40; };')}` }, [3]],
  [{ 'Landscape.txt': inMap('overlay { mat=Gold; }; overlay { mat=Earth; };') }, [1]],
  [{ 'Landscape.txt': inMap('overlay { mat=Gold; };') }, []],
  [{ 'Map.bmp': bitmap([[30]]) }, [1]],
  [{ 'Map.bmp': bitmap([[45]]) }, []],
])('solving warns of a map in which no pixel is gold, case %#', (files, lines) => {
  const warnings = format.solvingWarnings!(packOfFiles(files).levels[0], 1);
  expect(warnings.map(({ line }) => line)).toEqual(lines);
});
