import type { Point } from '../../../core/geometry';
import { range } from '../../../core/numbers';
import { cursorMoves, type Moves } from './cursor';
import { HEADINGS, MAP_SIZE, beside, reverse, type Level } from './level';
import { armsAt, crossingsOf, isInside, pieceAt, piecesOf } from './streets';

/** A block has two by two cells, and a car fills one. A cell is known by `y * CELLS_ACROSS + x`. */
const CELLS_ACROSS = 2 * MAP_SIZE.width;
export const CELL_COUNT = CELLS_ACROSS * 2 * MAP_SIZE.height;

/** One side of a street, from a crossing or the edge to the next. */
export interface Lane {
  cells: number[];
  /** At its start and at its end. */
  firstHeading: number;
  lastHeading: number;
  /** The crossing that it leads to. Without one, it leads off the screen. */
  crossing?: number;
}

export interface Crossing extends Point {
  /** Lanes, by the heading that cars arrive with and by the one that they leave with. */
  ins: (number | null)[];
  outs: (number | null)[];
}

/** A level's streets, in the form that cars and cursors move on. */
export interface Network {
  rows: string[];
  lanes: Lane[];
  crossings: Crossing[];
  /** The lanes that start at the edge. */
  entries: number[];
  moves: Moves;
}

/** A block's cells, anticlockwise. A car that heads right comes in at the first, one that heads up at the second. */
const RING: Point[] = [
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: 0 },
];

export function pointOf(cell: number): Point {
  return { x: cell % CELLS_ACROSS, y: Math.floor(cell / CELLS_ACROSS) };
}

/** One cell for a right turn, two for straight on and three for a left turn. */
export function cellsThrough(block: Point, heading: number, onward: number): number[] {
  return range(0, (onward - heading + 5) % 4).map((step) => {
    const { x, y } = RING[(heading + step) % 4];
    return (2 * block.y + y) * CELLS_ACROSS + 2 * block.x + x;
  });
}

/** Puts a small map in the middle, and leads its ways in and out on to the edge of the screen. */
function filledOut(map: string[]): string[] {
  const [width, height] = [map[0].length, map.length];
  const [left, top] = [(MAP_SIZE.width - width) >> 1, (MAP_SIZE.height - height) >> 1];
  const pieceFor = (x: number, y: number): string => {
    if (isInside(map, { x, y })) return map[y][x];
    const piece = y >= 0 && y < height ? '-' : '|';
    const edge = piece === '-' ? { x: x < 0 ? 0 : width - 1, y } : { x, y: y < 0 ? 0 : height - 1 };
    return pieceAt(map, edge) === piece ? piece : ' ';
  };
  return range(0, MAP_SIZE.height - 1).map((y) =>
    range(0, MAP_SIZE.width - 1)
      .map((x) => pieceFor(x - left, y - top))
      .join(''),
  );
}

export function buildNetwork({ map, connections, generated }: Level): Network {
  const rows = filledOut(map);
  const crossings = crossingsOf(rows).map((at): Crossing => ({
    ...at,
    ins: HEADINGS.map(() => null),
    outs: HEADINGS.map(() => null),
  }));
  const lanes: Lane[] = [];
  const follow = (at: Point, firstHeading: number): number => {
    const lane: Lane = { cells: [], firstHeading, lastHeading: firstHeading };
    for (; isInside(rows, at); at = beside(at, lane.lastHeading)) {
      const index = crossings.findIndex(({ x, y }) => x === at.x && y === at.y);
      if (index >= 0) {
        lane.crossing = index;
        crossings[index].ins[lane.lastHeading] = lanes.length;
        break;
      }
      const onward = armsAt(rows, at).find((arm) => arm !== reverse(lane.lastHeading))!;
      lane.cells.push(...cellsThrough(at, lane.lastHeading, onward));
      lane.lastHeading = onward;
    }
    return lanes.push(lane) - 1;
  };
  for (const crossing of crossings)
    for (const heading of armsAt(rows, crossing)) crossing.outs[heading] = follow(beside(crossing, heading), heading);
  const entries = HEADINGS.flatMap((heading) =>
    piecesOf(rows)
      .filter((at) => armsAt(rows, at).includes(reverse(heading)) && !isInside(rows, beside(at, reverse(heading))))
      .map((at) => follow(at, heading)),
  );
  return { rows, lanes, crossings, entries, moves: cursorMoves(crossings, generated ? [] : connections) };
}
