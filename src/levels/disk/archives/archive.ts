import { Unreadable } from '../../../storage/files';
import type { FileItem, Item } from '../items';
import { MAX_ARCHIVE_BYTES, type Budget } from './budget';
import { groupItems, isGroup } from './group';

/** A zip, or a group of Clonk or OpenClonk: a scenario, a folder of them, or materials. */
export const ARCHIVE_NAME = /\.(zip|(c4|oc)[sfg])$/i;

/** The contents of a file that has an archive's name. `depth` counts the folders and archives around it in an archive. */
export function unpack(file: FileItem, budget: Budget, depth: number): Item[] {
  budget.checkDepth(depth);
  const bytes = file.bytes(MAX_ARCHIVE_BYTES);
  if (isGroup(bytes)) return groupItems(bytes, budget, depth);
  if (!/\.zip$/i.test(file.name)) throw new Unreadable('it is neither a folder nor a packed group');
  return (require('./zip') as typeof import('./zip')).zipItems(bytes, budget, depth);
}
