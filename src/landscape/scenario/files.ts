import type { Size } from '../../core/geometry';
import { NO_METER } from '../../core/progress';
import { Findings } from '../../levels/diagnostics';
import {
  packOf,
  reportOf,
  type FileReport,
  type Folder,
  type LevelFormat,
  type Pack,
  type ReadOptions,
} from '../../levels/packs';
import { quoted, suggestion } from '../../text/phrases';
import { MapError, attempt, findingsFor } from '../map-error';
import { STANDARD_MATERIALS, isStandard } from '../materials';
import { functionNameFor } from '../render/algorithms';
import { Picture } from '../render/picture';
import { ParsedFile, type Scene, type Source } from '../render/scene';
import { USUAL_DANGER, scenarioDanger } from './danger';
import { DEFAULT_SIZE, scenarioSize } from './size';

const CODE_PAGE = 'latin1';
export const DEFAULT_SEED = 1;
/** Scripts are tried on this many pixels, which shows most endless loops. */
const TRIAL_PIXELS = DEFAULT_SIZE.width * DEFAULT_SIZE.height;

/** One map of a file, as a level that can be shown or played. */
export interface LandscapeMap extends Source {
  name: string;
  /** Its place among the maps of its file. */
  index: number;
  materials: string[];
  /** For Digger, from 1 to 8. */
  danger: number;
}

export function pictureOf(map: LandscapeMap, seed: number): Picture {
  return new Picture(new ParsedFile(map, seed).scene(map.index));
}

/** `size` takes the place of the one in Scenario.txt. `reports` has that file, if it has errors. */
export function readSource(
  folder: Folder,
  name: string,
  size?: Size,
): Source & { danger: number; reports: FileReport<never>[] } {
  const scenario = size ? undefined : folder.read('Scenario.txt', CODE_PAGE);
  const findings = scenario && new Findings(scenario);
  size ??= findings && scenarioSize(findings);
  return {
    danger: findings ? scenarioDanger(findings) : USUAL_DANGER,
    file: folder.read(name, CODE_PAGE)!,
    scriptFile: folder.read('Script.c', CODE_PAGE),
    size: !size || findings?.failed ? DEFAULT_SIZE : size,
    reports: findings?.failed ? [reportOf(findings)] : [],
  };
}

export function requireMap({ file }: Source, { program }: ParsedFile): void {
  if (!program.maps.length)
    throw new MapError(
      file,
      file.text.length,
      'the file has no map: write one, such as map Main { overlay { mat=Earth; y=50; }; };',
    );
}

function unknownMaterial(name: string): string {
  const known = STANDARD_MATERIALS.map((material) => material.name);
  return `${quoted(name)} is no standard material, so the scenario must bring it${suggestion(name, known, 2)}`;
}

/** What is allowed, but may not be what the author meant. */
export function warnAbout(
  findings: Findings,
  { layers, scripted, script }: Scene,
  warnedOf = new Set<string | number>(),
): void {
  const warn = (subject: string | number, at: number, message: () => string): void => {
    if (!warnedOf.has(subject)) findings.warning(at, message);
    warnedOf.add(subject);
  };

  for (const { node } of layers) {
    const { mat } = node.settings;
    if (mat && !isStandard(mat.text)) warn(mat.text.toLowerCase(), mat.at, () => unknownMaterial(mat.text));
    for (const { kind, settings, at } of node.children)
      if (kind === 'point' && !(settings.x && settings.y))
        warn(at, at, () => 'this point lacks x or y: 0 is taken here, but the engine takes a stray value');
  }
  for (const layer of scripted.filter((each) => !script?.has(functionNameFor(each))))
    warn(
      layer.node.at,
      layer.node.at,
      () =>
        `this layer is never set: no Script.c beside this file has a function ${functionNameFor(layer)} that is not global`,
    );
}

function readLandscape(folder: Folder, name: string, { size, meter = NO_METER }: ReadOptions = {}): Pack<LandscapeMap> {
  const { reports, ...source } = readSource(folder, name, size);
  const findings = findingsFor(source.file);
  const maps = attempt(() => {
    const parsed = new ParsedFile(source, DEFAULT_SEED);
    requireMap(source, parsed);
    const warnedOf = new Set<string | number>();
    // One at a time, because each may have 100,000 layers.
    return parsed.program.maps.map(({ node }, index, all): LandscapeMap => {
      const map = { ...source, index, name: node.name!, materials: [] };
      const isPlayed = index === all.length - 1;
      const scene = isPlayed ? parsed.scene(index) : attempt(() => parsed.scene(index));
      // The engine would not trip over a map that it never renders.
      if (scene instanceof MapError) {
        findings.warning(
          scene.file === source.file ? scene.at : node.at,
          `map ${map.name} cannot be rendered: ${scene.message}`,
        );
        return map;
      }
      warnAbout(findings, scene, warnedOf);
      if (isPlayed && scene.script)
        new Picture(scene).render(meter, `Trying the script of ${folder.name}`, TRIAL_PIXELS);
      return { ...map, materials: [...new Set(scene.layers.flatMap(({ material }) => material ?? []))].sort() };
    });
  });
  if (!(maps instanceof MapError))
    return { ...packOf(folder.name, [reportOf(findings, maps), ...reports]), startAt: maps.length };
  if (maps.file === source.file) findings.error(maps.at, maps.message);
  else reports.push(maps.report);
  return packOf(folder.name, [reportOf(findings), ...reports]);
}

export const format: LevelFormat<LandscapeMap> = {
  read: (folder, names, options) => names.map((name) => readLandscape(folder, name, options)),
  facts: ({ name, materials, size }) => ({ name, materials, ...size }),
  summary: ({ name, materials, size }) =>
    `${name}: ${size.width}x${size.height}, ${materials.join(', ') || 'only sky'}`,
};
