import type { Point } from '../../../core/geometry';
import { range } from '../../../core/numbers';
import { splitLines } from '../../../text/lines';
import { SCENERY_LINE, SIGNS_COMMENT, VERSION_LINE, isComment, sceneryComment } from '../format/map-format';
import { MAP_SIZE, type Town } from '../rules/level';
import { isBarrier, townOf } from '../rules/signs';

// Changes to a map's text. Its comments stay where they are, and its version is raised only when it must be.

function textOf(lines: string[]): string {
  return `${lines.join('\n').trimEnd()}\n`;
}

function versionLineIn(lines: string[]): number {
  return lines.findIndex((line) => VERSION_LINE.test(line));
}

function raised(lines: string[]): string[] {
  if (lines.some((line) => Number(VERSION_LINE.exec(line)?.[1]) > 1)) return lines;
  const at = versionLineIn(lines);
  return at < 0 ? [SIGNS_COMMENT, ...lines] : lines.with(at, SIGNS_COMMENT);
}

/** The drawing, with its signs, at the full size of a map. */
export function rowsIn(text: string): string[] {
  const lines = splitLines(text).filter((line) => !isComment(line));
  return range(0, MAP_SIZE.height - 1).map((y) => (lines[y] ?? '').padEnd(MAP_SIZE.width));
}

export function withRows(text: string, rows: string[]): string {
  const rest = rows.map((row) => row.trimEnd());
  const kept = splitLines(text.trimEnd()).flatMap((line) => (isComment(line) ? [line] : rest.splice(0, 1)));
  const lines = [...kept, ...rest];
  return textOf(townOf(rows).signs ? raised(lines) : lines);
}

/** Of several lines that name a scenery, the last one counts. */
export function withScenery(text: string, scenery: Town['scenery']): string {
  if (!scenery) return textOf(splitLines(text).filter((line) => !SCENERY_LINE.test(line)));
  const lines = raised(splitLines(text));
  const comment = sceneryComment(scenery);
  const at = lines.findLastIndex((line) => SCENERY_LINE.test(line));
  return textOf(at < 0 ? lines.toSpliced(versionLineIn(lines) + 1, 0, comment) : lines.with(at, comment));
}

/** A drawing with this sign at a place, and on each other street that runs the same way across the sign's line. */
export function withBarriers(rows: string[], at: Point, sign: string): string[] {
  const { map } = townOf(rows);
  const street = map[at.y][at.x];
  const isOnLine = (x: number, y: number): boolean => (street === '-' ? x === at.x : street === '|' && y === at.y);
  const getsSign = (piece: string, x: number, y: number): boolean =>
    (x === at.x && y === at.y) || (isOnLine(x, y) && map[y][x] === street && (piece === street || isBarrier(piece)));
  return rows.map((row, y) => [...row].map((piece, x) => (getsSign(piece, x, y) ? sign : piece)).join(''));
}
