import type { Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { LAST_X, MOST_ROCK, type ScriptEvent } from '../../rules/arcade/script';
import { GRID, LEVEL_HEIGHT } from '../../rules/level';
import { ROWS, nearestPlace } from '../places';
import type { ListedEvent } from './document';

export type CavePoint = Extract<ScriptEvent, { kind: 'cave' }>;
export type Edge = 'ceiling' | 'floor';

/** The place of the grid where an event shows, and is taken hold of. A cave point has one for each edge. */
export interface Handle extends ListedEvent {
  place: Point;
  edge?: Edge;
}

/** For the events that have no y. */
const HEIGHTS = { boss: 7 * GRID.height, checkpoint: 6 * GRID.height };
const LOWEST = LEVEL_HEIGHT - GRID.height;

export function handlesOf({ event, line }: ListedEvent): Handle[] {
  const at = (y: number, edge?: Edge): Handle => ({ event, line, edge, place: nearestPlace({ x: event.x, y }) });
  if (event.kind === 'cave') return [at(event.ceiling, 'ceiling'), at(LOWEST - event.floor, 'floor')];
  return [at('y' in event ? event.y : HEIGHTS[event.kind])];
}

/** As much rock at one edge as the other edge leaves room for. */
export function withRock(point: CavePoint, edge: Edge, wanted: number): CavePoint {
  const other = edge === 'ceiling' ? point.floor : point.ceiling;
  return { ...point, [edge]: clamp(wanted, 0, MOST_ROCK - other) };
}

/** The edge that a row is nearer to. */
export function edgeNear(row: number): Edge {
  return row < ROWS / 2 ? 'ceiling' : 'floor';
}

/** The event as it would be placed. Of a cave point, the nearer edge comes to the place. */
export function placedAt(event: ScriptEvent, place: Point): ScriptEvent {
  const x = place.x * GRID.width;
  const y = place.y * GRID.height;
  if (event.kind !== 'cave') return 'y' in event ? { ...event, x, y } : { ...event, x };
  const edge = edgeNear(place.y);
  return withRock({ ...event, x }, edge, edge === 'ceiling' ? y : LOWEST - y);
}

/** It moves by whole places, so an event that is off the grid stays as far off. */
export function movedTo({ event, edge, place }: Handle, to: Point): ScriptEvent {
  const x = clamp(event.x + (to.x - place.x) * GRID.width, 0, LAST_X);
  const down = (to.y - place.y) * GRID.height;
  if (event.kind === 'cave')
    return withRock({ ...event, x }, edge!, event[edge!] + (edge === 'ceiling' ? down : -down));
  return 'y' in event ? { ...event, x, y: clamp(event.y + down, 0, LEVEL_HEIGHT - 1) } : { ...event, x };
}

/** The cave point that would leave the rock as it is at x. Outside of the cave there is none. */
export function cavePointAt(events: ScriptEvent[], x: number): CavePoint | undefined {
  const points = events.filter((event) => event.kind === 'cave');
  const from = points.findLast((point) => point.x <= x);
  const to = points.find((point) => point.x > x);
  if (!from || !to) return undefined;
  const between = (edge: Edge): number =>
    Math.floor(from[edge] + ((to[edge] - from[edge]) * (x - from.x)) / (to.x - from.x));
  return { kind: 'cave', x, ceiling: between('ceiling'), floor: between('floor') };
}
