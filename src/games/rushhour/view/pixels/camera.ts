import type { Point, Rect, Size } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { PIXELS_PER_DOT } from '../../../../video/pixels/surface';
import type { Network } from '../../rules/network';
import { APPROACH, Projection, centreOf } from '../projection';

/** The art is measured for cells of so many pixels, which most towns have at 80 by 24. */
const USUAL_CELL = 13;
/** Below this, cars gain more from being larger than the player does from seeing far. */
const GOOD_CELL = 16;
/** In cells. The first two cars that wait at an outermost light can still be seen. */
const SHORTEST_APPROACH = { x: 2.25, y: 1.75 };
const LARGEST_CELL = 36;
/** Smaller windows, lamps and faces would be lost. */
const SMALLEST_SCALE = 0.75;
/** In units of the art. It takes in the signals. */
const CURSOR_REACH = { width: 13, height: 16 };

function inDots({ width, height }: Size): Size {
  return { width: width / PIXELS_PER_DOT, height: height / PIXELS_PER_DOT };
}

/** Which part of a town is in a picture of pixels, and how large. */
export class PixelCamera extends Projection {
  readonly cursorReach: Size;
  /** Pixels to a unit of the art. */
  readonly scale: number;

  /** Its cells are squares of `cell` pixels, and the map's corner lies at the pixel `origin`. */
  constructor(
    readonly size: Size,
    readonly cell: number,
    private readonly origin: Point,
  ) {
    const corner = { x: origin.x / PIXELS_PER_DOT, y: origin.y / PIXELS_PER_DOT };
    super(inDots(size), inDots({ width: cell, height: cell }), corner);
    this.scale = Math.max(SMALLEST_SCALE, cell / USUAL_CELL);
    this.cursorReach = inDots({ width: this.px(CURSOR_REACH.width), height: this.px(CURSOR_REACH.height) });
  }

  /** Whole pixels for a length in units of the art. */
  px(units: number): number {
    return Math.max(1, Math.round(units * this.scale));
  }

  /** The scale for art that is set pixel by pixel, which only whole steps keep crisp. */
  get zoom(): number {
    return Math.max(1, Math.round(this.scale));
  }

  pixelOf({ x, y }: Point): Point {
    return { x: this.origin.x + this.cell * x, y: this.origin.y + this.cell * y };
  }

  middleOf({ x, y }: Point): Point {
    return this.pixelOf({ x: x + 0.5, y: y + 0.5 });
  }

  pixelsOf(cells: Rect): Rect {
    const { x, y } = this.pixelOf(cells);
    return { x, y, width: this.cell * cells.width, height: this.cell * cells.height };
  }

  pixelsOfBlock({ x, y }: Point): Rect {
    return this.pixelsOf({ x: 2 * x, y: 2 * y, width: 2, height: 2 });
  }

  dotOf(place: Point): Point {
    const { x, y } = this.pixelOf(place);
    return { x: x / PIXELS_PER_DOT, y: y / PIXELS_PER_DOT };
  }
}

function cellToFit(size: Size, cells: Rect): number {
  return clamp(Math.floor(Math.min(size.width / cells.width, size.height / cells.height)), 4, LARGEST_CELL);
}

/** With these cells in the middle, and by default as close as it can get. */
export function pixelCameraOn(size: Size, cells: Rect, cell = cellToFit(size, cells)): PixelCamera {
  const x = Math.round(size.width / 2 - cell * (cells.x + cells.width / 2));
  const y = Math.round(size.height / 2 - cell * (cells.y + cells.height / 2));
  return new PixelCamera(size, cell, { x, y });
}

export function pixelCameraForTown(size: Size, network: Network): PixelCamera {
  const wide = pixelCameraOn(size, centreOf(network, APPROACH));
  if (wide.cell >= GOOD_CELL) return wide;
  const close = centreOf(network, SHORTEST_APPROACH);
  return pixelCameraOn(size, close, Math.min(GOOD_CELL, cellToFit(size, close)));
}
