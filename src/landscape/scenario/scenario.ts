import { Findings } from '../../levels/diagnostics';
import { reportOf, type FileReport, type Folder, type ReadOptions } from '../../levels/packs';
import { plainText } from '../../text/plain';
import type { ByteFile, TextFile } from '../../text/text-file';
import { MapError, findingsFor } from '../map-error';
import { isKnown } from '../materials';
import { classicTerms } from './classic';
import { scenarioDanger } from './danger';
import { IniFile, beforeNul } from './entries';
import { CODE_PAGE, groundOf, isOpenClonk } from './ground';
import type { LandscapeMap } from './map';
import { materialsIn, readPainting } from './painted';
import { scenarioSize } from './size';
import { unknownMaterial } from './warnings';

/** In the order in which the engine looks for them. */
const BITMAPS = ['Map.bmp', 'Landscape.bmp'];
const GENERATED = 'Landscape.txt',
  SETTINGS = 'Scenario.txt';
const OPENCLONK_FILES = ['Map.c', 'MapFg.bmp'];

/** A scenario whose map is of a kind that we cannot make. */
export class Unsupported extends MapError {}

/** A scenario's map, with what is worth a warning about its file. A Landscape.txt has not been parsed yet. */
export interface Scenario {
  map: LandscapeMap;
  findings: Findings;
}

/** Errors in Scenario.txt. */
class BadSettings extends MapError {
  constructor(private readonly findings: Findings) {
    super(findings.file, 0, 'it has errors');
  }

  override get report(): FileReport<never> {
    return reportOf(this.findings);
  }
}

/** Diagnostics are about texts, so a bitmap stands in as an empty one. */
function asText({ path, name, fault }: ByteFile): TextFile {
  return { path, name, fault, encoding: 'none', text: '' };
}

function titleOf(folder: Folder, ini: IniFile): string {
  const text = beforeNul(folder.read('Title.txt', 'windows-1252', true)?.text ?? '');
  const [english, german] = ['US', 'DE'].map((code) => new RegExp(`^\\W*${code}:(.+)`, 'm').exec(text)?.[1]);
  const title = english ?? german ?? ini.get('head.title')?.value ?? '';
  // Titles may have the engine's marks for colour and italics.
  return (
    plainText(title.slice(0, 200).replace(/<\/?[ci]( \w+)?>/g, '')).trim() || folder.name.replace(/\.(c4|oc)s$/i, '')
  );
}

function firstOf(folder: Folder, names: string[]): ByteFile | undefined {
  return names.map((name) => folder.readBytes(name)).find(Boolean);
}

function refuseUnsupported(folder: Folder, ini: IniFile): void {
  const foreign = firstOf(folder, OPENCLONK_FILES);
  if (foreign) throw new Unsupported(asText(foreign), 0, `OpenClonk's ${foreign.name} is not supported`);
  if (!ini.number('landscape.exactlandscape')) return;
  const { at } = ini.get('landscape.exactlandscape')!;
  throw new Unsupported(
    ini.findings.file,
    at,
    'ExactLandscape=1 is not supported: such a scenario has a saved world in place of a map',
  );
}

type Basics = Omit<LandscapeMap, 'file'>;

function paintedScenario(bitmap: ByteFile, basics: Basics): Scenario {
  const findings = new Findings(asText(bitmap));
  const { table } = basics.ground;
  if (!table)
    throw new Unsupported(findings.file, 0, 'an OpenClonk map without a TexMap.txt in a Material.ocg is not supported');
  const painting = readPainting(bitmap, table, findings);
  return {
    findings,
    map: { ...basics, file: findings.file, painting, size: painting.size, materials: materialsIn(painting) },
  };
}

function generatedScenario(folder: Folder, file: TextFile, basics: Basics): Scenario {
  const findings = findingsFor(file);
  const bitmap = file.name.toLowerCase() === GENERATED.toLowerCase() ? firstOf(folder, BITMAPS) : undefined;
  const notice = bitmap && `the engine would take ${bitmap.name} in place of ${file.name}; name that file to see it`;
  if (notice) findings.warning(0, notice);
  const scriptFile = folder.read('Script.c', CODE_PAGE, true);
  return { findings, map: { ...basics, file, scriptFile, notice, isOpenClonk: isOpenClonk(folder) } };
}

function classicScenario(ini: IniFile, basics: Basics, players?: number): Scenario {
  const { findings } = ini;
  const classic = classicTerms(ini, basics.size, players);
  if (findings.failed) throw new BadSettings(findings);
  const paints = [classic.ground, ...classic.layers.map(({ paint }) => paint)];
  const [usualLevel, spread] = classic.liquidLevel;
  if (usualLevel + spread > 0) paints.push(classic.liquid);
  const materials = [...new Set(paints.map(({ material }) => material!))].sort();
  for (const name of materials) if (!isKnown(name, basics.ground.materials)) findings.warning(0, unknownMaterial(name));
  return { findings, map: { ...basics, file: findings.file, classic, materials } };
}

/**
 * Finds the map of the scenario in a folder, or reads the file that the user has `named`. A Landscape.txt comes before
 * a painted map, unlike in the engine, because our first release showed it. Throws a MapError.
 */
export function readScenario(folder: Folder, named: string | undefined, { size, players }: ReadOptions = {}): Scenario {
  const settings = folder.read(SETTINGS, CODE_PAGE, true);
  const ini = new IniFile(
    new Findings(settings ?? { path: folder.path, name: SETTINGS, encoding: CODE_PAGE, text: '' }),
  );
  const title = titleOf(folder, ini);
  const basics = {
    name: title,
    title,
    index: 0,
    materials: [],
    ground: groundOf(folder),
    danger: scenarioDanger(ini),
    size: size ?? scenarioSize(ini, players),
  };
  if (named && /\.bmp$/i.test(named) && !isAmong(OPENCLONK_FILES, named))
    return paintedScenario(folder.readBytes(named)!, basics);
  const isOwnName = named !== undefined && !isAmong([SETTINGS, ...OPENCLONK_FILES], named);
  const generated = folder.read(isOwnName ? named : GENERATED, CODE_PAGE, true);
  // With a size given, a Landscape.txt needs nothing from the settings.
  if (ini.findings.failed && !(generated && size)) throw new BadSettings(ini.findings);
  if (generated) return generatedScenario(folder, generated, basics);
  refuseUnsupported(folder, ini);
  const bitmap = firstOf(folder, BITMAPS);
  return bitmap ? paintedScenario(bitmap, basics) : classicScenario(ini, basics, players);
}

function isAmong(names: string[], name: string): boolean {
  return names.some((each) => each.toLowerCase() === name.toLowerCase());
}
