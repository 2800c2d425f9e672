import type { Member } from '../../../games/level-sets';
import { readIfPresent } from '../../../storage/files';
import { t } from '../../../text/language';
import { Refusal, type Step } from './file-change';
import type { LevelSet } from './level-set';

/** A level in the set as it is to be. */
export interface Placed extends Member {
  /** Where its file is now, if that is not `file`. */
  keptPath?: string;
  /** What its file is to hold, if that changes. */
  bytes?: Buffer;
}

export interface Wanted {
  levels: Placed[];
  spares: Placed[];
}

function stepFor(set: LevelSet, { file, isNew, keptPath, bytes }: Placed, to: string): Step[] {
  // A deleted level that had no file of its own brings none back.
  if (keptPath && !isNew) return [];
  const from = keptPath ?? (isNew ? undefined : file);
  if (from === to && !bytes) return [];
  return [{ from, to, before: bytes && from ? readIfPresent(set.pathOf(from)) : undefined, after: bytes }];
}

function listSteps(set: LevelSet, text: string | undefined): Step[] {
  const file = set.listName;
  if (!file || text === undefined) return [];
  const present = set.folder.readBytes(file);
  const after = set.fileAt(file).bytesOf(text);
  return present?.bytes.equals(after) ? [] : [{ from: present && file, to: file, before: present?.bytes, after }];
}

/** What must happen to the files of a set for it to have the wanted levels. */
export function stepsTowards(set: LevelSet, wanted: Wanted): Step[] {
  const { mostLevels, arrange } = set.module.set;
  if (wanted.levels.length > mostLevels) throw new Refusal(t('A set has at most {mostLevels} levels.', { mostLevels }));
  const { files, list } = arrange(set.folder, wanted);
  const steps = [...wanted.levels, ...wanted.spares].flatMap((placed, index) => stepFor(set, placed, files[index]));
  return [...steps, ...listSteps(set, list)];
}
