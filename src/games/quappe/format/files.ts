import { Findings } from '../../../levels/diagnostics';
import {
  namesIn,
  packOf,
  reportOf,
  type FileReport,
  type Folder,
  type LevelFormat,
  type Pack,
} from '../../../levels/packs';
import { counted, quoted } from '../../../text/phrases';
import { CODE_PAGE, SETTING_NAMES, type Level } from '../rules/level';
import { parseLevel } from './format';
import { parseList } from './list';
import { stored } from './stored';

export function levelNamesIn(folder?: Folder): string[] {
  return namesIn(folder).filter((name) => /^[^.].*\.lvl$/i.test(name));
}

function readListed(folder: Folder, listName: string): Pack<Level> {
  const findings = new Findings(folder.read(listName, CODE_PAGE)!);
  const levelFolder = folder.child('LEVEL');
  const parsed = new Map<string, FileReport<Level>>();
  const played: FileReport<Level>[] = [];
  const listed = new Set<string>();
  for (const { text: name, at } of parseList(findings)) {
    const file = levelFolder?.read(name, CODE_PAGE) ?? folder.read(name, CODE_PAGE);
    if (/[/\\:]/.test(name))
      findings.error(at, `${quoted(name)} has a path; give the bare name of a file in the LEVEL folder`);
    else if (!file)
      findings.error(
        at,
        `${quoted(name)} is neither in the LEVEL folder nor beside this file${findings.hintFor(name)}`,
      );
    else {
      if (!parsed.has(file.path)) parsed.set(file.path, parseLevel(file));
      listed.add(file.name.toLowerCase());
      played.push(parsed.get(file.path)!);
    }
  }
  const isListed = (name: string): boolean => listed.has(name.toLowerCase());
  const spare = (folder.onlyNamed ? [] : [folder, levelFolder].flatMap(levelNamesIn)).filter((name) => !isListed(name));
  if (!findings.failed)
    for (const name of spare) findings.warning(0, `${quoted(name)} is not listed here, so it is not played`);
  return { ...packOf(folder.name, played), reports: [reportOf(findings), ...parsed.values()] };
}

/** The title is left out where it only repeats the file's name. */
function namesOf({ name, title }: Pick<Level, 'name' | 'title'>): string {
  return title.toLowerCase() === name.toLowerCase() ? name : `${name} (${title})`;
}

export const format: LevelFormat<Level> = {
  read(folder, names) {
    const list = names.find((name) => /\.ini$/i.test(name));
    const listed = list ? [readListed(folder, list)] : [];
    const loose = names
      .filter((name) => name !== list)
      .map((name) => folder.read(name, CODE_PAGE)!)
      .filter(({ path }) => !listed[0]?.reports.some((report) => report.path === path));
    return loose.length
      ? [...listed, { ...packOf(folder.name, loose.map(parseLevel)), isCheckOnly: Boolean(list) }]
      : listed;
  },

  stored,

  toJson: ({ name, lanes, rivers, settings }) => {
    const [roadFacts, riverFacts] = [lanes, rivers].map((rows) =>
      rows.map((row) => row.map(({ x, speed, item, extra }) => ({ x, speed, item, extra }))),
    );
    return { name, lanes: roadFacts, rivers: riverFacts, settings: SETTING_NAMES.map((setting) => settings[setting]) };
  },

  summary: ({ lanes, rivers, ...level }) =>
    `${namesOf(level)}: ${counted(lanes.flat().length, 'vehicle')}, ${counted(rivers.flat().length, 'river object')}`,
};
