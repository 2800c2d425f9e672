import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { LANDSCAPES } from '../games/registry';
import { MapError, attempt, findingsFor } from '../landscape/map-error';
import { sizeProblem } from '../landscape/render/limits';
import { Picture } from '../landscape/render/picture';
import { ParsedFile, type Scene } from '../landscape/render/scene';
import { DEFAULT_SEED, readSource, requireMap, warnAbout } from '../landscape/scenario/files';
import { formatDiagnostic } from '../levels/diagnostics';
import { DiskFolder } from '../levels/disk/disk-folder';
import { errorsIn } from '../levels/packs';
import { causeOf } from '../storage/files';
import { checkExportPath, writeExport } from './export-file';
import { Failure, badInput, wrongUsage } from './failure';
import { noSuchMap, type LandscapeFlags } from './landscape-flags';
import { ENCODERS, type ExportFormat } from './landscape-formats';
import { checkEncoding } from './levels';
import { withProgress } from './progress-line';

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
  const parsed = new ParsedFile(source, seed);
  requireMap(source, parsed);
  const names = parsed.program.maps.map(({ node, hidden }) => (hidden ? '' : node.name!));
  if (map !== undefined && !(map && names.includes(map))) throw noSuchMap(map, names.filter(Boolean));
  const scene = parsed.scene(map ? names.indexOf(map) : undefined);
  const findings = findingsFor(source.file);
  warnAbout(findings, scene);
  for (const warning of findings.diagnostics) console.error(formatDiagnostic(source.file.path, warning));
  return scene;
}

function encoded(flags: LandscapeFlags, kind: ExportFormat): Buffer {
  const { zoom = 1 } = flags;
  const picture = new Picture(sceneFor(flags));
  const problem = sizeProblem({ width: picture.width * zoom, height: picture.height * zoom });
  if (problem) throw badInput(`with --zoom ${zoom}, ${problem}`);
  return withProgress((meter) => {
    picture.render(meter, 'Rendering');
    meter.report(`Writing ${kind}`);
    return Buffer.concat(Array.from(ENCODERS[kind](picture, zoom), (piece) => Buffer.from(piece)));
  });
}

function formatFor({ format: given, out = '' }: LandscapeFlags): ExportFormat {
  if (given) return given;
  if (/\.(grid|txt)$/i.test(out)) return 'grid';
  return /\.ansi?$/i.test(out) ? 'ansi' : 'png';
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
  if (bytes instanceof MapError) throw new Failure(errorsIn({ reports: [bytes.report] }).join('\n'), 1);
  if (out) writeExport(out, bytes);
  else process.stdout.write(bytes);
}

export async function landscape(flags: LandscapeFlags): Promise<void> {
  checkEncoding(flags.encoding);
  const problem = flags.size && sizeProblem(flags.size);
  if (problem) throw badInput(`--size ${problem}`);
  if (flags.format || flags.out) exportMap(flags);
  else await (require('./viewer') as typeof import('./viewer')).view(flags);
}
