import type { Point } from '../../../../core/geometry';
import type { Frame } from '../../../../video/frame';
import type { Mine } from '../../rules/expedition/state';

/** The picture of one mine in one area of a frame. It is made anew when the terrain, the area or the look is another. */
export interface MineScene {
  /** The ground and all that is in it, without any words. `ticks` are the run's, and pixels move on by the share of one `since`. */
  draw(frame: Frame, mine: Mine, ticks: number, since?: number): void;
  /** The cell of the frame that shows the middle of a tile in the latest picture. It may lie outside the area. */
  cellOf(tile: Point): Point;
}
