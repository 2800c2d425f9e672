import type { Point, Rect, Size } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import type { Canvas } from '../../../video/canvas';
import type { Network } from '../rules/network';
import { APPROACH, Projection, SHORT_APPROACH, centreOf, cornerToCentre } from './projection';

export const SMALLEST_GOOD_CELL = 5;
const LARGEST_CELL = 8;

/** Which part of a town is on a canvas, and how large. */
export class Camera extends Projection {
  readonly cursorReach: Size;

  /** Its cells are squares of `cell` dots. */
  constructor(
    readonly canvas: Canvas,
    readonly cell: number,
    corner: Point,
  ) {
    super(canvas, { width: cell, height: cell }, corner);
    this.cursorReach = this.isRoomy ? { width: 6, height: 8 } : { width: 5, height: 6 };
  }

  dotOf({ x, y }: Point): Point {
    const { canvas, cell, corner } = this;
    return { x: corner.x + canvas.snapX(cell * x), y: corner.y + canvas.snapY(cell * y) };
  }
}

/** As close as it can get with these cells in view. */
export function cameraOn(canvas: Canvas, cells: Rect, largest = LARGEST_CELL): Camera {
  const fitting = Math.min(canvas.width / cells.width, canvas.height / cells.height);
  const cell = clamp(Math.floor(fitting), 2, largest);
  return new Camera(canvas, cell, cornerToCentre(canvas, { width: cell, height: cell }, cells));
}

export function cameraForTown(canvas: Canvas, network: Network): Camera {
  const wide = cameraOn(canvas, centreOf(network, APPROACH));
  if (wide.cell >= SMALLEST_GOOD_CELL) return wide;
  const close = cameraOn(canvas, centreOf(network, SHORT_APPROACH), SMALLEST_GOOD_CELL);
  return close.cell > wide.cell ? close : wide;
}
