import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { formatDiagnostic, quoted } from '../core/diagnostics';
import { errorsIn } from '../core/levels';
import type { Size } from '../core/numbers';
import { suggestion } from '../core/text';
import { LANDSCAPES } from '../games/registry';
import { namedApartFromOurs } from '../host/library';
import { Fault, attempt, findingsFor } from '../landscape/fault';
import { DEFAULT_SEED, readSource, requireMap, warnAbout, type LandscapeMap } from '../landscape/files';
import { sizeObstacle } from '../landscape/limits';
import { Picture } from '../landscape/picture';
import { Reading, type Scene } from '../landscape/scene';
import { causeOf } from '../storage/files';
import { DiskFolder } from '../storage/folders';
import { checkExportPath, writeExport } from './export-file';
import { Failure, badInput, wrongUsage } from './failure';
import { ENCODERS, type ExportFormat } from './landscape-formats';
import { checkEncoding, readPacks, refuseIfAllBroken } from './levels';
import { withProgress } from './progress-line';
import type { ScreenFlags } from './screen';

export interface LandscapeFlags extends ScreenFlags {
  path: string;
  size?: Size;
  seed?: number;
  map?: string;
  format?: ExportFormat;
  out?: string;
  force?: boolean;
  zoom?: number;
  encoding?: string;
  watch?: boolean;
}

function noSuchMap(name: string, known: string[]): Failure {
  return badInput(`there is no map ${quoted(name)}${suggestion(name, known)}`);
}

async function view(flags: LandscapeFlags): Promise<void> {
  const { path, size, seed, map, encoding, watch } = flags;
  const source = { path, encoding, size, takesAnyName: true };
  const packs = await readPacks(source, [LANDSCAPES]);
  if (!watch) refuseIfAllBroken(packs);
  const offered = namedApartFromOurs(
    LANDSCAPES,
    packs.filter(({ aside }) => !aside),
  );
  const names = packs[0].levels.map((level) => (level as LandscapeMap).name);
  if (map !== undefined && names.length && !names.includes(map)) throw noSuchMap(map, names);
  const { ViewerScreen } = require('../host/viewer-screen') as typeof import('../host/viewer-screen');
  const { runOnScreen } = require('./screen') as typeof import('./screen');
  runOnScreen(flags, (app) => app.push(new ViewerScreen(app, { source, seed, watch }, offered, map)));
}

function locate({ path, encoding }: LandscapeFlags): [folder: DiskFolder, name: string] {
  try {
    if (!statSync(path).isDirectory()) return [new DiskFolder(dirname(path), { encoding }), basename(path)];
    const folder = new DiskFolder(path, { encoding });
    const name = folder.names.find((each) => LANDSCAPES.files.test(each));
    if (!name) throw new Error(`there is no ${LANDSCAPES.looksFor} in it`);
    return [folder, name];
  } catch (error) {
    throw badInput(`${path} cannot be read: ${causeOf(error)}`);
  }
}

function sceneFor(flags: LandscapeFlags): Scene {
  const { size, seed = DEFAULT_SEED, map } = flags;
  const source = readSource(...locate(flags), size);
  if (source.reports.length) throw new Failure(errorsIn(source).join('\n'), 1);
  const reading = new Reading(source, seed);
  requireMap(source, reading);
  const names = reading.program.maps.map(({ node, hidden }) => (hidden ? '' : node.name!));
  if (map !== undefined && !(map && names.includes(map))) throw noSuchMap(map, names.filter(Boolean));
  const scene = reading.scene(map ? names.indexOf(map) : undefined);
  const findings = findingsFor(source.file);
  warnAbout(findings, scene);
  for (const warning of findings.diagnostics) console.error(formatDiagnostic(source.file.path, warning));
  return scene;
}

function encoded(flags: LandscapeFlags, kind: ExportFormat): Buffer {
  const { zoom = 1 } = flags;
  const picture = new Picture(sceneFor(flags));
  const obstacle = sizeObstacle({ width: picture.width * zoom, height: picture.height * zoom });
  if (obstacle) throw badInput(`with --zoom ${zoom}, ${obstacle}`);
  return withProgress((meter) => {
    picture.render(meter, 'Rendering');
    meter.report(`Writing ${kind}`);
    return Buffer.concat(Array.from(ENCODERS[kind](picture, zoom), (piece) => Buffer.from(piece)));
  });
}

function formatFor({ format: given, out = '' }: LandscapeFlags): ExportFormat {
  return given ?? (/\.(grid|txt)$/i.test(out) ? 'grid' : /\.ansi?$/i.test(out) ? 'ansi' : 'png');
}

function exportMap(flags: LandscapeFlags): void {
  const { out, zoom = 1, watch } = flags;
  const kind = formatFor(flags);
  if (watch) throw wrongUsage('--watch is for the viewer, so it does not go with --format or --out');
  if (kind === 'grid' && zoom > 1) throw wrongUsage('--zoom is for png and ansi, not for grid');
  if (kind === 'png' && !out && process.stdout.isTTY) throw wrongUsage('a PNG cannot be shown here: add --out FILE');
  if (kind === 'png' && /\.bmp$/i.test(out ?? ''))
    throw wrongUsage(`--out ${out} would get a PNG: end its name in .png`);
  if (out) checkExportPath(out, flags.path, flags.force);
  const bytes = attempt(() => encoded(flags, kind));
  if (bytes instanceof Fault) throw new Failure(errorsIn({ reports: [bytes.report] }).join('\n'), 1);
  if (out) writeExport(out, bytes);
  else process.stdout.write(bytes);
}

export async function landscape(flags: LandscapeFlags): Promise<void> {
  checkEncoding(flags.encoding);
  const obstacle = flags.size && sizeObstacle(flags.size);
  if (obstacle) throw badInput(`--size ${obstacle}`);
  if (flags.format || flags.out) exportMap(flags);
  else await view(flags);
}
