import type { Direction } from '../../../../engine/controls';
import { HOPS, touches, type Spot } from '../hazards';
import { FIELD, FROG_WIDTH, PIXEL } from '../world';
import {
  COLUMN_WIDTH,
  WIDTHS,
  columnAt,
  isGrass,
  middleOf,
  threatAt,
  type Lane,
  type Thing,
  type VehicleKind,
} from './lanes';

export type Death = VehicleKind | 'water' | 'turtle' | 'mouth' | 'snake' | 'edge' | 'train' | 'heron';

const HEAD = 8 * PIXEL,
  JAWS = 16 * PIXEL;
const TONGUE = 10 * PIXEL;

/** Where a hop lands in the lane that it leads to, unless a hedge or the side of the screen is in the way. */
export function landing({ x, row }: Spot, direction: Direction, lane: Lane): Spot | undefined {
  const [right, up] = HOPS[direction];
  const target = x + right * COLUMN_WIDTH;
  if (right && (target < FROG_WIDTH / 2 || target > FIELD - FROG_WIDTH / 2)) return undefined;
  if (!isGrass(lane)) return { x: target, row: row + up };
  const column = columnAt(target);
  return lane.hedges.includes(column) ? undefined : { x: middleOf(column), row: row + up };
}

/** With `front`, only so much of its front counts. */
function isOn({ speed, length }: Lane, { kind, left }: Thing, x: number, tick: number, front = WIDTHS[kind]): boolean {
  const skipped = speed > 0 ? WIDTHS[kind] - front : 0;
  return touches(x, left + speed * tick + skipped, front, length);
}

export function thingAt(lane: Lane, x: number, tick: number): Thing | undefined {
  return lane.things.find((thing) => isOn(lane, thing, x, tick));
}

/** How far a lane carries a frog in a tick. */
export function driftOf({ ground, speed }: Lane): number {
  return ground === 'river' ? speed : 0;
}

function deathInRiver(lane: Lane, x: number, tick: number): Death | undefined {
  if (x < 0 || x > FIELD) return 'edge';
  const float = thingAt(lane, x, tick);
  if (!float) return 'water';
  if (threatAt(float, tick) !== 'deadly') return undefined;
  if (float.kind === 'turtle') return 'turtle';
  return isOn(lane, float, x, tick, JAWS) ? 'mouth' : undefined;
}

/** What kills a frog at this place in a lane, at this tick. */
export function deathIn(lane: Lane, x: number, tick: number): Death | undefined {
  if (lane.ground === 'river') return deathInRiver(lane, x, tick);
  const thing = thingAt(lane, x, tick);
  if (!thing) return undefined;
  if (lane.ground === 'railway') return 'train';
  if (lane.ground === 'road') return thing.kind as VehicleKind;
  return isOn(lane, thing, x, tick, HEAD) ? 'snake' : undefined;
}

export function reachesFly({ fly }: Lane, x: number): boolean {
  return fly !== undefined && Math.abs(fly - x) <= TONGUE;
}
