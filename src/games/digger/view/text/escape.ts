import type { Point } from '../../../../core/geometry';
import type { Direction } from '../../../../engine/controls';
import { isHeld, isInBlast, stepFrom } from '../../rules/moves';
import { isNear, type Terrain } from '../../rules/terrain';

const WAYS: Direction[] = ['left', 'right', 'up', 'down'];

/** How long it takes to leave a blast by keeping to one way. */
function ticksToLeave(terrain: Terrain, centre: Point, at: Point, way: Direction): number {
  if (!isInBlast(centre, at)) return 0;
  const step = stepFrom(terrain, at, way);
  if (!step || (way === 'up' && !isHeld(terrain, at))) return Infinity;
  if (isNear(terrain, step.to, 0, ({ hurts }) => hurts)) return Infinity;
  return step.ticks + ticksToLeave(terrain, centre, step.to, way);
}

/** The quickest straight way out of a blast. There is none for a miner who is safe, or is walled in. */
export function wayOut(terrain: Terrain, centre: Point, miner: Point): Direction | undefined {
  const times = WAYS.map((way) => ticksToLeave(terrain, centre, miner, way));
  const least = Math.min(...times);
  return least > 0 && least < Infinity ? WAYS[times.indexOf(least)] : undefined;
}
