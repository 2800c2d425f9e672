import { mkdirSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { Meter } from '../core/progress';
import { LANDSCAPES } from '../games/registry';
import { DEFAULT_SEED, kindOfMap, type LandscapeMap } from '../landscape/scenario/map';
import { formatDiagnostic } from '../levels/diagnostics';
import type { FoundPack } from '../levels/packs';
import { causeOf } from '../storage/files';
import { counted } from '../text/phrases';
import { plainText } from '../text/plain';
import { exportMap } from '../work/export/export';
import { ENDINGS, distinctNames, formatByEnding, safeName } from '../work/export/file-names';
import { isMapSource, isStream, reasonToKeep } from '../work/export/targets';
import { TASKS } from '../work/tasks';
import { writeExport } from './export-file';
import { badInput, wrongUsage } from './failure';
import { checkExportFlags, type LandscapeFlags } from './landscape-flags';
import { requirePacks } from './levels';
import { ProgressLine, withProgress } from './progress-line';

const CLONK_ENDING = /\.(c4[a-z]|oc[a-z]|zip)$/i;

/** The folders that lead from the given path to the map, and for a file's other maps their own name. */
function nameOf(map: LandscapeMap, root: string): string {
  const folder = resolve(dirname(map.file.path));
  const steps = relative(root, folder).split(sep);
  const below = steps.filter((step) => step && step !== '..');
  const folders = (below.length ? below : [basename(folder)]).map((name) => name.replace(CLONK_ENDING, ''));
  return safeName(map.isHelper && kindOfMap(map) === 'generated' ? [...folders, map.name] : folders);
}

/** Says why a scenario has no maps. */
function warnOfUnread({ reports }: FoundPack): void {
  const found = reports.flatMap(({ path, diagnostics }) => diagnostics.map((diagnostic) => ({ path, diagnostic })));
  const errors = found.filter(({ diagnostic }) => diagnostic.severity === 'error');
  for (const { path, diagnostic } of errors.length ? errors : found) {
    const message = errors.length ? `passed over: ${diagnostic.message}` : diagnostic.message;
    console.error(formatDiagnostic(path, { ...diagnostic, severity: 'warning', message }));
  }
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw badInput(`${path} cannot be made a folder: ${causeOf(error)}`);
  }
}

function obstacleAt(out: string, { path, force }: LandscapeFlags): string | undefined {
  if (isStream(out)) return `${out} is not a plain file`;
  if (isMapSource(out, path)) return `${out} could be a file of the map itself`;
  const reason = force ? undefined : reasonToKeep(out);
  return reason && `${reason}, and only --force replaces it`;
}

/** Returns whether the file was written. */
function exportOne(
  map: LandscapeMap,
  out: string,
  flags: LandscapeFlags,
  meter: Meter,
  clearLine: () => void,
): boolean {
  const { seed = DEFAULT_SEED, format = 'png', zoom = 1, textures: hasDetails, colours: palette } = flags;
  const obstacle = obstacleAt(out, flags);
  const result = obstacle ? { fault: obstacle } : exportMap({ map, seed, format, zoom, hasDetails, palette }, meter);
  const warn = (text: string): void => console.error(plainText(`${map.file.path}: warning: ${text}`));
  clearLine();
  if ('fault' in result) {
    warn(`passed over ${map.name}: ${result.fault.split('\n')[0]}`);
    return false;
  }
  writeExport(out, Buffer.from(result.bytes));
  result.warnings.forEach(warn);
  console.log(plainText(out));
  return true;
}

/** Returns how many were written. */
function exportEach(maps: LandscapeMap[], folder: string, flags: LandscapeFlags): number {
  const names = distinctNames(maps.map((map) => nameOf(map, flags.path)));
  const line = new ProgressLine();
  const written = maps.filter((map, index) => {
    const name = names[index] + ENDINGS[flags.format ?? 'png'];
    const step = `Map ${index + 1} of ${maps.length}, ${name}`;
    const meter: Meter = { now: () => line.now(), report: (_, share) => line.report(step, share) };
    return exportOne(map, join(folder, name), flags, meter, () => line.clear());
  });
  return written.length;
}

/** `diskette landscape PATH --all --out FOLDER` */
export function exportAll(flags: LandscapeFlags): void {
  const { path, out, encoding, size, players } = flags;
  if (!out) throw wrongUsage('--all needs a folder for its files: add --out FOLDER');
  if (formatByEnding(out)) throw wrongUsage(`with --all, --out names a folder, and not a file such as ${out}`);
  if (flags.map !== undefined) throw wrongUsage('--all takes every map, so it does not go with --map');
  if (flags.seeds) throw wrongUsage('--seeds makes a sheet of one map, so it does not go with --all');
  checkExportFlags(flags, flags.format ?? 'png');
  const source = { path, encoding, size, players, takesAnyName: true };
  const found = withProgress((meter) => TASKS.findPacks({ source, kinds: [LANDSCAPES.id] }, meter));
  const packs = requirePacks(path, [LANDSCAPES], found);
  const unread = packs.filter(({ levels }) => !levels.length);
  unread.forEach(warnOfUnread);
  const maps = packs.flatMap(({ levels }) => levels as LandscapeMap[]);
  if (maps.length) makeFolder(out);
  const written = exportEach(maps, out, flags);
  if (!written) throw badInput(`no map in ${path} could be exported`);
  const passedOver = unread.length + maps.length - written;
  const rest = passedOver ? `, and passed over ${passedOver}` : '';
  console.error(plainText(`Wrote ${counted(written, 'map')} to ${out}${rest}.`));
}
