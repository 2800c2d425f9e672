import { Unreadable } from '../../../storage/files';
import { quoted } from '../../../text/phrases';
import { packedFile, type Item } from '../items';
import type { Budget } from './budget';
import { ZipReader } from './zip-reader';

/** Old packers on Windows part folders by a backslash. */
const SEPARATOR = /[/\\]/;

interface ZipFolder {
  items: Item[];
  folders: Map<string, ZipFolder>;
}

/** Steps that would lead out of the archive are dropped. */
function stepsOf(path: string): string[] {
  return path.split(SEPARATOR).filter((step) => !['', '.', '..'].includes(step));
}

function subfolder(outer: ZipFolder, name: string, budget: Budget): ZipFolder {
  const known = outer.folders.get(name);
  if (known) return known;
  budget.claimFolder();
  const folder: ZipFolder = { items: [], folders: new Map() };
  outer.folders.set(name, folder);
  outer.items.push({ name, items: () => folder.items });
  return folder;
}

/** The contents of a zip. A file is inflated only when it is read. */
export function zipItems(packed: Buffer, budget: Budget, depth: number): Item[] {
  const zip = new ZipReader(packed);
  budget.claimEntries(zip.entryCount);
  const root: ZipFolder = { items: [], folders: new Map() };
  const paths = new Set<string>();
  for (const { path, size, packedSize, unpack } of zip.entries()) {
    const steps = stepsOf(path);
    budget.checkDepth(depth + steps.length);
    budget.checkPathLength(path.length);
    // Entries may share their packed bytes, and those take time even if they inflate to nothing.
    budget.claimBytes(Math.max(size, packedSize));
    if (paths.has(path)) throw new Unreadable(`it is damaged: it holds ${quoted(path)} twice`);
    paths.add(path);
    const name = steps.pop();
    if (name === undefined || SEPARATOR.test(path.slice(-1))) continue;
    let folder = root;
    for (const step of steps) folder = subfolder(folder, step, budget);
    folder.items.push(packedFile(name, size, unpack));
  }
  return root.items;
}
