import type { Point } from '../../../../../core/geometry';
import { DIRECTIONS, type Direction } from '../../../../../engine/controls';
import { OFFSETS } from '../../moves';
import type { Terrain } from '../../terrain';
import { hasCharm } from '../charms';
import { strokesFor } from '../kit';
import type { Mine } from '../state';
import {
  ASHES,
  BOULDER,
  DOOR,
  EARTH,
  GEODE,
  around,
  indexOf,
  isFirm,
  isInside,
  isLiquid,
  isSky,
  plus,
  pointOf,
  tileAt,
  under,
} from '../tiles';
import { puzzleAt } from './places';
import { canPush } from './stones';

export const WALK_TICKS = 8;
const SWIM_TICKS = 12;
const PUSH_TICKS = 16;
/** With the boots, and with the fins. */
const QUICK_TICKS = 6;
/** For a geode, with the nutcracker. */
const CRACKING_STROKES = 2;

/** One move of the miner. Each stroke takes `ticks`, and he gets there with the last. */
export interface Step {
  to: Point;
  kind: 'walking' | 'digging' | 'pushing';
  ticks: number;
  strokes: number;
}

/** Under ground he climbs anywhere, so no pit is a trap. Under the sky he needs ground or water within reach. */
export function isHeld(terrain: Terrain, at: Point): boolean {
  if (!isSky(terrain, at) || !isSky(terrain, under(at))) return true;
  return around(terrain, at, 1).some((each) => isFirm(tileAt(terrain, each)));
}

function walkingTicks(mine: Mine, tile: number): number {
  if (isLiquid(tile)) return hasCharm(mine, 'fins') ? QUICK_TICKS : SWIM_TICKS;
  return hasCharm(mine, 'boots') ? QUICK_TICKS : WALK_TICKS;
}

function strokeTicks(mine: Mine, tile: number, way: Direction): number {
  const isLight = tile === ASHES || (tile === EARTH && way === 'down' && hasCharm(mine, 'claws'));
  return isLight ? WALK_TICKS : mine.abilities.strokeTicks;
}

/** Nothing means that the way is barred. */
export function stepFrom(mine: Mine, at: Point, way: Direction): Step | undefined {
  const { terrain, kit } = mine;
  const to = plus(at, OFFSETS[way]);
  if (!isInside(terrain, to)) return undefined;
  const tile = tileAt(terrain, to);
  if (!isFirm(tile) || tile === DOOR) return { to, kind: 'walking', ticks: walkingTicks(mine, tile), strokes: 1 };
  if (to.y === at.y && canPush(mine, to, to.x - at.x)) return { to, kind: 'pushing', ticks: PUSH_TICKS, strokes: 1 };
  if (tile === BOULDER && puzzleAt(mine, to)) return undefined;
  const strokes = tile === GEODE && hasCharm(mine, 'nutcracker') ? CRACKING_STROKES : strokesFor(tile, kit);
  return strokes ? { to, kind: 'digging', ticks: strokeTicks(mine, tile, way), strokes } : undefined;
}

/** The cheapest ways from one place to all others, by the index of a tile. */
export interface Ways {
  /** Infinity where there is no way. */
  costs: Float64Array;
  before: Int32Array;
}

/** What a move costs, as a whole number above 0, or Infinity. */
export type MoveCost = (from: Point, to: Point, way: Direction) => number;

const MOVES = DIRECTIONS.map((way) => ({ way, offset: OFFSETS[way] }));
const NOWHERE: number[] = [];

export function findWays(terrain: Terrain, from: Point, costOf: MoveCost, limit = Infinity): Ways {
  const costs = new Float64Array(terrain.cells.length).fill(Infinity);
  const before = new Int32Array(terrain.cells.length).fill(-1);
  const byCost = new Map([[0, [indexOf(terrain, from)]]]);
  costs[indexOf(terrain, from)] = 0;
  for (let cost = 0; byCost.size; byCost.delete(cost++)) {
    for (const index of byCost.get(cost) ?? NOWHERE) {
      if (costs[index] < cost) continue;
      const at = pointOf(terrain, index);
      for (const { way, offset } of MOVES) {
        const to = { x: at.x + offset.x, y: at.y + offset.y };
        const next = to.y * terrain.width + to.x;
        if (!isInside(terrain, to) || costs[next] <= cost) continue;
        const total = cost + costOf(at, to, way);
        if (total >= costs[next] || total > limit) continue;
        costs[next] = total;
        before[next] = index;
        if (!byCost.has(total)) byCost.set(total, []);
        byCost.get(total)!.push(next);
      }
    }
  }
  return { costs, before };
}

/** From the first step to the last. */
export function pathTo(terrain: Terrain, { before }: Ways, goal: Point): Point[] {
  const path: Point[] = [];
  for (let index = indexOf(terrain, goal); before[index] >= 0; index = before[index])
    path.push(pointOf(terrain, index));
  return path.reverse();
}
