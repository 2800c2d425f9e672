import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { LANDSCAPES } from '../../games/registry';
import { protectionOf } from '../../storage/files';
import { t } from '../../text/language';

const PAINTED_MAP = /^(map|mapfg|mapbg|landscape)\.bmp$|^map\.c$/i;

function isMapText(name: string): boolean {
  return (LANDSCAPES.files.test(name) || LANDSCAPES.companions!.test(name)) && !PAINTED_MAP.test(name);
}

/** Whether the file is a map that the engine loads from its scenario. */
function isScenarioMap(path: string): boolean {
  const siblings = readdirSync(dirname(path));
  const hasExactLandscape = siblings.some((name) => /^landscape\.bmp$/i.test(name));
  const isMap = PAINTED_MAP.test(basename(path)) || (hasExactLandscape && /^landscape\.png$/i.test(basename(path)));
  return isMap && (siblings.some(isMapText) || /\.bmp$/i.test(path));
}

/** A pipe or a device, such as /dev/stdout, is written to and not replaced. */
export function isStream(path: string): boolean {
  return resolve(path).startsWith('/dev/std') || (existsSync(path) && !statSync(path).isFile());
}

/** Whether an export to `out` could destroy a file from which the map at `mapPath`, or another, is made. */
export function isMapSource(out: string, mapPath: string): boolean {
  const names = [basename(out), basename(existsSync(out) ? realpathSync(out) : out)];
  return names.some((name) => (name === basename(mapPath) && !PAINTED_MAP.test(name)) || isMapText(name));
}

/** Why a file is more than an older export, as a sentence without its full stop. */
export function reasonToKeep(out: string): string | undefined {
  if (!existsSync(out)) return undefined;
  if (isScenarioMap(realpathSync(out))) return t('{name} is a map that its scenario uses', { name: out });
  return protectionOf(out);
}
