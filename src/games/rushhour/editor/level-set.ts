import { Findings } from '../../../levels/diagnostics';
import { namesIn, type Folder } from '../../../levels/packs';
import { t } from '../../../text/language';
import { asLines, lineEndOf } from '../../../text/lines';
import type { TextFile } from '../../../text/text-file';
import { firstError, spelledAs, type Description, type Lineup, type Member, type SetFormat } from '../../level-sets';
import { CITY_HEADING, EntryText, endOf, entryText, levelNumberOf } from '../format/entry-text';
import { CITY_FILE } from '../format/files';
import { MAX_LEVELS, parseCity, type Entry } from '../format/format';
import { generatedMap } from '../format/generated-map';
import { VERSION_COMMENT, parseMap } from '../format/map-format';
import { STARTER } from '../format/starter';
import { tokensOf } from '../format/tokens';
import { CODE_PAGE } from '../rules/level';
import { missingCrossing } from './missing-crossing';

// The Nth level is the Nth entry of level.txt together with N.map, so both move. An entry may have no map.

/** With each comment as a row of stars, so that line ends inside it do not count. */
function masked(gap: string): string {
  return gap.replace(/\/\*[^]*?\*\//g, (comment) => '*'.repeat(comment.length));
}

/** Before the first entry, all down to the last empty line is about the whole city. */
function headingLength(gap: string): number {
  return /^[^]*(\n|\r(?!\n))[ \t]*(\r\n|\r|\n)/.exec(masked(gap))?.[0].length ?? 0;
}

/** Between two entries, a comment is about the second if it starts a line and is indented no deeper than that name. */
function lengthKeptBehind(gap: string): number {
  const text = masked(gap);
  const lastLine = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
  if (!lastLine) return text.length;
  const indent = text.slice(lastLine).search(/[^ \t]|$/);
  const comment = text.search(new RegExp(`(?<=[\\r\\n])[ \\t]{0,${indent}}\\*`));
  return comment < 0 ? lastLine : comment;
}

/** Where each entry of a level.txt starts, and then where the last one ends. Nothing, if it has errors. */
function cutsIn(city: TextFile): number[] | undefined {
  const findings = new Findings(city);
  const starts = new Set(parseCity(findings).map(({ at }) => at));
  if (findings.failed) return undefined;
  const tokens = [...tokensOf(findings)];
  return tokens.flatMap(({ at }, index) => {
    if (!index) return [headingLength(city.text.slice(0, at))];
    if (!starts.has(at) && index < tokens.length - 1) return [];
    const gapAt = endOf(tokens[index - 1]);
    return [gapAt + lengthKeptBehind(city.text.slice(gapAt, at))];
  });
}

function cityOf(entry: string): TextFile {
  return { path: CITY_FILE, name: CITY_FILE, encoding: CODE_PAGE, text: `${entry} end` };
}

function entryOf({ file, entry }: Member): string {
  return entry ?? entryText(`Level ${levelNumberOf(file) ?? 1}`);
}

function levelOf(member: Member): Entry['level'] {
  return parseCity(new Findings(cityOf(entryOf(member))))[0].level;
}

function read(folder: Folder): Lineup {
  const maps = namesIn(folder).filter((name) => /^[^.].*\.map$/i.test(name));
  const lineupOf = (levels: Member[]): Lineup => ({
    levels,
    spares: maps.filter((name) => !levels.some(({ file }) => file === name)).map((file) => ({ file })),
  });
  const city = folder.read(CITY_FILE, CODE_PAGE);
  const cuts = city && cutsIn(city);
  if (cuts)
    return lineupOf(
      cuts.slice(1).map((end, index) => ({
        file: maps.find((name) => levelNumberOf(name) === index + 1) ?? `${index + 1}.map`,
        entry: city.text.slice(cuts[index], end),
      })),
    );
  const numbered = maps.filter((name) => /^\d+\.map$/i.test(name));
  const lineup = lineupOf(numbered.map((file) => ({ file, entry: entryOf({ file }) })));
  if (!city) return lineup;
  const findings = new Findings(city);
  parseCity(findings);
  return { ...lineup, listError: firstError(findings) };
}

/** A spare map whose number is needed takes the next free one, so that it does not become a level's streets. */
function spareFiles(spares: Member[], count: number): string[] {
  const taken = new Set(spares.map(({ file }) => levelNumberOf(file)));
  let free = count;
  return spares.map(({ file }) => {
    if ((levelNumberOf(file) ?? Infinity) > count) return file;
    do free++;
    while (taken.has(free));
    return `${free}.map`;
  });
}

function describe(file: TextFile | undefined, member: Member): Description {
  const level = levelOf(member);
  const name = member.entry === undefined ? '' : level.name;
  if (!file)
    return {
      name,
      remark: t(
        'This level has no map. Its streets are made from its number and its name, and change with them, until you open and save it.',
      ),
    };
  const findings = new Findings(file);
  const town = parseMap(findings);
  if (findings.failed) return { name, error: firstError(findings) };
  const number = missingCrossing(town, level.connections);
  if (number === undefined) return { name };
  return { name, error: t('Its cursor moves name crossing {number}, which it does not have.', { number }) };
}

export const levelSet: SetFormat = {
  mostLevels: MAX_LEVELS,
  fresh: { text: STARTER['1.map'], entry: entryText('') },
  read,
  describe,

  arrange(folder, { levels, spares }) {
    const city = folder.read(CITY_FILE, CODE_PAGE);
    const cuts = city && cutsIn(city);
    const head = cuts ? city.text.slice(0, cuts[0]) : CITY_HEADING;
    const tail = cuts ? city.text.slice(cuts.at(-1)) : 'end\n';
    const lineEnd = lineEndOf(city?.text ?? '', '\n');
    const entries = levels.map((member) => asLines(entryOf(member), lineEnd));
    const files = levels.map(({ file }, index) => spelledAs(file, `${index + 1}.map`));
    return { files: [...files, ...spareFiles(spares, levels.length)], list: [head, ...entries, tail].join('') };
  },

  nameProblem: (name) => (name.includes('"') ? t('It cannot hold a ".') : undefined),

  withName({ text, entry = entryText('') }, name) {
    const renamed = new EntryText(cityOf(entry), 1).withWord(0, `"${name}"`);
    return { text, entry: renamed.slice(0, -cityOf('').text.length) };
  },

  spanIn(city, mapName) {
    const number = levelNumberOf(mapName) ?? Infinity;
    const cuts = cutsIn(city) ?? [];
    return number < cuts.length ? { start: cuts[number - 1], end: cuts[number] } : undefined;
  },

  standIn: (member) =>
    [VERSION_COMMENT, ...generatedMap(levelNumberOf(member.file)!, levelOf(member).name), ''].join('\n'),
};
