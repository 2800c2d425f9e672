import { resolve, sep } from 'node:path';
import type { FoundPack } from '../packs';

/** Packs of one kind and name get as many of their folders' names as it takes to tell them apart. */
export function namedApart(packs: FoundPack[]): FoundPack[] {
  const nameOf = ({ folder }: FoundPack, steps: number): string => resolve(folder).split(sep).slice(-steps).join('/');
  const namesakes = new Map<string, FoundPack[]>();
  const keyOf = ({ kind, name }: FoundPack): string => `${kind}/${name.toLowerCase()}`;
  for (const pack of packs)
    if (!pack.isCheckOnly) namesakes.set(keyOf(pack), [...(namesakes.get(keyOf(pack)) ?? []), pack]);
  const names = new Map<FoundPack, string>();
  for (const group of namesakes.values()) {
    const folders = new Set(group.map(({ folder }) => folder)).size;
    let steps = 1;
    while (new Set(group.map((pack) => nameOf(pack, steps))).size < folders) steps++;
    if (steps > 1) for (const pack of group) names.set(pack, nameOf(pack, steps));
  }
  return packs.map((pack) => ({ ...pack, name: names.get(pack) ?? pack.name }));
}
