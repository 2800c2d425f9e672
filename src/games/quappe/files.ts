import { Findings } from '../../levels/diagnostics';
import { packOf, reportOf, type FileReport, type Folder, type LevelFormat, type Pack } from '../../levels/packs';
import { beforeEndOfFile, linesOf } from '../../text/lines';
import { counted, quoted } from '../../text/phrases';
import { parseLevel } from './format';
import { SETTING_NAMES, type Level } from './level';

const CODE_PAGE = 'cp437';
const MAX_LEVELS = 999;

/** The file names in a level.ini. */
function parseList(findings: Findings): { text: string; at: number }[] {
  const lines = [...linesOf(beforeEndOfFile(findings.file.text).slice(0, 1e5))].map(({ text, at }) => ({
    text: text.trim(),
    at: at + Math.max(0, text.search(/\S/)),
  }));
  const [first = { text: '', at: 0 }, ...names] = lines.filter(({ text }) => text);
  const count = Number(first.text);
  if (!/^\d+$/.test(first.text) || count < 1 || count > MAX_LEVELS) {
    findings.error(
      first.at,
      `the first line must be the number of levels, from 1 to ${MAX_LEVELS}, not ${quoted(first.text)}${findings.hintFor(first.text)}`,
    );
    return first.text.includes('\0') ? [] : names.slice(0, MAX_LEVELS);
  }
  const listed = names.slice(0, count);
  for (const { text, at } of lines)
    if (!text && at > listed[0]?.at && at < listed.at(-1)!.at)
      findings.warning(at, 'the original allows no blank line between names');
  if (count > names.length)
    findings.error(first.at, `the count is ${count}, but the file lists ${counted(names.length, 'name')}`);
  if (count < names.length)
    findings.warning(names[count].at, `the count is ${count}, so the names from here on are not played`);
  return listed;
}

function readListed(folder: Folder, listName: string): Pack<Level> {
  const findings = new Findings(folder.read(listName, CODE_PAGE)!);
  const levelFolder = folder.child('LEVEL');
  const parsed = new Map<string, FileReport<Level>>();
  const played: FileReport<Level>[] = [];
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
      played.push(parsed.get(file.path)!);
    }
  }
  return { ...packOf(folder.name, played), reports: [reportOf(findings), ...parsed.values()] };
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

  facts: ({ name, lanes, rivers, settings }) => {
    const [roadFacts, riverFacts] = [lanes, rivers].map((rows) =>
      rows.map((row) => row.map(({ x, speed, item, extra }) => ({ x, speed, item, extra }))),
    );
    return { name, lanes: roadFacts, rivers: riverFacts, settings: SETTING_NAMES.map((setting) => settings[setting]) };
  },

  summary: ({ name, lanes, rivers }) =>
    `${name}: ${counted(lanes.flat().length, 'vehicle')}, ${counted(rivers.flat().length, 'river object')}`,
};
