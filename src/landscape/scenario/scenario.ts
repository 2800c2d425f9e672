import { Findings } from '../../levels/diagnostics';
import type { Folder, ReadOptions } from '../../levels/packs';
import type { ByteFile, TextFile } from '../../text/text-file';
import { MapError, findingsFor } from '../map-error';
import { classicTerms } from './classic';
import { scenarioDanger } from './danger';
import type { IniFile } from './entries';
import { CODE_PAGE, groundOf } from './ground';
import type { LandscapeMap } from './map';
import { asText, materialsIn, readLayers, readPainting } from './painted';
import { isOpenClonk, scenarioAround } from './places';
import { BadSettings, SETTINGS, settingsOf } from './settings';
import { scenarioSize } from './size';
import { ownTitle, sectionTitle } from './title';
import { warnAboutPaints } from './warnings';

const FOREGROUND = 'MapFg.bmp',
  BACKGROUND = 'MapBg.bmp';
/** In the order in which the engine looks for them. */
const BITMAPS = ['Map.bmp', 'Landscape.bmp', FOREGROUND];
const GENERATED = 'Landscape.txt',
  MAP_SCRIPT = 'Map.c';

/** A scenario whose map is of a kind that we cannot make. */
export class Unsupported extends MapError {}

/** A scenario's map, with what is worth a warning about its file. A Landscape.txt has not been parsed yet. */
export interface Scenario {
  map: LandscapeMap;
  findings: Findings;
  /** Warnings about its Scenario.txt, where that is not the map's file and there are any. */
  settings?: Findings;
}

function isNamed(name: string, ...wanted: string[]): boolean {
  return wanted.some((each) => each.toLowerCase() === name.toLowerCase());
}

function firstBitmap(folder: Folder): ByteFile | undefined {
  return BITMAPS.map((name) => folder.readBytes(name)).find(Boolean);
}

function refuseUnsupported(folder: Folder, ini: IniFile): void {
  const script = folder.readBytes(MAP_SCRIPT);
  if (script) {
    const bitmap = firstBitmap(folder);
    const advice = bitmap ? `; name ${bitmap.name} to see the map that it starts from` : '';
    throw new Unsupported(asText(script), 0, `OpenClonk's ${script.name} is not supported: it is a script${advice}`);
  }
  if (!ini.flag('Landscape.ExactLandscape')) return;
  throw new Unsupported(
    ini.findings.file,
    ini.get('Landscape.ExactLandscape')!.at,
    'ExactLandscape=1 is not supported: such a scenario has a saved world in place of a map',
  );
}

function warnOfMapScript(folder: Folder, findings: Findings): void {
  const script = folder.readBytes(MAP_SCRIPT);
  if (script) findings.warning(0, `OpenClonk would go on to run ${script.name}, which may change this map`);
}

type Basics = Omit<LandscapeMap, 'file'>;

function paintedScenario(folder: Folder, bitmap: ByteFile, basics: Basics): Scenario {
  const findings = new Findings(asText(bitmap));
  const painting = isNamed(bitmap.name, FOREGROUND)
    ? readLayers(bitmap, folder.readBytes(BACKGROUND), basics.ground, findings)
    : readPainting(bitmap, basics.ground, findings);
  warnOfMapScript(folder, findings);
  return {
    findings,
    map: { ...basics, file: findings.file, painting, size: painting.size, materials: materialsIn(painting) },
  };
}

function generatedScenario(folder: Folder, file: TextFile, basics: Basics): Scenario {
  const findings = findingsFor(file);
  const bitmap = isNamed(file.name, GENERATED) ? firstBitmap(folder) : undefined;
  const notice = bitmap && `the engine would take ${bitmap.name} in place of ${file.name}; name that file to see it`;
  if (notice) findings.warning(0, notice);
  warnOfMapScript(folder, findings);
  const scriptFile =
    folder.read('Script.c', CODE_PAGE, true) ?? scenarioAround(folder)?.read('Script.c', CODE_PAGE, true);
  return { findings, map: { ...basics, file, scriptFile, notice } };
}

function classicScenario(ini: IniFile, basics: Basics, { players, isThorough }: ReadOptions): Scenario {
  const { findings } = ini;
  const classic = classicTerms(ini, basics.size, players);
  if (findings.failed) throw new BadSettings(findings);
  const placeOf = (key: string): number => ini.get(`Landscape.${key}`)?.at ?? 0;
  const layers = classic.layers.map(({ paint }) => ({ paint, at: placeOf('Layers') }));
  const paints = [{ paint: classic.ground, at: placeOf('Material') }, ...layers];
  const [usualLevel, spread] = classic.liquidLevel;
  if (usualLevel + spread > 0) paints.push({ paint: classic.liquid, at: placeOf('Liquid') });
  warnAboutPaints(findings, paints, basics.ground, isThorough);
  const materials = [...new Set(paints.map(({ paint }) => paint.material!))].sort();
  return { findings, map: { ...basics, file: findings.file, classic, materials } };
}

function mapIn(folder: Folder, named: string | undefined, ini: IniFile, options: ReadOptions): Scenario {
  const name = ownTitle(folder);
  const basics = {
    name,
    title: sectionTitle(folder) ?? name,
    index: 0,
    materials: [],
    ground: groundOf(folder),
    danger: scenarioDanger(ini),
    size: options.size ?? scenarioSize(ini, options.players),
    isOpenClonk: isOpenClonk(folder),
  };
  if (named && /\.bmp$/i.test(named)) return paintedScenario(folder, folder.readBytes(named)!, basics);
  const isOwnName = named !== undefined && !isNamed(named, SETTINGS, MAP_SCRIPT);
  const generated = folder.read(isOwnName ? named : GENERATED, CODE_PAGE, true);
  // With a size given, a Landscape.txt needs nothing from the settings.
  if (ini.findings.failed && !(generated && options.size)) throw new BadSettings(ini.findings);
  if (generated) return generatedScenario(folder, generated, basics);
  refuseUnsupported(folder, ini);
  const bitmap = firstBitmap(folder);
  return bitmap ? paintedScenario(folder, bitmap, basics) : classicScenario(ini, basics, options);
}

/**
 * Finds the map of the scenario or section in a folder, or reads the file that the user has `named`. A Landscape.txt
 * comes before a painted map, unlike in the engine, because our first release showed it. Throws a MapError.
 */
export function readScenario(folder: Folder, named: string | undefined, options: ReadOptions = {}): Scenario {
  const ini = settingsOf(folder);
  const scenario = mapIn(folder, named, ini, options);
  const { findings } = ini;
  const hasWarnings = findings !== scenario.findings && !findings.failed && findings.diagnostics.length > 0;
  // What a section has from its scenario is reported there.
  return hasWarnings && folder.readBytes(SETTINGS) ? { ...scenario, settings: findings } : scenario;
}
