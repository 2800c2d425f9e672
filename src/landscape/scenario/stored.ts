import type { StoredLevel } from '../../levels/packs';
import type { Material } from '../materials';
import type { LandscapeMap } from './map';

const DENSITIES: Record<Material['kind'], number> = { open: 0, liquid: 25, loose: 50, solid: 50 };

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
  return ['[Material]', ...Object.entries(entries).map(([key, value]) => `${key}=${value}`)].join('\n');
}

function groundFiles({
  ground: { materials, table = {} },
  painting,
  isOpenClonk,
}: LandscapeMap): Record<string, string> {
  const group = isOpenClonk ? 'Material.ocg' : 'Material.c4g';
  const files = Object.fromEntries(
    materials.map((material, index) => [`${group}/${index}.c4m`, materialText(material)]),
  );
  const lines = Object.entries(table).map(([index, name]) => `${index}=${name}`);
  return painting ? { ...files, [`${group}/TexMap.txt`]: lines.join('\n') } : files;
}

/** The older generator reads its terms from Scenario.txt, which has the danger too. */
function mapFiles({ file, scriptFile, painting, classic, danger }: LandscapeMap): Record<string, string> {
  if (classic) return { 'Scenario.txt': file.text };
  const settings = { 'Scenario.txt': `[Digger]\nDanger=${danger}` };
  if (!painting) return { ...settings, 'Landscape.txt': file.text, ...(scriptFile && { 'Script.c': scriptFile.text }) };
  const writeBitmap = (require('./bitmap') as typeof import('./bitmap')).writeBitmap;
  const bitmap = writeBitmap(
    painting.size,
    (pixel) => painting.pixels[pixel],
    () => 0,
  );
  return { ...settings, 'Map.bmp': bitmap.toString('base64') };
}

export function stored(map: LandscapeMap): StoredLevel {
  const { title, index, size, classic, isOpenClonk } = map;
  return {
    files: { ...mapFiles(map), ...groundFiles(map), 'Title.txt': `US:${title}` },
    folder: isOpenClonk ? 'Scenario.ocs' : undefined,
    index,
    options: { size, players: classic?.widening },
  };
}
