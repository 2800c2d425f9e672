import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { causeOf, isFolder, writeAtomically } from '../storage/files';
import { isMapSource, isStream, reasonToKeep } from '../work/export/targets';
import { badInput, wrongUsage } from './failure';

/** Refuses an `--out` that would destroy something, before any work is done. */
export function checkExportPath(out: string, mapPath: string, force = false): void {
  if (isStream(out)) return;
  if (isMapSource(out, mapPath))
    throw wrongUsage(`--out ${out} could overwrite a file of the map itself: choose another name`);
  if (!isFolder(dirname(out))) throw badInput(`${out} cannot be written: its folder does not exist`);
  const reason = !force && reasonToKeep(out);
  if (reason) throw badInput(`${reason}: choose another name, or pass --force to replace it`);
}

export function writeExport(out: string, bytes: Buffer): void {
  try {
    if (isStream(out)) writeFileSync(out, bytes);
    else writeAtomically(out, bytes);
  } catch (error) {
    throw badInput(`${out} cannot be written: ${causeOf(error)}`);
  }
}
