import type { Point } from '../../../core/geometry';
import { DIRECTIONS, type Direction } from '../../../engine/controls';
import { BLAST_REACH, FUSE_TICKS, OFFSETS, PACE, isHeld, isInBlast, isSwimming, stepFrom, type Step } from './moves';
import type { Fuse, Stride } from './state';
import { isNear, materialAt, type Terrain } from './terrain';

/** A person takes 0.4 seconds to press a key, and a terminal without key releases up to 0.66 more to repeat it. */
const KEY_TICKS = 64;
/** A fuse is a whole number of counts long, and its count has one digit. */
export const COUNT_TICKS = 30;
const LONGEST_FUSE = 9 * COUNT_TICKS;

/** A way out of a blast. It turns only where the miner comes to a stop, so it takes no aim, only held keys. */
export interface Escape {
  strides: Stride[];
  ticks: number;
}

/** What holding one key does. It has an `end` if that leaves him in the blast, where another key must follow. */
interface Leg extends Escape {
  end?: Point;
}

/** What he has dug away on his way gives him no hold, nor does what that may have set sliding. */
function keepsHold(terrain: Terrain, at: Point, dug: Point[]): boolean {
  if (!dug.length) return isHeld(terrain, at);
  const isGrip = (x: number, y: number): boolean =>
    materialAt(terrain, x, y).kind === 'solid' && !dug.some((cell) => cell.x === x && cell.y === y);
  for (let y = at.y - 2; y <= at.y + 1; y++) for (let x = at.x - 1; x <= at.x + 1; x++) if (isGrip(x, y)) return true;
  return isSwimming(terrain, at);
}

function isSafe(terrain: Terrain, { to, digs }: Step, way: Direction, dug: Point[]): boolean {
  const loosensStone = way === 'up' && digs.length > 0 && materialAt(terrain, to.x, to.y - 2).yieldsTo === 'blast';
  if (loosensStone || isNear(terrain, to, digs.length ? 1 : 0, ({ hurts }) => hurts)) return false;
  // Only a fall straight down goes the same way whenever the key repeats.
  return way === 'down' || keepsHold(terrain, to, dug);
}

/** What may slide or flow into the way must be dug or swum through. */
function slowestTicks(terrain: Terrain, { to, ticks }: Step): number {
  return isNear(terrain, to, 1, ({ kind }) => kind === 'loose' || kind === 'liquid') ? PACE.dig : ticks;
}

/** From there on, no slope can lead back into the blast. */
function isPast(centre: Point, at: Point, way: Direction): boolean {
  const { x, y } = OFFSETS[way];
  return x * (at.x - centre.x) + y * (at.y - centre.y) > BLAST_REACH + 1;
}

function legFrom(terrain: Terrain, centre: Point, from: Point, way: Direction): Leg | undefined {
  const leg: Leg = { strides: [], ticks: KEY_TICKS };
  const dug: Point[] = [];
  let at = from;
  let ticks = KEY_TICKS;
  while (!isPast(centre, at, way)) {
    const step = stepFrom(terrain, at, way);
    const isInside = isInBlast(centre, at);
    if (!step && isInside) return leg.strides.length ? { ...leg, end: at } : undefined;
    dug.push(...(step?.digs ?? []));
    if (!step || !isSafe(terrain, step, way, dug)) return isInside ? undefined : leg;
    ticks += slowestTicks(terrain, step);
    if (isInside) leg.ticks = ticks;
    leg.strides.push({ x: at.x, y: at.y, way });
    at = step.to;
  }
  return leg;
}

/** The quickest one that takes no more than so many ticks. */
export function escapeFrom(terrain: Terrain, centre: Point, from: Point, most = LONGEST_FUSE): Escape | undefined {
  if (most < KEY_TICKS) return undefined;
  let best: Escape | undefined;
  for (const way of DIRECTIONS) {
    const leg = legFrom(terrain, centre, from, way);
    const limit = best ? best.ticks - 1 : most;
    if (!leg || leg.ticks > limit) continue;
    const rest = leg.end ? escapeFrom(terrain, centre, leg.end, limit - leg.ticks) : { strides: [], ticks: 0 };
    if (rest) best = { strides: [...leg.strides, ...rest.strides], ticks: leg.ticks + rest.ticks };
  }
  return best;
}

export function fuseTicksFor({ ticks }: Escape): number {
  return Math.max(FUSE_TICKS, COUNT_TICKS * Math.ceil(ticks / COUNT_TICKS));
}

/** The key to hold. It keeps to the way that the fuse was cut for, unless the miner has left that. */
export function wayOut(terrain: Terrain, fuse: Fuse, miner: Point): Direction | undefined {
  if (!isInBlast(fuse, miner)) return undefined;
  const planned = fuse.strides.findLast(({ x, y }) => x === miner.x && y === miner.y);
  if (planned && stepFrom(terrain, miner, planned.way)) return planned.way;
  return escapeFrom(terrain, fuse, miner)?.strides[0].way;
}
