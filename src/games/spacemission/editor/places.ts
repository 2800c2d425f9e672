import type { Point, Rect } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { BOSS, GRID, LEVEL_HEIGHT, type Placement } from '../rules/level';

export const ROWS = LEVEL_HEIGHT / GRID.height;
/** As many as the format's numbers reach, with room for a boss in the last. */
export const COLUMNS = Math.floor(2 ** 31 / GRID.width) - 5;

/** The place of the grid that is nearest to a place of the level. */
export function nearestPlace({ x, y }: Point): Point {
  return { x: Math.round(x / GRID.width), y: clamp(Math.round(y / GRID.height), 0, ROWS - 1) };
}

/** The places that a unit covers. One that is off the grid shows in the nearest. */
export function cellsOf(unit: Placement): Rect {
  const [width, height] = unit.type === BOSS ? [4, 2] : [1, 1];
  return { ...nearestPlace(unit), width, height };
}
