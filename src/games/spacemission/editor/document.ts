import { beforeEndOfFile, splitLines } from '../../../text/lines';
import { keywordLine, unitLine } from '../format/format';
import { SCRIPT_LINE } from '../format/script-lines';
import { DEFAULT_WIDTH, GRID, MAX_LIVES, byPosition, type Placement } from '../rules/level';
import { COLUMNS, cellsOf } from './places';

// The editor works on the text of a sound 1.2 level, so that whatever it does not know stays as it is.

/** A unit, with the line of the text that lists it. */
export interface ListedUnit extends Placement {
  line: number;
}

const UNIT_LINE = /^\s*enemy\s+([^\s;]+)\s+([^\s;]+)\s+([^\s;]+)\s+([^\s;]+)/i;
const HEADING = /^\s*;\s*type\s+x\s/i;
const WIDTH_LINE = /^\s*width\s+([^\s;]+)/i;

export function unitsIn(text: string): ListedUnit[] {
  return splitLines(text).flatMap((content, line) => {
    const [type, x, y, lives] = UNIT_LINE.exec(content)?.slice(1).map(Number) ?? [];
    return type ? [{ type, x, y, lives: Math.min(lives, MAX_LIVES), line }] : [];
  });
}

/** Follows the original's rules: the header first, CRLF, a space before a comment, and units in order. */
export function tidied(text: string): string {
  const lines = splitLines(beforeEndOfFile(text).trim()).map((line, index) =>
    index ? line.replace(/^(\s*(?:enemy|width|score|lives|level|mode)\s[^;]*\d);/i, '$1 ;') : line.trim(),
  );
  const units = unitsIn(lines.join('\n'));
  // Comments between two units are about the second, and travel with it. Arcade lines stay, with the comments above them.
  const blocks = units.map((unit, index) => {
    const block = lines.slice(index ? units[index - 1].line + 1 : unit.line, unit.line + 1);
    const cut = block.findLastIndex((line) => SCRIPT_LINE.test(line)) + 1;
    return { ...unit, staying: block.slice(0, cut), travelling: block.slice(cut) };
  });
  const [start, end] = units.length ? [units[0].line, units.at(-1)!.line + 1] : [0, 0];
  return [
    ...lines.slice(0, start),
    ...blocks.toSorted(byPosition).flatMap(({ travelling }, index) => [...blocks[index].staying, ...travelling]),
    ...lines.slice(end),
    '',
  ].join('\r\n');
}

/** The line for a new unit. The first goes above the arcade lines and their comments, but below the columns' heading. */
export function endOfUnits(lines: string[]): number {
  const last = lines.findLastIndex((line) => UNIT_LINE.test(line));
  if (last >= 0) return last + 1;
  const script = lines.findIndex((line) => SCRIPT_LINE.test(line));
  if (script < 0) return lines.length;
  return lines.slice(0, script).findLastIndex((line) => !/^\s*;/.test(line) || HEADING.test(line)) + 1;
}

export function withUnit(text: string, unit: Placement): string {
  const lines = splitLines(text.trimEnd());
  return tidied(lines.toSpliced(endOfUnits(lines), 0, unitLine(unit)).join('\n'));
}

/** What follows a unit's numbers in its line. */
export function afterUnit(line: string): string {
  return line.replace(UNIT_LINE, '');
}

/** What is left of a removed line. Its comment must not turn into an arcade line. */
export function leftOver(comment: string): string[] {
  const kept = comment.trim();
  if (!kept) return [];
  return [SCRIPT_LINE.test(kept) ? `; ${kept}` : kept];
}

/** Changes a unit, or without `changes` removes it. Its comment stays either way. */
export function withChangedUnit(text: string, unit: ListedUnit, changes?: Partial<Placement>): string {
  const lines = splitLines(text);
  const rest = afterUnit(lines[unit.line]);
  const kept = changes ? [unitLine({ ...unit, ...changes }) + rest] : leftOver(rest);
  return tidied(lines.toSpliced(unit.line, 1, ...kept).join('\n'));
}

export function withField(text: string, keyword: 'Name' | 'Author' | 'Width', value: string): string {
  const lines = splitLines(text);
  const at = lines.findLastIndex((line) => line.trim().split(/[\s;]/, 1)[0].toLowerCase() === keyword.toLowerCase());
  const comment = keyword === 'Width' ? (/;.*/.exec(lines[at] ?? '')?.[0] ?? '') : '';
  const line = `${keywordLine(keyword, value)} ${comment}`.trimEnd();
  return tidied((at < 0 ? lines.toSpliced(1, 0, line) : lines.with(at, line)).join('\n'));
}

/** The width grows to take in these units, as far as the format's numbers reach. */
export function widenedFor(text: string, units: Placement[]): string {
  const line = splitLines(text).findLast((each) => WIDTH_LINE.test(each));
  const width = line ? Number(WIDTH_LINE.exec(line)![1]) : DEFAULT_WIDTH;
  const columns = units.map(cellsOf).reduce((most, cells) => Math.max(most, cells.x + cells.width), 0);
  const needed = Math.min(columns, COLUMNS + 4) * GRID.width;
  return needed > width ? withField(text, 'Width', String(needed)) : text;
}
