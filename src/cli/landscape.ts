import { statSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { formatDiagnostic, quoted } from '../core/diagnostics';
import { errorsIn } from '../core/levels';
import type { Size } from '../core/numbers';
import { suggestion } from '../core/text';
import type { LevelKind } from '../games/contract';
import { LANDSCAPES } from '../games/registry';
import { Fault, attempt, findingsFor } from '../landscape/fault';
import {
  DEFAULT_SEED,
  format,
  readLandscape,
  readSource,
  requireMap,
  warnAbout,
  type LandscapeMap,
} from '../landscape/files';
import { sizeObstacle } from '../landscape/limits';
import { Picture } from '../landscape/picture';
import { Reading, type Scene } from '../landscape/scene';
import { causeOf } from '../storage/files';
import { DiskFolder, isFolder } from '../storage/folders';
import { Failure, badInput, wrongUsage } from './failure';
import { ENCODERS, type ExportFormat } from './landscape-formats';
import { checkEncoding, packsAt, requireSoundPack } from './levels';
import type { ScreenFlags } from './screen';

export interface LandscapeFlags extends ScreenFlags {
  path: string;
  size?: Size;
  seed?: number;
  map?: string;
  format?: ExportFormat;
  out?: string;
  zoom?: number;
  encoding?: string;
  watch?: boolean;
}

const PIXELS_AT_ONCE = 8192,
  PROGRESS_MS = 250;

function noSuchMap(name: string, known: string[]): Failure {
  return badInput(`there is no map ${quoted(name)}${suggestion(name, known)}`);
}

function view(flags: LandscapeFlags): void {
  const { path, size, seed, map, encoding, watch } = flags;
  const kind: LevelKind = {
    ...LANDSCAPES,
    files: isFolder(path) ? LANDSCAPES.files : /./,
    load: () => ({ ...format, read: (folder, names) => names.map((name) => readLandscape(folder, name, size)) }),
  };
  const packs = packsAt(path, [kind], encoding);
  if (!watch) requireSoundPack(packs);
  const names = packs[0].levels.map((level) => (level as LandscapeMap).name);
  if (map !== undefined && names.length && !names.includes(map)) throw noSuchMap(map, names);
  const { ViewerScreen } = require('../host/viewer-screen') as typeof import('../host/viewer-screen');
  const { runOnScreen } = require('./screen') as typeof import('./screen');
  runOnScreen(flags, (app) => app.push(new ViewerScreen(app, { source: { path, encoding }, seed, watch }, kind, map)));
}

function locate({ path, encoding }: LandscapeFlags): [folder: DiskFolder, name: string] {
  try {
    if (!statSync(path).isDirectory()) return [new DiskFolder(dirname(path), encoding), basename(path)];
    const folder = new DiskFolder(path, encoding);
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

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

function encoded(flags: LandscapeFlags, kind: ExportFormat): Buffer {
  const { zoom = 1 } = flags;
  const picture = new Picture(sceneFor(flags));
  const obstacle = sizeObstacle({ width: picture.width * zoom, height: picture.height * zoom });
  if (obstacle) throw badInput(`with --zoom ${zoom}, ${obstacle}`);
  let [shownAt, isSlow] = [Date.now(), false];
  try {
    while (picture.advance(PIXELS_AT_ONCE).progress < 1) {
      if (Date.now() - shownAt < PROGRESS_MS) continue;
      [shownAt, isSlow] = [Date.now(), true];
      showProgress(`Rendering: ${Math.floor(100 * picture.progress)}%`);
    }
    if (isSlow) showProgress(`Writing ${kind}`);
    return Buffer.concat(Array.from(ENCODERS[kind](picture, zoom), (piece) => Buffer.from(piece)));
  } finally {
    if (isSlow) showProgress('');
  }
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
  if (
    out &&
    (basename(out) === basename(flags.path) ||
      LANDSCAPES.files.test(basename(out)) ||
      LANDSCAPES.companions!.test(basename(out)))
  )
    throw wrongUsage(`--out ${out} could overwrite a file of the map itself: choose another name`);
  const bytes = attempt(() => encoded(flags, kind));
  if (bytes instanceof Fault) throw new Failure(errorsIn({ reports: [bytes.report] }).join('\n'), 1);
  try {
    if (out) writeFileSync(out, bytes);
    else process.stdout.write(bytes);
  } catch (error) {
    throw badInput(
      `${out} cannot be written: ${isFolder(dirname(out!)) ? causeOf(error) : 'its folder does not exist'}`,
    );
  }
}

export function landscape(flags: LandscapeFlags): void {
  checkEncoding(flags.encoding);
  const obstacle = flags.size && sizeObstacle(flags.size);
  if (obstacle) throw badInput(`--size ${obstacle}`);
  if (flags.format || flags.out) exportMap(flags);
  else view(flags);
}
