import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { basename, sep } from 'node:path';
import { isFolder, readLimited } from '../../storage/files';
import { decodedName } from '../../storage/text-files';
import type { FolderItem, Item } from './items';

function diskItem(path: Buffer, name: string): Item {
  if (!isFolder(path)) return { name, bytes: (mostBytes) => readLimited(path, mostBytes) };
  return { ...diskFolder(path, name), isLink: lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() };
}

/** The path is kept as bytes, because a name from an old archive may be no UTF-8. */
export function diskFolder(path: Buffer, name: string): FolderItem {
  const pathOf = (inner: Buffer): Buffer => Buffer.concat([path, Buffer.from(sep), inner]);
  return {
    name,
    items: () =>
      readdirSync(path, 'buffer').map((inner) => diskItem(pathOf(inner), decodedName(inner, 'windows-1252'))),
    guess(inner) {
      const guessed = pathOf(Buffer.from(inner));
      return inner === basename(inner) && existsSync(guessed) ? diskItem(guessed, inner) : undefined;
    },
  };
}
