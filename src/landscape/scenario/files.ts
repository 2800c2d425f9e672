import { NO_METER } from '../../core/progress';
import { packOf, reportOf, type Folder, type LevelFormat, type Pack, type ReadOptions } from '../../levels/packs';
import { t } from '../../text/language';
import { MapError, attempt } from '../map-error';
import { Picture } from '../render/picture';
import { ParsedFile, type Source } from '../render/scene';
import { goldWarnings } from './gold';
import { warnOfIdleLayers, warnOfIdleTemplates } from './idle-layers';
import { DEFAULT_SEED, kindOfMap, type LandscapeMap } from './map';
import { Unsupported, readScenario, type Scenario } from './scenario';
import { DEFAULT_SIZE } from './size';
import { stored } from './stored';
import { warnAbout, warnOfPairs } from './warnings';

/** Scripts are tried on this many pixels, which shows most endless loops. */
const TRIAL_PIXELS = DEFAULT_SIZE.width * DEFAULT_SIZE.height;

export function requireMap({ file }: Source, { program }: ParsedFile): void {
  if (!program.maps.length)
    throw new MapError(
      file,
      file.text.length,
      'the file has no map: write one, such as map Main { overlay { mat=Earth; y=50; }; };',
    );
}

/** All maps of a Landscape.txt. Throws a MapError. */
function generatedMaps(
  { map: source, findings }: Scenario,
  { meter = NO_METER, areOurs, isThorough }: ReadOptions,
): LandscapeMap[] {
  const parsed = new ParsedFile(source, DEFAULT_SEED);
  requireMap(source, parsed);
  if (isThorough) warnOfIdleTemplates(findings, parsed.program, source.scriptFile);
  const warnedOf = new Set<string | number>();
  // One at a time, because each may have 100,000 layers.
  return parsed.program.maps.map(({ node }, index, all): LandscapeMap => {
    const map = { ...source, index, name: node.name!, isHelper: index < all.length - 1 };
    const scene = map.isHelper ? attempt(() => parsed.scene(index)) : parsed.scene(index);
    // The engine would not trip over a map that it never renders.
    if (scene instanceof MapError) {
      findings.warning(
        scene.file === source.file ? scene.at : node.at,
        `map ${map.name} cannot be rendered: ${scene.message}`,
      );
      return map;
    }
    warnAbout(findings, scene, source.ground, warnedOf);
    if (isThorough) warnOfPairs(findings, scene, source.ground, warnedOf);
    // A script draws a helper map at a size of its own.
    if (isThorough && !map.isHelper) warnOfIdleLayers(findings, scene);
    if (!map.isHelper && scene.script && !areOurs)
      new Picture(scene).render(meter, t('Trying the script of {title}', { title: source.title }), TRIAL_PIXELS);
    return { ...map, materials: [...new Set(scene.layers.flatMap(({ material }) => material ?? []))].sort() };
  });
}

function readPack(folder: Folder, named: string | undefined, options: ReadOptions = {}): Pack<LandscapeMap> {
  const scenario = attempt(() => readScenario(folder, named, options));
  if (scenario instanceof MapError)
    return { ...packOf(folder.name, [scenario.report]), isUnsupported: scenario instanceof Unsupported };
  const { map, findings, settings } = scenario;
  const others = settings ? [reportOf<never>(settings)] : [];
  const maps = kindOfMap(map) === 'generated' ? attempt(() => generatedMaps(scenario, options)) : [map];
  if (!(maps instanceof MapError))
    return { ...packOf(folder.name, [reportOf(findings, maps), ...others]), startAt: maps.length };
  if (maps.file === map.file) findings.error(maps.at, maps.message);
  else others.push(maps.report);
  return packOf(folder.name, [reportOf(findings), ...others]);
}

export const format: LevelFormat<LandscapeMap> = {
  read: (folder, names, options) => [readPack(folder, folder.onlyNamed ? names[0] : undefined, options)],
  stored,

  toJson: (map) => ({
    name: map.name,
    materials: map.materials,
    ...map.size,
    title: map.title,
    kind: kindOfMap(map),
    helper: Boolean(map.isHelper),
  }),
  summary: ({ name, materials, size }) =>
    `${name}: ${size.width}x${size.height}, ${materials.join(', ') || 'only sky'}`,
  isHelper: ({ isHelper }) => Boolean(isHelper),
  solvingWarnings: goldWarnings,
};
