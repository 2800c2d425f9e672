import { Findings } from '../../levels/diagnostics';
import type { Folder } from '../../levels/packs';
import { plainText } from '../../text/plain';
import type { TextFile } from '../../text/text-file';
import { MapError } from '../map-error';
import { isKnown, materialNamed, type Material } from '../materials';
import { IniFile } from './entries';
import { STANDARD_TEXTURE_MAP, parseTextureMap, type TextureMap } from './texture-map';

/** The materials that a scenario and the groups around it bring. */
export interface Ground {
  materials: Material[];
  /** OpenClonk has none but its own. */
  table?: TextureMap;
  /** In lower case, of the pictures among the materials. */
  textures: string[];
}

export const CODE_PAGE = 'latin1';
/** Of 255, in red, green or blue. */
const SLIGHT_CHANGE = 24;
const GROUP_NAME = /\.(c4|oc)[sf]$/i;

/** The scenario, and each folder around it as far as the one that holds the outermost group. */
function surroundings(scenario: Folder): Folder[] {
  const all: Folder[] = [];
  for (let folder: Folder | undefined = scenario; folder; folder = folder.parent) all.push(folder);
  const outermost = all.findLastIndex(({ name }) => GROUP_NAME.test(name));
  return outermost < 0 ? [scenario] : all.slice(0, outermost + 2);
}

export function isOpenClonk(scenario: Folder): boolean {
  return /\.ocs$/i.test(scenario.name);
}

function kindOf(ini: IniFile): Material['kind'] {
  const density = ini.number('material.density');
  if (density < 25) return 'open';
  if (density < 50) return 'liquid';
  return ini.number('material.instable') ? 'loose' : 'solid';
}

function colourOf(ini: IniFile): number | undefined {
  const { value } = ini.get('material.colorx') ?? ini.get('material.color') ?? {};
  const [red, green = 0, blue = 0] = value?.split(',').map((part) => parseInt(part) & 255) ?? [];
  return red === undefined ? undefined : (red << 16) | (green << 8) | blue;
}

/** Many scenarios copy a standard material with a slight change, and their lava would then pass for gold. */
function differsVisibly(colour: number, other: number): boolean {
  return [0, 8, 16].some((shift) => Math.abs(((colour >> shift) & 255) - ((other >> shift) & 255)) > SLIGHT_CHANGE);
}

function parseMaterial(file: TextFile): Material {
  const ini = new IniFile(new Findings(file));
  const written = ini.get('material.name')?.value || file.name.slice(0, -4);
  const standard = materialNamed(written.toLowerCase());
  const name = isKnown(written) ? standard.name : plainText(written);
  const material: Material = { name, colour: colourOf(ini) ?? standard.colour, kind: kindOf(ini) };
  if (isKnown(written) && differsVisibly(material.colour, standard.colour)) material.isRecoloured = true;
  const isFirm = material.kind === 'solid' || material.kind === 'loose';
  if (isFirm && ini.number('material.blastfree')) material.yieldsTo = 'blast';
  if (isFirm && ini.number('material.digfree')) material.yieldsTo = 'spade';
  if (ini.number('material.corrosive') || ini.number('material.incindiary')) material.hurts = true;
  return material;
}

/** Many scenarios share the materials of the folder around them. */
const groups = new WeakMap<Folder, Ground>();

/** Throws a MapError for what cannot be read. */
function readGroup(group: Folder): Ground {
  const read = (name: string): TextFile | undefined => {
    const file = group.read(name, CODE_PAGE, true);
    if (file?.fault) throw new MapError(file, 0, file.fault);
    return file;
  };
  const names = listed(group).filter((name) => !name.startsWith('.'));
  const table = read('TexMap.txt');
  return {
    materials: names.filter((name) => /\.(c4m|ocm)$/i.test(name)).map((name) => parseMaterial(read(name)!)),
    table: table && parseTextureMap(table.text),
    textures: names.flatMap((name) => /^(.*)\.(png|bmp|jpe?g)$/.exec(name.toLowerCase())?.[1] ?? []),
  };
}

function listed(group: Folder): string[] {
  try {
    return group.names;
  } catch (error) {
    const fault = (error as Error).message;
    throw new MapError({ path: group.path, name: group.name, encoding: 'none', text: '', fault }, 0, fault);
  }
}

/** Of two materials of one name, the nearer comes first. */
export function groundOf(scenario: Folder): Ground {
  const found = surroundings(scenario).flatMap((folder) => {
    const group = folder.child(isOpenClonk(scenario) ? 'Material.ocg' : 'Material.c4g');
    if (group && !groups.has(group)) groups.set(group, readGroup(group));
    return group ? [groups.get(group)!] : [];
  });
  const standard = isOpenClonk(scenario) ? undefined : STANDARD_TEXTURE_MAP;
  return {
    materials: found.flatMap(({ materials }) => materials),
    table: found.find(({ table }) => table)?.table ?? standard,
    textures: found.flatMap(({ textures }) => textures),
  };
}
