import type { Point, Rect, Size } from '../../../../core/geometry';
import type { Frame } from '../../../../video/frame';
import type { Mine } from '../../rules/expedition/state';
import type { Goal } from './hud/goal';

/** Drawn markers, which stand in for words over the picture. */
export interface Signs {
  /** Of a board, in cells. */
  readonly size: Size;
  /** Shows what the goal is and how many steps away, and points along `way`, if it has one. */
  drawBoard(place: Rect, goal: Goal, steps: number, way?: Point): void;
  /** Without a goal, it is for the thing that the line of advice names. */
  drawPointer(tile: Point, goal?: Goal): void;
}

/** The picture of one mine in one area of a frame. It is made anew when the terrain, the area or the look is another. */
export interface MineScene {
  /** The ground and all that is in it, without any words. `ticks` are the run's, and pixels move on by the share of one `since`. */
  draw(frame: Frame, mine: Mine, ticks: number, since?: number, phaseAge?: number): void;
  /** Only pixels have them. They are drawn on the latest picture. */
  readonly signs?: Signs;
  /** The cell of the frame that shows the middle of a tile in the latest picture. It may lie outside the area. */
  cellOf(tile: Point): Point;
}
