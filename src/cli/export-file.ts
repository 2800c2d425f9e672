import { existsSync, readdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { LANDSCAPES } from '../games/registry';
import { causeOf, isFolder, protectionOf, writeAtomically } from '../storage/files';
import { badInput, wrongUsage } from './failure';

const PAINTED_MAP = /^(map|mapfg|mapbg|landscape)\.bmp$|^map\.c$/i;

function isMapText(name: string): boolean {
  return (LANDSCAPES.files.test(name) && !PAINTED_MAP.test(name)) || LANDSCAPES.companions!.test(name);
}

/** Whether the file is a map that the engine loads from its scenario. */
function isScenarioMap(path: string): boolean {
  const siblings = readdirSync(dirname(path));
  const hasExactLandscape = siblings.some((name) => /^landscape\.bmp$/i.test(name));
  const isMap = PAINTED_MAP.test(basename(path)) || (hasExactLandscape && /^landscape\.png$/i.test(basename(path)));
  return isMap && (siblings.some(isMapText) || /\.bmp$/i.test(path));
}

/** A pipe or a device, such as /dev/stdout, is written to and not replaced. */
function isStream(path: string): boolean {
  return resolve(path).startsWith('/dev/std') || (existsSync(path) && !statSync(path).isFile());
}

/** Refuses an `--out` that would destroy something, before any work is done. */
export function checkExportPath(out: string, mapPath: string, force = false): void {
  if (isStream(out)) return;
  const target = existsSync(out) ? realpathSync(out) : out;
  const names = [basename(out), basename(target)];
  if (names.some((name) => (name === basename(mapPath) && !PAINTED_MAP.test(name)) || isMapText(name)))
    throw wrongUsage(`--out ${out} could overwrite a file of the map itself: choose another name`);
  if (!isFolder(dirname(out))) throw badInput(`${out} cannot be written: its folder does not exist`);
  if (force || !existsSync(out)) return;
  const reason = isScenarioMap(target) ? `${out} is a map that its scenario uses` : protectionOf(out);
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
