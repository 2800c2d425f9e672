import type { Findings } from '../../../levels/diagnostics';
import { beforeEndOfFile, linesOf } from '../../../text/lines';
import { quoted, suggestion } from '../../../text/phrases';
import { MAP_SIZE, SCENERIES, type Town } from '../rules/level';
import { SIGNS, drawingOf, townOf } from '../rules/signs';
import { cropped } from '../rules/streets';
import { flawsOfDrawing } from './sign-flaws';

/** Version 2 has added the signs and the scenery. */
const VERSION = 2;
export const VERSION_COMMENT = '; version 1';
export const SIGNS_COMMENT = `; version ${VERSION}`;
export const VERSION_LINE = /^\s*;\s*version\s+(\d+)\s*$/i;
export const SCENERY_LINE = /^\s*;\s*scenery\s+(\S+)\s*$/i;
/** Signs that are letters may have either case. */
export const ALIASES: Record<string, string> = { o: 'O', V: 'v' };
const TAB_WIDTH = 8;

export function isComment(line: string): boolean {
  return line.trimStart().startsWith(';');
}

export function sceneryComment(scenery: string): string {
  return `; scenery ${scenery}`;
}

interface Drawing {
  rows: string[];
  /** Where a piece stands in the file. */
  offsets: number[][];
  scenery?: Town['scenery'];
}

/** A map without a version is of the first. */
export function readComments(findings: Findings): { version: number; scenery?: Town['scenery'] } {
  let version = 1;
  let named: { word: string; at: number } | undefined;
  for (const { text, at } of linesOf(beforeEndOfFile(findings.file.text))) {
    const given = Number(VERSION_LINE.exec(text)?.[1] ?? 1);
    if (given > VERSION) findings.error(at, `this map is of version ${given}, so it needs a newer Diskette`);
    version = Math.max(version, given);
    const word = SCENERY_LINE.exec(text)?.[1];
    if (word) named = { word, at };
  }
  if (!named || version < 2) return { version };
  const { word, at } = named;
  const scenery = SCENERIES.find((each) => each === word.toLowerCase());
  const hint = (): string => suggestion(word, [...SCENERIES]) || `; there are ${SCENERIES.join(', ')}`;
  if (!scenery) findings.warning(at, `the scenery ${quoted(word)} is unknown, so it is ignored${hint()}`);
  return { version, scenery };
}

function whyNoPiece(piece: string, version: number): string {
  const lead = `${quoted(piece)} is no piece of street: draw with -, | and +`;
  if (version > 1) return `${lead} and the signs ${[...SIGNS].join(' ')}, and start a comment line with ;`;
  const hint = SIGNS.includes(ALIASES[piece] ?? piece) ? ` (this sign needs the line "${SIGNS_COMMENT}")` : '';
  return `${lead}, and start a comment line with ;${hint}`;
}

/** The pieces of a map, whether or not they make sound streets. */
export function readDrawing(findings: Findings): Drawing {
  const lines: { column: number; at: number; piece: string }[][] = [];
  const { width, height } = MAP_SIZE;
  const { version, scenery } = readComments(findings);
  const pieces = version > 1 ? `-|+${SIGNS}` : '-|+';
  let [left, right] = [Infinity, 0];
  for (const { text, at } of linesOf(beforeEndOfFile(findings.file.text))) {
    if (isComment(text) || !text.trim()) continue;
    if (lines.length === height) {
      findings.error(at, `a map has at most ${height} lines, comments apart`);
      break;
    }
    lines.push([]);
    const drawn = text.trimEnd();
    for (let index = 0, column = 0; index < drawn.length; index++, column++) {
      const piece = (version > 1 && ALIASES[drawn[index]]) || drawn[index];
      if (piece === '\t') column += TAB_WIDTH - 1 - (column % TAB_WIDTH);
      if (/\s/.test(piece)) continue;
      left = Math.min(left, column);
      right = Math.max(right, column);
      if (!pieces.includes(piece)) findings.error(at + index, whyNoPiece(piece, version) + findings.hintFor(piece));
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
    scenery,
  };
}

/** With errors, the town has no rows. */
export function parseMap(findings: Findings): Town {
  const { rows, offsets, scenery } = readDrawing(findings);
  const tabs = /\t {0,20}[-|+]/.test(findings.file.text)
    ? ` (a tab counts up to the next multiple of ${TAB_WIDTH} columns)`
    : '';
  for (const { x, y, severity, message } of findings.failed ? [] : flawsOfDrawing(rows))
    findings[severity](offsets[y]?.[x] ?? 0, message + tabs);
  return findings.failed ? { map: [] } : { ...townOf(rows), ...(scenery && { scenery }) };
}

/** In the oldest version that can hold it. */
export function writeMap(town: Town): string {
  const { signs, scenery } = town;
  const version = signs || scenery ? [SIGNS_COMMENT] : [];
  return [...version, ...(scenery ? [sceneryComment(scenery)] : []), ...drawingOf(town)].join('\n');
}
