import { type Point, type Rect, type Size } from '../../../core/geometry';
import { DOTS_PER_LINE, lineAt, nearestCellCorner } from '../../../video/dots';
import { MAP_SIZE } from '../rules/level';
import type { Network } from '../rules/network';
import { pieceAt, piecesOf } from '../rules/streets';

/** So much of each street stays in view beyond the outermost crossings and bends, in car lengths. */
export const APPROACH = { x: 6, y: 3 };
/** Where cars would be specks, they gain more from being larger than the player does from seeing far. */
export const SHORT_APPROACH = { x: 3, y: 2 };

/** From this many columns to a car on, there is room for larger signs. */
const ROOMY_COLUMNS = 4;

/** Where a town lies in a picture of either kind, in dots. A cell is the room that one car takes. */
export abstract class Projection {
  /** How far a cursor's corners stand off from a crossing, which leaves room for the signals. */
  abstract readonly cursorReach: Size;
  readonly isRoomy: boolean;

  /** `corner` is where the map's top left corner lies in the picture. */
  constructor(
    private readonly picture: Size,
    readonly cellSize: Size,
    readonly corner: Point,
  ) {
    this.isRoomy = cellSize.width >= ROOMY_COLUMNS;
  }

  /** The dot of the picture at a place that is given in cells. */
  abstract dotOf(place: Point): Point;

  /** The top left corner of a block of the map, which is two cells by two. */
  cornerOf({ x, y }: Point): Point {
    return this.dotOf({ x: 2 * x, y: 2 * y });
  }

  cellAt({ x, y }: Point): Point {
    return { x: (x - this.corner.x) / this.cellSize.width, y: (y - this.corner.y) / this.cellSize.height };
  }

  /** The cells at the picture's edges, across for axis 0 and down for axis 1. */
  viewAlong(axis: number): { first: number; last: number } {
    const near = this.cellAt({ x: 0, y: 0 });
    const far = this.cellAt({ x: this.picture.width, y: this.picture.height });
    return axis ? { first: near.y, last: far.y } : { first: near.x, last: far.x };
  }

  dotsOf(cells: Rect): Rect {
    const { width, height } = this.cellSize;
    return { ...this.dotOf(cells), width: width * cells.width, height: height * cells.height };
  }

  /** The characters that these cells take, as nearly as can be. */
  rectOf(cells: Rect): Rect {
    const { x, y, width, height } = this.dotsOf(cells);
    const left = Math.round(x);
    const top = Math.round(y / DOTS_PER_LINE);
    return {
      x: left,
      y: top,
      width: Math.round(x + width) - left,
      height: Math.round((y + height) / DOTS_PER_LINE) - top,
    };
  }

  /** The character in the middle of a cell. */
  characterAt(cell: Point): Point {
    const { x, y } = this.dotOf(cell);
    return { x: Math.floor(x + this.cellSize.width / 2), y: lineAt(y + this.cellSize.height / 2) };
  }

  /** The characters that a block of the map takes. */
  blockRect(block: Point): Rect {
    const { x, y } = this.cornerOf(block);
    const { width, height } = this.cellSize;
    return { x, y: lineAt(y), width: 2 * width, height: (2 * height) / DOTS_PER_LINE };
  }
}

/** Where the map's corner must lie for these cells to be in the middle of a picture. */
export function cornerToCentre(picture: Size, cellSize: Size, { x, y, width, height }: Rect): Point {
  return nearestCellCorner({
    x: picture.width / 2 - cellSize.width * (x + width / 2),
    y: picture.height / 2 - cellSize.height * (y + height / 2),
  });
}

/** Half a block upstream of each bridge, which brings the whole of a waiting boat into view. */
function mooringsOf({ routes, crossings }: Network): Point[] {
  const rivers = routes.filter(({ kind }) => kind === 'river');
  return rivers.flatMap(({ axis, stops }) =>
    stops.map(({ crossing }) => ({ x: crossings[crossing].x - (1 - axis) / 2, y: crossings[crossing].y - axis / 2 })),
  );
}

/** The cells that a player must see: every crossing, barrier, bend and waiting boat, and the streets that lead up to them. */
export function centreOf(network: Network, approach: Point): Rect {
  const { rows, crossings } = network;
  const joints = [...piecesOf(rows).filter((at) => pieceAt(rows, at) === '+'), ...crossings, ...mooringsOf(network)];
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
