import type { Point, Rect } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { HEADINGS, MAP_SIZE, STEPS, beside } from '../../rules/level';
import { pointOf, type Lane, type Network, type Route } from '../../rules/network';

/** It is painted on the road. `at` is a cell, and may lie between two. */
export interface Arrow {
  at: Point;
  heading: number;
}

/** A cell of a lane, and the way that cars take from it. */
export function stepsOf({ cells, lastHeading }: Lane): Arrow[] {
  return cells.map((cell, index) => {
    const at = pointOf(cell);
    const next = pointOf(cells[index + 1] ?? cell);
    const heading = HEADINGS.find((each) => beside(at, each).x === next.x && beside(at, each).y === next.y);
    return { at, heading: heading ?? lastHeading };
  });
}

/** The cell to a driver's right. */
export function kerbBeside({ at, heading }: Arrow): Point {
  return beside(at, (heading + 3) % 4);
}

/** The cells of a stretch of a railway or river. */
export function stretchOf({ axis, at }: Route, from: number, length: number): Rect {
  return axis ? { x: 2 * at, y: from, width: 2, height: length } : { x: from, y: 2 * at, width: length, height: 2 };
}

/** In cells, so far that no window sees its ends. */
const ENDLESS = 400;

export function courseOf(route: Route): Rect {
  return stretchOf(route, -ENDLESS / 2, ENDLESS);
}

const ARROW_PITCH = 3;
/** In cells from a roundabout's middle. */
export const RING_RADIUS = 1.9;

/** What a town has besides plain streets. */
export class Plan {
  readonly routes: Route[];
  /** The middle of each, in cells. */
  readonly roundabouts: Point[];
  readonly arrows: Arrow[];
  private readonly oneWayBlocks = new Set<string>();
  private readonly oneWayCells = new Set<string>();

  constructor({ routes = [], lanes = [], crossings = [] }: Partial<Network> = {}) {
    const oneWays = lanes.filter(({ isOneWay }) => isOneWay).map(stepsOf);
    this.routes = routes;
    this.roundabouts = crossings
      .filter(({ kind }) => kind === 'roundabout')
      .map(({ x, y }) => ({ x: 2 * x + 1, y: 2 * y + 1 }));
    this.arrows = [
      ...oneWays.flatMap((steps) => steps.filter((_, index) => index % ARROW_PITCH === 1)),
      ...this.roundabouts.flatMap(arrowsAround),
    ];
    for (const { at } of oneWays.flat()) {
      this.oneWayCells.add(`${at.x} ${at.y}`);
      this.oneWayBlocks.add(`${at.x >> 1} ${at.y >> 1}`);
    }
  }

  isOnRoute(block: Point): boolean {
    return this.routes.some(({ axis, at }) => at === (axis ? block.x : block.y));
  }

  /** Of a street's block, also beyond the map. */
  isOneWay({ x, y }: Point): boolean {
    return this.oneWayBlocks.has(`${clamp(x, 0, MAP_SIZE.width - 1)} ${clamp(y, 0, MAP_SIZE.height - 1)}`);
  }

  /** Whether a street's cell lies on the side of a one-way street that carries no cars. */
  isVerge(cell: Point): boolean {
    const x = clamp(Math.floor(cell.x), 0, 2 * MAP_SIZE.width - 1);
    const y = clamp(Math.floor(cell.y), 0, 2 * MAP_SIZE.height - 1);
    return this.isOneWay({ x: x >> 1, y: y >> 1 }) && !this.oneWayCells.has(`${x} ${y}`);
  }

  /** How far a place is from the middle of the nearest roundabout, in cells. */
  toRoundabout({ x, y }: Point): number {
    return Math.min(...this.roundabouts.map((middle) => Math.sqrt((middle.x - x) ** 2 + (middle.y - y) ** 2)));
  }
}

function arrowsAround({ x, y }: Point): Arrow[] {
  return HEADINGS.map((heading) => {
    const outward = STEPS[(heading + 3) % 4];
    return { at: { x: x - 0.5 + 1.3 * outward.x, y: y - 0.5 + 1.3 * outward.y }, heading };
  });
}
