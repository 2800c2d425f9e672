import { contains, type Point, type Rect, type Size } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { MAP_SIZE } from '../rules/level';
import { pieceAt, piecesOf } from '../rules/streets';

/** So much of each street stays in view beyond the outermost crossings and bends, in car lengths. */
const APPROACH = { x: 6, y: 3 };
/** Where cars would be specks, they gain more from being larger than the player does from seeing far. */
const SHORT_APPROACH = { x: 3, y: 2 };
const SMALLEST_GOOD_CELL = 5;
const LARGEST_CELL = 8;

/** Which part of a town is on a canvas, and how large. A cell is the square that one car takes. */
export class Camera {
  /** `cell` is its height in pixels, and `corner` is where the map's top left corner lies on the canvas. */
  constructor(
    readonly canvasSize: Size,
    readonly cell: number,
    readonly corner: Point,
  ) {}

  /** The canvas pixel at a place that is given in cells. */
  pixelOf({ x, y }: Point): Point {
    return { x: this.corner.x + Math.round(2 * this.cell * x), y: this.corner.y + Math.round(this.cell * y) };
  }

  /** The top left pixel of a block of the map, which is two cells by two. */
  cornerOf({ x, y }: Point): Point {
    return this.pixelOf({ x: 2 * x, y: 2 * y });
  }

  cellAt({ x, y }: Point): Point {
    return { x: (x - this.corner.x) / (2 * this.cell), y: (y - this.corner.y) / this.cell };
  }

  /** Whether the middle of a cell is on the canvas. */
  shows({ x, y }: Point): boolean {
    return contains({ x: 0, y: 0, ...this.canvasSize }, this.pixelOf({ x: x + 0.5, y: y + 0.5 }));
  }
}

/** As close as it can get with these cells in view. */
export function cameraOn(canvasSize: Size, { x, y, width, height }: Rect, largest = LARGEST_CELL): Camera {
  const fitting = Math.min(canvasSize.width / (2 * width), canvasSize.height / height);
  const cell = clamp(Math.floor(fitting), 2, largest);
  // Streets start on whole columns and lines, where their colours cannot clash.
  const even = (value: number): number => 2 * Math.round(value / 2);
  const corner = {
    x: even(canvasSize.width / 2 - 2 * cell * (x + width / 2)),
    y: even(canvasSize.height / 2 - cell * (y + height / 2)),
  };
  return new Camera(canvasSize, cell, corner);
}

/** The cells that a player must see: every crossing and bend, and the streets that lead up to them. */
function centreOf(rows: string[], approach: Point): Rect {
  const joints = piecesOf(rows).filter((at) => pieceAt(rows, at) === '+');
  const span = (axis: 'x' | 'y', mapLength: number, least: number): [start: number, length: number] => {
    const places = joints.map((at) => 2 * at[axis]);
    const start = Math.max(0, Math.min(...places) - approach[axis]);
    const end = Math.min(2 * mapLength, Math.max(...places) + 2 + approach[axis]);
    const length = Math.max(least, end - start);
    return [(start + end - length) / 2, length];
  };
  const [x, width] = span('x', MAP_SIZE.width, 20);
  const [y, height] = span('y', MAP_SIZE.height, 11);
  return { x, y, width, height };
}

export function cameraForTown(canvasSize: Size, rows: string[]): Camera {
  const wide = cameraOn(canvasSize, centreOf(rows, APPROACH));
  if (wide.cell >= SMALLEST_GOOD_CELL) return wide;
  const close = cameraOn(canvasSize, centreOf(rows, SHORT_APPROACH), SMALLEST_GOOD_CELL);
  return close.cell > wide.cell ? close : wide;
}
