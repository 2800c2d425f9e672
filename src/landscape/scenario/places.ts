import { namesIn, type Folder } from '../../levels/packs';
import { SECTION_NAME } from '../../levels/sections';

const GROUP_NAME = /\.(c4|oc)[sf]$/i;
const OPENCLONK_ONLY = /^(mapfg\.bmp|map\.c|material\.ocg)$/i;

/** The scenario that a folder is a section of, if it is one. */
export function scenarioAround(folder: Folder): Folder | undefined {
  return SECTION_NAME.test(folder.name) ? folder.parent : undefined;
}

/** The name tells, or else the contents, since a download may be unpacked under any name. */
export function isOpenClonk(folder: Folder): boolean {
  const ending = /\.(c4|oc)[sg]$/i.exec(folder.name)?.[1].toLowerCase();
  const scenario = scenarioAround(folder);
  if (scenario) return ending === 'oc' || isOpenClonk(scenario);
  return ending ? ending === 'oc' : namesIn(folder).some((name) => OPENCLONK_ONLY.test(name));
}

/** Where a map's materials may be, nearest first. */
export interface Surroundings {
  /** Its own folder, and each around it as far as the outermost group. */
  own: Folder[];
  /** The one that holds that group, which is the game's own folder where it is installed. */
  game?: Folder;
}

export function surroundings(folder: Folder): Surroundings {
  const all: Folder[] = [];
  for (let each: Folder | undefined = folder; each; each = each.parent) all.push(each);
  const outermost = all.findLastIndex(({ name }) => GROUP_NAME.test(name));
  if (outermost < 0) return { own: all.slice(0, scenarioAround(folder) ? 2 : 1) };
  return { own: all.slice(0, outermost + 1), game: all.at(outermost + 1) };
}
