import AdmZip from 'adm-zip';
import { Unreadable } from '../../../storage/files';
import { decodedName } from '../../../storage/text-files';
import { packedFile, type FileItem, type Item } from '../items';
import type { Budget } from './budget';

/** Turns whatever the library throws into a refusal. */
function unzipping<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(
      `it is cut off, damaged, or no zip that we can read (${(error as Error).message.replace('ADM-ZIP: ', '')})`,
    );
  }
}

/** Steps that would lead out of the archive are dropped. Old packers on Windows part folders by a backslash. */
function stepsOf({ rawEntryName, header }: AdmZip.IZipEntry): string[] {
  const path = header.flags_efs ? rawEntryName.toString() : decodedName(rawEntryName, 'cp437');
  return path.split(/[/\\]/).filter((step) => !['', '.', '..'].includes(step));
}

function fileOf(name: string, entry: AdmZip.IZipEntry): FileItem {
  const { size, encrypted } = entry.header;
  return packedFile(name, size, () => {
    if (encrypted) throw new Unreadable('it needs a password: unpack the zip first');
    const bytes = unzipping(() => entry.getData());
    if (bytes.length !== size) throw new Unreadable('it is damaged: its size is not the one that the zip claims');
    return bytes;
  });
}

/** The contents of a zip. A file is inflated only when it is read. */
export function zipItems(packed: Buffer, budget: Budget, depth: number): Item[] {
  const zip = unzipping(() => new AdmZip(packed, { noSort: true }));
  budget.claimEntries(zip.getEntryCount());
  const folders = new Map<string, Item[]>([['', []]]);
  const folderAt = (steps: string[]): Item[] => {
    const path = steps.join('/');
    if (folders.has(path)) return folders.get(path)!;
    const items: Item[] = [];
    folderAt(steps.slice(0, -1)).push({ name: steps.at(-1)!, items: () => items });
    folders.set(path, items);
    return items;
  };
  for (const entry of unzipping(() => zip.getEntries())) {
    const steps = stepsOf(entry);
    budget.checkDepth(depth + steps.length);
    budget.claimBytes(entry.header.size);
    if (!entry.isDirectory && steps.length) folderAt(steps.slice(0, -1)).push(fileOf(steps.at(-1)!, entry));
  }
  return folders.get('')!;
}
