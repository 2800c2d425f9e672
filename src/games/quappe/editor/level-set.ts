import { range } from '../../../core/numbers';
import { Findings } from '../../../levels/diagnostics';
import type { Folder } from '../../../levels/packs';
import { t } from '../../../text/language';
import { asLines, lineEndOf } from '../../../text/lines';
import { firstError, type Lineup, type Member, type SetFormat } from '../../level-sets';
import { levelNamesIn } from '../format/files';
import { parseLevel, titleCommentOf, titleOf } from '../format/format';
import { LIST_FILE, MAX_LEVELS, parseList } from '../format/list';
import { FIRST_LEVEL } from '../format/starter';
import { CODE_PAGE } from '../rules/level';

// level.ini names the files in their order, so a file keeps its name wherever its level goes.

const SUBFOLDER = 'LEVEL';

/** A level.ini in pieces. An entry is the line of a name, with the comments above it. */
interface ListPieces {
  head: string;
  entries: { name: string; text: string }[];
  tail: string;
  error?: string;
}

function afterLine(text: string, at: number): number {
  return at + /^[^\r\n\x1a]*(\r\n|\r|\n)?/.exec(text.slice(at))![0].length;
}

function piecesOf(folder: Folder): ListPieces | undefined {
  const list = folder.read(LIST_FILE, CODE_PAGE);
  if (!list) return undefined;
  const { text } = list;
  const findings = new Findings(list);
  const names = parseList(findings);
  const countAt = Math.max(0, text.search(/^[ \t]*\d/m));
  const cuts = [countAt, ...names.map(({ at }) => at)].map((at) => afterLine(text, at));
  const entries = names.map(({ text: name }, index) => ({ name, text: text.slice(cuts[index], cuts[index + 1]) }));
  return { head: text.slice(0, cuts[0]), entries, tail: text.slice(cuts.at(-1)), error: firstError(findings) };
}

function bareName(file: string): string {
  return file.slice(file.lastIndexOf('/') + 1);
}

/** Those in the LEVEL folder come first, as the game looks there first. */
function filesIn(folder: Folder): string[] {
  const inner = folder.child(SUBFOLDER);
  return [...levelNamesIn(inner).map((name) => `${inner!.name}/${name}`), ...levelNamesIn(folder)];
}

/** New files go where the others are. */
function newFile(folder: Folder, name: string): string {
  const inner = folder.child(SUBFOLDER)?.name ?? (levelNamesIn(folder).length ? undefined : SUBFOLDER);
  return inner ? `${inner}/${name}` : name;
}

/** A name with a path is an error, and must not lead out of the set. */
function fileFor(folder: Folder, name: string): string {
  const inner = folder.child(SUBFOLDER);
  const inside = inner?.readBytes(name);
  if (inside) return `${inner!.name}/${inside.name}`;
  return folder.readBytes(name)?.name ?? newFile(folder, name.replace(/[/\\:]|^\./g, '_'));
}

function read(folder: Folder): Lineup {
  const pieces = piecesOf(folder);
  const all = filesIn(folder).map((file) => ({ file }));
  if (!pieces) return { levels: all, spares: [] };
  const levels = pieces.entries.map(({ name, text }) => ({ file: fileFor(folder, name), entry: text }));
  const spares = all.filter(({ file }) => !levels.some((level) => level.file === file));
  return { levels, spares, listError: pieces.error };
}

/** An entry that is made out to another file keeps its comments. */
function entryFor(member: Member, file: string): string {
  if (!member.entry) return bareName(file);
  if (file === member.file) return member.entry;
  return member.entry.replace(/^[ \t]*[^#\s](.*?\.lvl|.*)/im, () => bareName(file));
}

export const levelSet: SetFormat = {
  mostLevels: MAX_LEVELS,
  fresh: { text: FIRST_LEVEL },
  read,

  arrange(folder, { levels, spares }) {
    const staying = [...filesIn(folder), ...levels.filter(({ isNew }) => !isNew).map(({ file }) => file)];
    const taken = new Set(staying.map((file) => bareName(file).toLowerCase()));
    const isFree = (file: string): boolean => file !== '' && !taken.has(bareName(file).toLowerCase());
    const numbered = range(levels.length, levels.length + taken.size).map((number) => `LEVEL${number}.LVL`);
    const files = [...levels, ...spares].map(({ file, isNew }) =>
      !isNew || isFree(file) ? file : newFile(folder, numbered.find(isFree)!),
    );
    const { head, tail } = piecesOf(folder) ?? { head: '0\r\n', tail: '' };
    const count = head.replace(/^([ \t]*)\d+/m, `$1${levels.length}`);
    const entries = levels.map((member, index) => asLines(entryFor(member, files[index]), lineEndOf(head)));
    return { files, list: [count, ...entries, tail].join('') };
  },

  describe(file, member) {
    const name = titleOf(bareName(member.file).replace(/\.lvl$/i, ''), file?.text ?? '');
    return { name, error: file ? firstError(parseLevel(file)) : t('Its file is missing.') };
  },

  nameProblem: (name) =>
    titleCommentOf(`# ${name}`) === name
      ? undefined
      : t('A name starts with a letter, has at most 39 characters, and holds no . , or #.'),

  withName({ text, entry }, name) {
    if (text === undefined) return undefined;
    const old = titleCommentOf(text);
    return { entry, text: old ? text.replace(old, () => name) : `# ${name}${lineEndOf(text)}${text}` };
  },
};
