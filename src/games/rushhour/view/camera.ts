import { contains, type Point, type Rect } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import type { Canvas } from '../../../video/canvas';
import { nearestCellCorner } from '../../../video/dots';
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
  /** `cell` is its size in dots, and `corner` is where the map's top left corner lies on the canvas. */
  constructor(
    readonly canvas: Canvas,
    readonly cell: number,
    readonly corner: Point,
  ) {}

  /** The dot of the canvas at a place that is given in cells. */
  dotOf({ x, y }: Point): Point {
    const { canvas, cell, corner } = this;
    return { x: corner.x + canvas.snapX(cell * x), y: corner.y + canvas.snapY(cell * y) };
  }

  /** The top left corner of a block of the map, which is two cells by two. */
  cornerOf({ x, y }: Point): Point {
    return this.dotOf({ x: 2 * x, y: 2 * y });
  }

  cellAt({ x, y }: Point): Point {
    return { x: (x - this.corner.x) / this.cell, y: (y - this.corner.y) / this.cell };
  }

  /** Whether the middle of a cell is on the canvas. */
  shows({ x, y }: Point): boolean {
    const { width, height } = this.canvas;
    return contains({ x: 0, y: 0, width, height }, this.dotOf({ x: x + 0.5, y: y + 0.5 }));
  }
}

/** As close as it can get with these cells in view. */
export function cameraOn(canvas: Canvas, { x, y, width, height }: Rect, largest = LARGEST_CELL): Camera {
  const fitting = Math.min(canvas.width / width, canvas.height / height);
  const cell = clamp(Math.floor(fitting), 2, largest);
  const corner = nearestCellCorner({
    x: canvas.width / 2 - cell * (x + width / 2),
    y: canvas.height / 2 - cell * (y + height / 2),
  });
  return new Camera(canvas, cell, corner);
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

export function cameraForTown(canvas: Canvas, rows: string[]): Camera {
  const wide = cameraOn(canvas, centreOf(rows, APPROACH));
  if (wide.cell >= SMALLEST_GOOD_CELL) return wide;
  const close = cameraOn(canvas, centreOf(rows, SHORT_APPROACH), SMALLEST_GOOD_CELL);
  return close.cell > wide.cell ? close : wide;
}
