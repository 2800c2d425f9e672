import { resolve, sep } from 'node:path';
import { cleanName } from '../../storage/score-lists';
import type { FoundPack } from '../packs';

/**
 * Packs of one kind and name get as many of their folders' names as it takes to tell them apart. Folders
 * whose names differ only in their spaces, or in how an umlaut is stored, get a number.
 */
export function namedApart(packs: FoundPack[]): FoundPack[] {
  const nameOf = ({ folder }: FoundPack, steps: number): string =>
    resolve(folder).split(sep).slice(-steps).map(cleanName).join('/');
  const namesakes = new Map<string, FoundPack[]>();
  const keyOf = ({ kind, name }: FoundPack): string => `${kind}/${name.toLowerCase()}`;
  for (const pack of packs)
    if (!pack.isCheckOnly) namesakes.set(keyOf(pack), [...(namesakes.get(keyOf(pack)) ?? []), pack]);
  const names = new Map<FoundPack, string>();
  for (const group of namesakes.values()) {
    const distinctNames = (steps: number): number => new Set(group.map((pack) => nameOf(pack, steps))).size;
    let steps = 1;
    while (distinctNames(steps) < distinctNames(Infinity)) steps++;
    const foldersByName = new Map<string, string[]>();
    for (const pack of group) {
      const name = steps > 1 ? nameOf(pack, steps) : pack.name;
      const key = nameOf(pack, steps);
      const folders = [...new Set([...(foldersByName.get(key) ?? []), pack.folder])];
      const number = folders.indexOf(pack.folder) + 1;
      foldersByName.set(key, folders);
      names.set(pack, number > 1 ? `${name} (${number})` : name);
    }
  }
  return packs.map((pack) => ({ ...pack, name: names.get(pack) ?? pack.name }));
}
