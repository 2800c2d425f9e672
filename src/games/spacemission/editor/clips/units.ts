import { contains, type Point, type Rect, type Size } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { plural, t } from '../../../../text/language';
import { splitLines } from '../../../../text/lines';
import type { Axis, Pasted } from '../../../editing-grid';
import { unitLine } from '../../format/format';
import { BOSS, GRID, LEVEL_HEIGHT, type Placement } from '../../rules/level';
import { afterUnit, endOfUnits, tidied, unitsIn, widenedFor, type ListedUnit } from '../document';
import { cellsOf, nearestPlace } from '../places';
import { withoutLeftOvers, withoutLines, type Origin } from './comments';

/** A few repeats of everything would make a file that is too large to be read. */
const MOST_UNITS = 10_000;

export interface CopiedUnit extends Origin {
  /** Its x and y count from the clip's corner. */
  unit: Placement;
  /** It may have been outside of the level's height, and stays there unless it is moved up or down. */
  sourceY: number;
}

function unitsWithin(text: string, area: Rect): ListedUnit[] {
  return unitsIn(text).filter((unit) => contains(area, nearestPlace(unit)));
}

function without(lines: string[], units: ListedUnit[]): string[] {
  return withoutLines(lines, new Map(units.map(({ line }) => [line, afterUnit(lines[line])])));
}

export function copyUnits(text: string, area: Rect): CopiedUnit[] {
  const lines = splitLines(text);
  return unitsWithin(text, area).map(({ type, x, y, lives, line }) => ({
    unit: { type, lives, x: x - area.x * GRID.width, y: y - area.y * GRID.height },
    sourceY: y,
    source: lines[line],
    comment: afterUnit(lines[line]),
  }));
}

export function eraseUnits(text: string, area: Rect): string {
  return tidied(without(splitLines(text), unitsWithin(text, area)).join('\n'));
}

/** A boss that reaches out of the clip comes to lie at its edge. */
export function mirroredUnits(units: CopiedUnit[], clip: Size, axis: Axis): CopiedUnit[] {
  const side = axis === 'x' ? 'width' : 'height';
  return units.map((copied) => {
    const { unit } = copied;
    const mirrored = (clip[side] - cellsOf(unit)[side]) * GRID[side] - unit[axis];
    return { ...copied, unit: { ...unit, [axis]: mirrored < -GRID[side] / 2 ? 0 : mirrored } };
  });
}

function placed({ unit, sourceY }: CopiedUnit, corner: Point): Placement {
  const x = Math.max(0, unit.x + corner.x * GRID.width);
  const y = unit.y + corner.y * GRID.height;
  return { ...unit, x, y: y === sourceY ? y : clamp(y, 0, LEVEL_HEIGHT - 1) };
}

/** It is the same for two units if one replaces the other. A boss and a small unit can share a place. */
function seatOf(unit: Placement): string {
  const { x, y } = nearestPlace(unit);
  return `${x} ${y} ${unit.type === BOSS}`;
}

export function pasteUnits(text: string, copied: CopiedUnit[], corners: Point[]): Pasted {
  const units = corners.flatMap((corner) => copied.map((each) => placed(each, corner)));
  const seats = new Set(units.map(seatOf));
  const present = unitsIn(text);
  const replaced = present.filter((unit) => seats.has(seatOf(unit)));
  if (present.length - replaced.length + units.length > MOST_UNITS)
    return { problem: t('Pasting stops at {count} units in a level.', { count: MOST_UNITS }) };
  const lines = splitLines(text.trimEnd());
  const added = units.map((unit, index) => unitLine(unit) + copied[index % copied.length].comment);
  const all = withoutLeftOvers(without(lines.toSpliced(endOfUnits(lines), 0, ...added), replaced), copied, lines);
  const note = plural('This replaces {count} unit.', 'This replaces {count} units.', replaced.length);
  return { text: widenedFor(tidied(all.join('\n')), units), note: replaced.length ? note : undefined };
}
