import { Findings } from '../../../levels/diagnostics';
import { beforeEndOfFile, linesOf } from '../../../text/lines';
import { naturalOrder } from '../../../text/order';
import { counted, quoted } from '../../../text/phrases';
import type { TextFile } from '../../../text/text-file';

export const LIST_FILE = 'level.ini';
export const MAX_LEVELS = 999;

/** A name may hold a # too, so a comment starts only where the line, the count or a name has ended. */
const COMMENT = /(?<=^\s*|^\s*\d+\s*|\.lvl\s*)#.*/i;

function withoutComments(findings: Findings): { text: string; at: number; hadComment: boolean }[] {
  return [...linesOf(beforeEndOfFile(findings.file.text).slice(0, 1e5))].map(({ text, at }) => {
    const comment = COMMENT.exec(text.slice(0, 500));
    if (comment) findings.warning(at + comment.index, 'the original allows no comment in this file');
    return {
      text: text.slice(0, comment?.index).trim(),
      at: at + Math.max(0, text.search(/\S/)),
      hadComment: comment !== null,
    };
  });
}

/** The file names in a level.ini. */
export function parseList(findings: Findings): { text: string; at: number }[] {
  const lines = withoutComments(findings);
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
  for (const { text, at, hadComment } of lines)
    if (!text && !hadComment && at > listed[0]?.at && at < listed.at(-1)!.at)
      findings.warning(at, 'the original allows no blank line between names');
  if (count > names.length)
    findings.error(first.at, `the count is ${count}, but the file lists ${counted(names.length, 'name')}`);
  if (count < names.length)
    findings.warning(names[count].at, `the count is ${count}, so the names from here on are not played`);
  return listed;
}

/** The list with a level in it. A new list names all `others` too, since they were played without one. */
export function listWith(list: TextFile | undefined, name: string, others: string[]): string | undefined {
  if (!list) {
    const names = [...new Set([...others, name])].sort(naturalOrder);
    return [names.length, ...names, ''].join('\r\n');
  }
  const findings = new Findings(list);
  const listed = parseList(findings);
  const { text } = list;
  if (findings.failed || listed.length === MAX_LEVELS) return undefined;
  if (listed.some((each) => each.text.toLowerCase() === name.toLowerCase())) return text;
  const last = listed.at(-1)!;
  const end = last.at + text.slice(last.at).search(/[\r\n\x1a]|$/);
  const added = `${text.slice(0, end)}${/\r\n|\r|\n/.exec(text)![0]}${name}${text.slice(end)}`;
  return added.replace(/^([ \t]*)\d+/m, `$1${listed.length + 1}`);
}
