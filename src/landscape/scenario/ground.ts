import type { Folder } from '../../levels/packs';
import type { TextFile } from '../../text/text-file';
import { MapError } from '../map-error';
import type { Material } from '../materials';
import { addedIndices } from './added-indices';
import { parseMaterial, type MaterialFile } from './material-file';
import { OPENCLONK_MATERIALS, OPENCLONK_TEXTURE_MAP } from './openclonk';
import { isOpenClonk, surroundings } from './places';
import { STANDARD_TEXTURE_MAP, parseTextureMap, type TextureMap } from './texture-map';

/** The materials that a scenario and the groups around it bring. */
export interface Ground {
  /** Of two of one name, the nearer comes first. */
  materials: Material[];
  table: TextureMap;
  /** Further entries, which the engine probably has. The text says why that is not certain. */
  guess?: { table: TextureMap; doubt: string };
  /** Those entries of either table that no TexMap.txt lists, since the engine adds them. */
  added?: TextureMap;
  /** In lower case, of the pictures among the materials. */
  textures: string[];
}

/** One Material.c4g or Material.ocg. */
interface Group {
  files: MaterialFile[];
  table?: TextureMap;
  textures: string[];
}

export const CODE_PAGE = 'latin1';
const ADDED_DOUBT =
  "the engine adds such entries in an order that depends on the scenario's own materials; list them in TexMap.txt to be sure";
const OPENCLONK_DOUBT = "no Material.ocg with a TexMap.txt was found, so OpenClonk 8's own table is taken";

function listed(group: Folder): string[] {
  try {
    return group.names;
  } catch (error) {
    const fault = (error as Error).message;
    throw new MapError({ path: group.path, name: group.name, encoding: 'none', text: '', fault }, 0, fault);
  }
}

/** Throws a MapError for what cannot be read. */
function readGroup(group: Folder): Group {
  const read = (name: string): TextFile | undefined => {
    const file = group.read(name, CODE_PAGE, true);
    if (file?.fault) throw new MapError(file, 0, file.fault);
    return file;
  };
  const names = listed(group).filter((name) => !name.startsWith('.'));
  const table = read('TexMap.txt');
  return {
    files: names.filter((name) => /\.(c4m|ocm)$/i.test(name)).map((name) => parseMaterial(read(name)!)),
    table: table && parseTextureMap(table.text),
    textures: names.flatMap((name) => /^(.*)\.(png|bmp|jpe?g)$/.exec(name.toLowerCase())?.[1] ?? []),
  };
}

/** Many scenarios share the materials of the folder around them. */
const groups = new WeakMap<Folder, Group>();

function groupsIn(folders: (Folder | undefined)[], name: string): Group[] {
  return folders.flatMap((folder) => {
    const group = folder?.child(name);
    if (group && !groups.has(group)) groups.set(group, readGroup(group));
    return group ? [groups.get(group)!] : [];
  });
}

/** A download lacks the game's own materials. */
function withOpenClonks(ground: Ground, hasTable: boolean): Ground {
  const lacking = OPENCLONK_MATERIALS.filter(({ name }) => !ground.materials.some((own) => own.name === name));
  const materials = [...ground.materials, ...lacking];
  return {
    ...ground,
    materials,
    guess: hasTable ? undefined : { table: OPENCLONK_TEXTURE_MAP, doubt: OPENCLONK_DOUBT },
  };
}

export function groundOf(scenario: Folder): Ground {
  const isOpen = isOpenClonk(scenario);
  const { own, game } = surroundings(scenario);
  const groupName = isOpen ? 'Material.ocg' : 'Material.c4g';
  const ownGroups = groupsIn(own, groupName);
  const found = [...ownGroups, ...groupsIn([game], groupName)];
  const files = found.flatMap((group) => group.files);
  const written = found.find((group) => group.table)?.table;
  const ground = {
    materials: files.map(({ material }) => material),
    table: written ?? (isOpen ? {} : STANDARD_TEXTURE_MAP),
    textures: found.flatMap(({ textures }) => textures),
  };
  // A replay has all that its map was played with. Adding to it would change an old one's result.
  if (scenario.isStored) return ground;
  if (isOpen) return withOpenClonks(ground, written !== undefined);
  const added = addedIndices(ground.table, files);
  const hasOwnMaterials = ownGroups.some((group) => group.files.length);
  if (hasOwnMaterials) return { ...ground, added, guess: { table: added, doubt: ADDED_DOUBT } };
  return { ...ground, added, table: { ...added, ...ground.table } };
}

/** With the entries that are only a guess. */
export function wholeTable({ table, guess }: Ground): TextureMap {
  return { ...guess?.table, ...table };
}
