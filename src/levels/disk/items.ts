import { Unreadable, tooLarge } from '../../storage/files';

/** A file or a folder, on a disk or in an archive. Both of its functions throw if it cannot be read. */
export type Item = FileItem | FolderItem;

export interface FileItem {
  name: string;
  bytes(mostBytes: number): Buffer;
}

export interface FolderItem {
  name: string;
  items(): Item[];
  /** It is a link, which a search does not follow, since links may lead in a circle. */
  isLink?: boolean;
  /** For a folder that may be entered but not listed. */
  guess?(name: string): Item | undefined;
}

export function isFolderItem(item: Item): item is FolderItem {
  return 'items' in item;
}

/** A file whose size is known before it is unpacked. */
export function packedFile(name: string, size: number, unpack: () => Buffer): FileItem {
  return {
    name,
    bytes(mostBytes) {
      if (size > mostBytes) throw new Unreadable(tooLarge(size, mostBytes));
      return unpack();
    },
  };
}
