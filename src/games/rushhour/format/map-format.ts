import type { Findings } from '../../../levels/diagnostics';
import { beforeEndOfFile, linesOf } from '../../../text/lines';
import { quoted } from '../../../text/phrases';
import { MAP_SIZE } from '../rules/level';
import { cropped, flawsOf } from '../rules/streets';

const VERSION = 1;
export const VERSION_COMMENT = `; version ${VERSION}`;
const TAB_WIDTH = 8;

export function isComment(line: string): boolean {
  return line.trimStart().startsWith(';');
}

interface Drawing {
  rows: string[];
  /** Where a piece stands in the file. */
  offsets: number[][];
}

/** The pieces of a map, whether or not they make sound streets. */
export function readDrawing(findings: Findings): Drawing {
  const lines: { column: number; at: number; piece: string }[][] = [];
  const { width, height } = MAP_SIZE;
  let [left, right] = [Infinity, 0];
  for (const { text, at } of linesOf(beforeEndOfFile(findings.file.text))) {
    const version = Number(/^\s*;\s*version\s+(\d+)\s*$/i.exec(text)?.[1] ?? VERSION);
    if (version > VERSION) findings.error(at, `this map is of version ${version}, so it needs a newer Diskette`);
    if (isComment(text) || !text.trim()) continue;
    if (lines.length === height) {
      findings.error(at, `a map has at most ${height} lines, comments apart`);
      break;
    }
    lines.push([]);
    const drawn = text.trimEnd();
    for (let index = 0, column = 0; index < drawn.length; index++, column++) {
      const piece = drawn[index];
      if (piece === '\t') column += TAB_WIDTH - 1 - (column % TAB_WIDTH);
      if (/\s/.test(piece)) continue;
      left = Math.min(left, column);
      right = Math.max(right, column);
      if (!'-|+'.includes(piece))
        findings.error(
          at + index,
          `${quoted(piece)} is no piece of street: draw with -, | and +, and start a comment line with ;${findings.hintFor(piece)}`,
        );
      else if (right - left >= width) findings.error(at + index, `a map is at most ${width} characters wide`);
      else {
        lines.at(-1)!.push({ column, at: at + index, piece });
        continue;
      }
      break;
    }
  }
  if (findings.failed) return { rows: [], offsets: [] };
  const grid = lines.map((line) =>
    Array.from({ length: right - left + 1 }, (_, x) => line.find(({ column }) => column === left + x)),
  );
  return {
    rows: cropped(grid.map((row) => row.map((cell) => cell?.piece ?? ' ').join(''))).rows,
    offsets: grid.map((row) => row.map((cell) => cell?.at ?? 0)),
  };
}

/** The rows of a map, or none if it has errors. */
export function parseMap(findings: Findings): string[] {
  const { rows, offsets } = readDrawing(findings);
  const tabs = /\t {0,20}[-|+]/.test(findings.file.text)
    ? ` (a tab counts up to the next multiple of ${TAB_WIDTH} columns)`
    : '';
  for (const { x, y, severity, message } of findings.failed ? [] : flawsOf(rows))
    findings[severity](offsets[y]?.[x] ?? 0, message + tabs);
  return findings.failed ? [] : rows;
}
