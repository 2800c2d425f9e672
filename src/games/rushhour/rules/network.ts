import type { Point } from '../../../core/geometry';
import { range } from '../../../core/numbers';
import { cursorMoves, type Moves } from './cursor';
import { HEADINGS, MAP_SIZE, beside, reverse, type Level, type Town } from './level';
import { ARROWS, LEVEL_CROSSING, LIFT_BRIDGE, ROUNDABOUT, isBarrier, signAt, switchesOf } from './signs';
import { armsAt, isInside, pieceAt, piecesOf } from './streets';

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
  /** The other side of its street carries no cars. */
  isOneWay?: boolean;
}

/** Any place where cars may have to wait. A barrier is closed while its light gives green to the railway or river. */
export interface Crossing extends Point {
  kind: 'lights' | 'bridge' | 'rails' | 'roundabout';
  /** Lanes, by the heading that cars arrive with and by the one that they leave with. */
  ins: (number | null)[];
  outs: (number | null)[];
}

/** A railway or a river. It is a block wide, and runs straight across the whole town. */
export interface Route {
  kind: 'railway' | 'river';
  /** 0 if it runs across, 1 if it runs down. */
  axis: number;
  /** Its row or column, in blocks. */
  at: number;
  /** In cells. */
  length: number;
  /** Its barriers in order, each with the first of its two cells along the route. */
  stops: { crossing: number; cell: number }[];
}

/** A level's streets, in the form that cars and cursors move on. */
export interface Network {
  rows: string[];
  lanes: Lane[];
  /** Those that can be switched come first, and `moves` has one entry for each of them. */
  crossings: Crossing[];
  routes: Route[];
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

/** Where a map's first piece lies in its network. */
export function cornerOf(map: string[]): Point {
  return { x: (MAP_SIZE.width - map[0].length) >> 1, y: (MAP_SIZE.height - map.length) >> 1 };
}

/** Puts a small map in the middle, and leads its ways in and out on to the edge of the screen. */
function filledOut(map: string[]): string[] {
  const [width, height] = [map[0].length, map.length];
  const { x: left, y: top } = cornerOf(map);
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

const KINDS: Record<string, Crossing['kind']> = {
  [LIFT_BRIDGE]: 'bridge',
  [LEVEL_CROSSING]: 'rails',
  [ROUNDABOUT]: 'roundabout',
};

function crossingsIn(town: Town): Crossing[] {
  const automatic = town.signs?.filter(({ sign }) => sign === LEVEL_CROSSING || sign === ROUNDABOUT) ?? [];
  return [...switchesOf(town), ...automatic].map(({ x, y }) => ({
    x,
    y,
    kind: KINDS[signAt(town, { x, y })] ?? 'lights',
    ins: HEADINGS.map(() => null),
    outs: HEADINGS.map(() => null),
  }));
}

/** What can be told of a town whose streets may be unsound. */
export function waysOf(town: Town): Pick<Network, 'crossings' | 'routes'> {
  const crossings = crossingsIn(town);
  return { crossings, routes: routesIn(town, crossings) };
}

function routesIn(town: Town, crossings: Crossing[]): Route[] {
  const routes: Route[] = [];
  crossings.forEach((barrier, crossing) => {
    if (!isBarrier(signAt(town, barrier))) return;
    const kind = barrier.kind === 'bridge' ? 'river' : 'railway';
    const axis = Number(pieceAt(town.map, barrier) === '-');
    const [at, along, blocks] = axis ? [barrier.x, barrier.y, MAP_SIZE.height] : [barrier.y, barrier.x, MAP_SIZE.width];
    const stop = { crossing, cell: 2 * along };
    const known = routes.find((route) => route.axis === axis && route.at === at);
    if (known) known.stops.push(stop);
    else routes.push({ kind, axis, at, length: 2 * blocks, stops: [stop] });
  });
  return routes;
}

/** From a piece to the next crossing or the edge. There is none against an arrow. */
function laneFrom(town: Town, crossings: Crossing[], at: Point, firstHeading: number): Lane | undefined {
  const lane: Lane = { cells: [], firstHeading, lastHeading: firstHeading };
  for (; isInside(town.map, at); at = beside(at, lane.lastHeading)) {
    const index = crossings.findIndex(({ x, y }) => x === at.x && y === at.y);
    if (index >= 0) return { ...lane, crossing: index };
    const sign = signAt(town, at);
    if (sign === ARROWS[reverse(lane.lastHeading)]) return undefined;
    if (sign) lane.isOneWay = true;
    const onward = armsAt(town.map, at).find((arm) => arm !== reverse(lane.lastHeading))!;
    lane.cells.push(...cellsThrough(at, lane.lastHeading, onward));
    lane.lastHeading = onward;
  }
  return lane;
}

export function buildNetwork(level: Town & Pick<Level, 'connections' | 'generated'>): Network {
  const corner = cornerOf(level.map);
  const rows = filledOut(level.map);
  const signs = level.signs?.map(({ x, y, sign }) => ({ x: x + corner.x, y: y + corner.y, sign }));
  const town = { map: rows, signs };
  const crossings = crossingsIn(town);
  const lanes: Lane[] = [];
  const follow = (at: Point, heading: number): number | null => {
    const lane = laneFrom(town, crossings, at, heading);
    if (!lane) return null;
    if (lane.crossing !== undefined) crossings[lane.crossing].ins[lane.lastHeading] = lanes.length;
    return lanes.push(lane) - 1;
  };
  for (const crossing of crossings)
    for (const heading of armsAt(rows, crossing)) crossing.outs[heading] = follow(beside(crossing, heading), heading);
  const entries = HEADINGS.flatMap((heading) =>
    piecesOf(rows)
      .filter((at) => armsAt(rows, at).includes(reverse(heading)) && !isInside(rows, beside(at, reverse(heading))))
      .flatMap((at) => follow(at, heading) ?? []),
  );
  const moves = cursorMoves(switchesOf(town), level.generated ? [] : level.connections);
  return { rows, lanes, crossings, routes: routesIn(town, crossings), entries, moves };
}
