import type { Point } from '../../../core/geometry';
import type { Burst } from '../../../video/sparks';
import { COUNT_TICKS } from '../rules/escape';
import type { Mover } from '../rules/expedition/state';
import type { Miner } from '../rules/miner';
import { BLAST_REACH } from '../rules/moves';
import type { Beetle, Fuse, Stone } from '../rules/state';
import { cellAt, type Terrain } from '../rules/terrain';

export const DYING_TICKS = 24;
/** In pixels the miner's own death takes so long, and the card that would hide it waits. */
export const DEATH_TICKS = 54;
/** In cells. It goes around the middle of every cell that a blast hurts. */
export const RING_RADIUS = BLAST_REACH + 0.4;

export function countOf({ ticks }: Fuse): number {
  return Math.ceil(ticks / COUNT_TICKS);
}

/** Between the cell that one came from and the one that one is in, as far as the step has got. */
export function placeOf({ x, y, came, busy, pace }: Mover): Point {
  const left = busy / pace;
  return { x: x + (came.x - x) * left, y: y + (came.y - y) * left };
}

interface MinerPose {
  pose: 'standing' | 'striding' | 'climbing';
  mirrored: boolean;
  /** A climber has no hand free for it. */
  pick?: 'raised' | 'striking';
}

export function poseOf(miner: Miner, isOnGround: boolean): MinerPose {
  const { came, busy, pace, facing, isDigging, swing } = miner;
  const left = busy / pace;
  const isMidStep = busy > 0 && left < 0.75 && left > 0.2;
  const isUpright = came.x === miner.x;
  const pick = swing > 0 || (isDigging && left > 0.45) ? 'striking' : 'raised';
  if (isOnGround || isDigging)
    return { pose: isMidStep && !isUpright ? 'striding' : 'standing', mirrored: facing < 0, pick };
  // A climber changes hands with each step.
  return { pose: 'climbing', mirrored: isUpright ? miner.y % 2 === 0 : facing < 0, pick: swing ? pick : undefined };
}

/** In cells. A beetle that rears leans out beside the miner, so that neither hides the other. */
export function leanOf(beetle: Beetle, miner: Point): number {
  if (beetle.mood !== 'rearing') return 0;
  if (beetle.x === miner.x) return -1.5;
  return beetle.x > miner.x ? 0.5 : -0.5;
}

/** How a dead beetle flies apart, with cells of this size. */
export function remainsOf({ pace, busy }: Beetle, cell: number): Omit<Burst, 'x' | 'y' | 'colours'> {
  return { progress: (pace - busy) / DYING_TICKS, reach: 2 * cell, count: 6 * cell, fall: 0.6 };
}

export function isGoldLump(terrain: Terrain, { x, y, falling }: Stone): boolean {
  return terrain.materials[falling ?? cellAt(terrain, x, y)].name === 'Gold';
}
