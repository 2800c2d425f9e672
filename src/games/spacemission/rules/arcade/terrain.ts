import { LEVEL_HEIGHT } from '../level';
import { TURN, sine } from '../angles';
import { ARENA, arenaY, touch, type Body } from './field';
import type { ScriptEvent } from './script';

/** Rock comes in columns of this width, and in steps of this height. */
export const COLUMN_WIDTH = 16;
const ROCK_STEP = 8;

/** A slab swings up and down once in this many pixels of the level, which are four seconds. */
const SWING_PIXELS = 480;

/** In the arena's pixels. `from` is the level's x of its left end. */
interface Slab extends Omit<Body, 'x'> {
  from: number;
  swing: number;
}

/** For each column of a level, the pixels of rock that hang from the top and that stand on the bottom. */
export interface Terrain {
  ceilings: number[];
  floors: number[];
  /** From left to right. */
  slabs: Slab[];
}

function slabsOf(events: ScriptEvent[]): Slab[] {
  const scale = ARENA.height / LEVEL_HEIGHT;
  return events
    .filter((event) => event.kind === 'slab')
    .map(({ x, y, length, thickness, swing }) => ({
      from: x,
      y: arenaY(y),
      width: length,
      height: scale * thickness,
      swing: scale * swing,
    }));
}

export function terrainOf(events: ScriptEvent[]): Terrain {
  const points = events.filter((event) => event.kind === 'cave');
  const columns = Math.ceil((points.at(-1)?.x ?? 0) / COLUMN_WIDTH);
  const bare = Array<number>(columns).fill(0);
  const terrain = { ceilings: [...bare], floors: [...bare], slabs: slabsOf(events) };
  points.slice(1).forEach((to, index) => {
    const from = points[index];
    for (let column = Math.ceil(from.x / COLUMN_WIDTH); column * COLUMN_WIDTH < to.x; column++) {
      const share = (column * COLUMN_WIDTH - from.x) / (to.x - from.x);
      const pixels = (first: number, last: number): number =>
        ROCK_STEP * Math.round(((first + (last - first) * share) * ARENA.height) / LEVEL_HEIGHT / ROCK_STEP);
      terrain.ceilings[column] = pixels(from.ceiling, to.ceiling);
      terrain.floors[column] = pixels(from.floor, to.floor);
    }
  });
  return terrain;
}

/** The free space at a place of the arena, when the level has come this far. */
export function gapAt({ ceilings, floors }: Terrain, distance: number, x: number): { top: number; bottom: number } {
  const column = Math.floor((distance - ARENA.width + x) / COLUMN_WIDTH);
  const hasRock = column >= 0 && column < ceilings.length;
  return hasRock ? { top: ceilings[column], bottom: ARENA.height - floors[column] } : { top: 0, bottom: ARENA.height };
}

/** Those that are in the arena when the level has come this far. */
export function slabsAt({ slabs }: Terrain, distance: number): Body[] {
  const bodies: Body[] = [];
  for (const { from, y, width, height, swing } of slabs) {
    if (from > distance) break;
    const left = ARENA.width + from - distance;
    const lift = swing * sine((TURN * (distance - from)) / SWING_PIXELS);
    if (left + width > 0) bodies.push({ x: left + width / 2, y: y - lift, width, height });
  }
  return bodies;
}

export function slabTouching(terrain: Terrain, distance: number, body: Body): Body | undefined {
  return terrain.slabs.length ? slabsAt(terrain, distance).find((slab) => touch(slab, body)) : undefined;
}

export function touchesRock(terrain: Terrain, distance: number, body: Body): boolean {
  const { x, y, height } = body;
  if (slabTouching(terrain, distance, body)) return true;
  const { top, bottom } = gapAt(terrain, distance, x);
  return (top > 0 && y - height / 2 < top) || (bottom < ARENA.height && y + height / 2 > bottom);
}
