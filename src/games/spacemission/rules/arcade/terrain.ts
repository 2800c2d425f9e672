import { LEVEL_HEIGHT } from '../level';
import { ARENA, type Body } from './field';
import type { ScriptEvent } from './script';

/** Rock comes in columns of this width, and in steps of this height. */
export const COLUMN_WIDTH = 16;
const ROCK_STEP = 8;

/** For each column of a level, the pixels of rock that hang from the top and that stand on the bottom. */
export interface Terrain {
  ceilings: number[];
  floors: number[];
}

export function terrainOf(events: ScriptEvent[]): Terrain {
  const points = events.filter((event) => event.kind === 'cave');
  const columns = Math.ceil((points.at(-1)?.x ?? 0) / COLUMN_WIDTH);
  const terrain = { ceilings: Array<number>(columns).fill(0), floors: Array<number>(columns).fill(0) };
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

export function touchesRock(terrain: Terrain, distance: number, { x, y, height }: Body): boolean {
  const { top, bottom } = gapAt(terrain, distance, x);
  return (top > 0 && y - height / 2 < top) || (bottom < ARENA.height && y + height / 2 > bottom);
}
