import type { Point, Size } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { GRID, LEVEL_HEIGHT } from '../level';

/** Its pixels are square, and at 80x24 a cell has 8 by 16 of them. */
export const ARENA: Size = { width: 640, height: 352 };
/** Pixels to a tick, as in the original. */
export const SCROLL_SPEED = 4;
const MARGIN = 24;

/** Unlike a Rect, it is placed by its middle. */
export interface Body extends Point, Size {}

export function touch(a: Body, b: Body): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}

/** With a margin, it may be that far outside. */
export function isInArena({ x, y }: Point, margin = 0): boolean {
  return x > -margin && x < ARENA.width + margin && y > -margin && y < ARENA.height + margin;
}

/** Where a level's y lies. */
export function arenaY(y: number): number {
  return MARGIN + (ARENA.height - 2 * MARGIN) * clamp(y / (LEVEL_HEIGHT - GRID.height), 0, 1);
}
