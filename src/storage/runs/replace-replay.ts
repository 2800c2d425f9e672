import { existsSync, realpathSync, renameSync, statSync } from 'node:fs';
import { format, parse } from 'node:path';
import { writeAtomically } from '../files';
import { decodeReplay, readReplay } from '../replay-format';

/** The first free name among NAME.1.replay, NAME.2.replay and so on. */
function numberedName(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const numbered = format({ dir, name: `${name}.${number}`, ext });
    if (!existsSync(numbered)) return numbered;
  }
}

/** It is of the same run at an earlier moment, or of one that went just the same. */
function isSupersededBy(path: string, bytes: Buffer): boolean {
  try {
    const old = readReplay(path);
    const fresh = decodeReplay(bytes);
    if (old.summary.run) return old.summary.run === fresh.summary.run;
    return old.summary.ticks === fresh.summary.ticks && old.packedBody.equals(fresh.packedBody);
  } catch {
    return false;
  }
}

function holdsAnotherRun(path: string, bytes: Buffer): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return Boolean(stats?.isFile() && stats.size) && !isSupersededBy(path, bytes);
}

/** Writes a replay. Another run that the file holds is kept beside it, under a numbered name. */
export function replaceReplay(path: string, bytes: Buffer): void {
  if (!holdsAnotherRun(path, bytes)) return writeAtomically(path, bytes);
  const target = realpathSync(path);
  const aside = numberedName(target);
  renameSync(target, aside);
  try {
    writeAtomically(target, bytes);
  } catch (error) {
    renameSync(aside, target);
    throw error;
  }
}
