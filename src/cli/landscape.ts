import { basename, dirname } from 'node:path';
import type { Meter } from '../core/progress';
import { LANDSCAPES } from '../games/registry';
import { MapError, attempt, findingsFor } from '../landscape/map-error';
import { sizeProblem } from '../landscape/render/limits';
import { Picture } from '../landscape/render/picture';
import { ParsedFile, type Painting, type Scene } from '../landscape/render/scene';
import { requireMap } from '../landscape/scenario/files';
import { DEFAULT_SEED, kindOfMap, sceneOf, type LandscapeMap } from '../landscape/scenario/map';
import { readScenario, type Scenario } from '../landscape/scenario/scenario';
import { warnAbout } from '../landscape/scenario/warnings';
import { formatDiagnostic } from '../levels/diagnostics';
import { LevelFolder } from '../levels/disk/level-folder';
import { findPacks, type LevelSource } from '../levels/disk/library';
import { errorsIn, type Pack } from '../levels/packs';
import { SECTION_NAME } from '../levels/sections';
import { causeOf } from '../storage/files';
import { encode } from '../work/export/export';
import { formatByEnding } from '../work/export/file-names';
import { CannotExport, type ExportFormat, type ExportOptions } from '../work/export/formats';
import { checkExportPath, writeExport } from './export-file';
import { Failure, badInput, wrongUsage } from './failure';
import { checkExportFlags, noSuchMap, type LandscapeFlags } from './landscape-flags';
import { checkEncoding, refuseIfAllBroken } from './levels';
import { withProgress } from './progress-line';

/** The only scenario at or below a folder that is none itself, as in a zip from a download. */
function onlyScenarioAt(source: LevelSource & { path: string }): Scenario {
  const found = findPacks(source, [LANDSCAPES]);
  const scenarios = found.filter(({ folder }) => !SECTION_NAME.test(basename(folder)));
  const packs = (scenarios.some(({ isCheckOnly }) => !isCheckOnly) ? scenarios : found) as Pack<LandscapeMap>[];
  if (!packs.length) throw badInput(`${source.path} cannot be read: there is no ${LANDSCAPES.looksFor} in it`);
  refuseIfAllBroken(packs);
  const [{ levels, reports }] = packs;
  if (packs.length > 1)
    throw badInput(
      `${source.path} holds ${packs.length} scenarios: name one, such as ${dirname(reports[0].path)}, or add --all`,
    );
  const map = levels.at(-1)!;
  const findings = findingsFor(map.file);
  if (kindOfMap(map) !== 'generated') for (const { message } of reports[0].diagnostics) findings.warning(0, message);
  return { map, findings };
}

function scenarioFor({ path, encoding, size, players }: LandscapeFlags): Scenario {
  try {
    const { folder, name } = LevelFolder.locate(path, { encoding });
    const isScenario = name !== undefined || folder.names.some((each) => LANDSCAPES.files.test(each));
    return isScenario
      ? readScenario(folder, name, { size, players })
      : onlyScenarioAt({ path, encoding, size, players });
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code) throw error;
    throw badInput(`${path} cannot be read: ${causeOf(error)}`);
  }
}

function sceneFor({ map: source, findings }: Scenario, { seed = DEFAULT_SEED, map }: LandscapeFlags): Scene | Painting {
  if (kindOfMap(source) !== 'generated') {
    if (map !== undefined && map !== source.name) throw noSuchMap(map, [source.name]);
    return sceneOf(source, seed);
  }
  const parsed = new ParsedFile(source, seed);
  requireMap(source, parsed);
  const names = parsed.program.maps.map(({ node, hidden }) => (hidden ? '' : node.name!));
  if (map !== undefined && !(map && names.includes(map))) throw noSuchMap(map, names.filter(Boolean));
  const scene = parsed.scene(map ? names.indexOf(map) : undefined);
  warnAbout(findings, scene, source.ground);
  return scene;
}

function sheetOf(
  scenario: Scenario,
  seeds: number[],
  flags: LandscapeFlags,
  options: ExportOptions,
  meter: Meter,
): Buffer {
  const contactSheet = (require('../work/export/contact-sheet') as typeof import('../work/export/contact-sheet'))
    .contactSheet;
  const { map } = scenario;
  const pictureFor = (seed: number): Picture => {
    // Each seed would repeat the warnings of the first.
    const findings = seed === seeds[0] ? scenario.findings : findingsFor(map.file);
    return new Picture(sceneFor({ map, findings }, { ...flags, seed }));
  };
  return contactSheet({ size: map.size, seeds, pictureFor }, options, meter);
}

function encoded(flags: LandscapeFlags, kind: ExportFormat): Buffer {
  const { zoom = 1, textures: hasDetails, colours: palette, seeds } = flags;
  const scenario = scenarioFor(flags);
  const { map, findings } = scenario;
  const options = { zoom, hasDetails, palette, ground: map.ground, warn: (text: string) => findings.warning(0, text) };
  if (kind === 'bmp' && /^mapfg\.bmp$/i.test(basename(flags.out ?? '')))
    options.warn('a bmp adds 128 for underground, which a MapFg.bmp does not: name the file Map.bmp');
  try {
    const bytes = withProgress((meter) =>
      seeds
        ? sheetOf(scenario, seeds, flags, options, meter)
        : encode(new Picture(sceneFor(scenario, flags)), kind, options, meter),
    );
    for (const { file, diagnostics } of [findings, scenario.settings ?? []].flat())
      for (const warning of diagnostics) console.error(formatDiagnostic(file.path, warning));
    return bytes;
  } catch (error) {
    if (!(error instanceof CannotExport)) throw error;
    const [message, ...advice] = error.message.split('\n');
    throw badInput(message, advice);
  }
}

function exportMap(flags: LandscapeFlags): void {
  const { out } = flags;
  const kind = flags.format ?? formatByEnding(out ?? '') ?? 'png';
  checkExportFlags(flags, kind);
  if (['png', 'bmp'].includes(kind) && !out && process.stdout.isTTY)
    throw wrongUsage(`a ${kind.toUpperCase()} cannot be shown here: add --out FILE`);
  if (kind === 'png' && /\.bmp$/i.test(out ?? ''))
    throw wrongUsage(`--out ${out} would get a PNG: end its name in .png`);
  if (out) checkExportPath(out, flags.path, flags.force);
  const bytes = attempt(() => encoded(flags, kind));
  if (bytes instanceof MapError) throw new Failure(errorsIn({ reports: [bytes.report] }).join('\n'), 1);
  if (out) writeExport(out, bytes);
  // Left to itself, Node would first finish compiling code that is no longer needed.
  else process.stdout.write(bytes, (error) => error || process.exit());
}

export async function landscape(flags: LandscapeFlags): Promise<void> {
  checkEncoding(flags.encoding);
  const problem = flags.size && sizeProblem(flags.size);
  if (problem) throw badInput(`--size ${problem}`);
  if (flags.all) (require('./landscape-all') as typeof import('./landscape-all')).exportAll(flags);
  else if (flags.format || flags.out) exportMap(flags);
  else if (flags.seeds) throw wrongUsage('--seeds makes a picture: add --out FILE.png, or press V in the viewer');
  else await (require('./viewer') as typeof import('./viewer')).view(flags);
}
