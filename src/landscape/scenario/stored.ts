import type { StoredLevel } from '../../levels/packs';
import type { Material } from '../materials';
import type { Paint, Painting } from '../render/scene';
import type { ClassicTerms } from './classic';
import { wholeTable } from './ground';
import type { LandscapeMap } from './map';
import { LAYERED_UNDERGROUND, isLayered } from './painted';

const DENSITIES: Record<Material['kind'], number> = { open: 0, liquid: 25, loose: 50, solid: 50 };

function sectionText(name: string, entries: Record<string, string | number | number[]>): string {
  return [`[${name}]`, ...Object.entries(entries).map(([key, value]) => `${key}=${value}`)].join('\n');
}

function materialText({ name, colour, kind, yieldsTo, hurts }: Material): string {
  const entries = {
    Name: name,
    Color: [colour >> 16, (colour >> 8) & 255, colour & 255],
    Density: DENSITIES[kind],
    Instable: Number(kind === 'loose'),
    DigFree: Number(yieldsTo === 'spade'),
    BlastFree: Number(yieldsTo === 'blast'),
    Corrosive: Number(Boolean(hurts)),
  };
  return sectionText('Material', entries);
}

function groundFiles({ ground, painting, isOpenClonk }: LandscapeMap): Record<string, string> {
  const group = isOpenClonk ? 'Material.ocg' : 'Material.c4g';
  const files = Object.fromEntries(
    ground.materials.map((material, index) => [`${group}/${index}.c4m`, materialText(material)]),
  );
  const lines = Object.entries(wholeTable(ground)).map(([index, name]) => `${index}=${name}`);
  return painting ? { ...files, [`${group}/TexMap.txt`]: lines.join('\n') } : files;
}

function classicText(terms: ClassicTerms): string {
  const nameOf = ({ material, texture }: Paint): string => `${material}-${texture}`;
  const entries = {
    Amplitude: terms.amplitude,
    Phase: terms.phase,
    Period: terms.period,
    Random: terms.random,
    LiquidLevel: terms.liquidLevel,
    MapPlayerExtend: Number(terms.widening > 1),
    Material: nameOf(terms.ground),
    Liquid: nameOf(terms.liquid),
    Layers: terms.layers.map(({ paint, count }) => `${nameOf(paint)}=${count}`).join(';'),
  };
  return sectionText('Landscape', entries);
}

function bitmapFiles(painting: Painting): Record<string, string> {
  const { writeBitmap } = require('./bitmap') as typeof import('./bitmap');
  const encoded = (indexOf: (value: number) => number): string =>
    writeBitmap(
      painting.size,
      (pixel) => indexOf(painting.pixels[pixel]),
      () => 0,
    ).toString('base64');
  if (!isLayered(painting)) return { 'Map.bmp': encoded((value) => value) };
  return {
    'MapFg.bmp': encoded((value) => value % LAYERED_UNDERGROUND),
    'MapBg.bmp': encoded((value) => Number(value >= LAYERED_UNDERGROUND)),
  };
}

function mapFiles({ file, scriptFile, painting, classic, danger }: LandscapeMap): Record<string, string> {
  const settings = sectionText('Digger', { Danger: danger });
  if (classic) return { 'Scenario.txt': `${classicText(classic)}\n${settings}` };
  if (painting) return { 'Scenario.txt': settings, ...bitmapFiles(painting) };
  return { 'Scenario.txt': settings, 'Landscape.txt': file.text, ...(scriptFile && { 'Script.c': scriptFile.text }) };
}

/** Everything is spelt out, so that no later change in how scenarios are read can change what it means. */
export function stored(map: LandscapeMap): StoredLevel {
  const { title, index, size, classic, isOpenClonk } = map;
  return {
    files: { ...mapFiles(map), ...groundFiles(map), 'Title.txt': `US:${title}` },
    folder: isOpenClonk ? 'Scenario.ocs' : 'Scenario.c4s',
    index,
    options: { size, players: classic?.widening },
  };
}
