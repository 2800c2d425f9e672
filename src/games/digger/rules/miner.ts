import type { Point } from '../../../core/geometry';
import type { Direction } from '../../../engine/controls';
import type { Sound } from '../../../engine/sounds';

export const FULL_HEALTH = 120,
  BREATH_TICKS = 720;

/** What can hurt the miner, and by how much. Burning and drowning do so at each tick. */
const DAMAGE = { crushed: 45, blasted: 70, bitten: 40, burnt: 1, drowned: 1 };
export type Harm = keyof typeof DAMAGE;
/** After a blow he blinks this long, and takes no other. */
const SPARED_TICKS = 40;

export interface Miner extends Point {
  /** Where his last step began, how many ticks it takes, and how many of them are left. */
  came: Point;
  pace: number;
  busy: number;
  isDigging: boolean;
  aim: Direction;
  facing: number;
  /** Cells that a jump still carries him up. */
  lift: number;
  /** Ticks until he can swing his pick again. */
  swing: number;
  health: number;
  breath: number;
  /** What has hurt him last, and for how many more ticks he is spared. */
  harm?: Harm;
  spared: number;
}

export function newMiner(at: Point): Miner {
  return {
    ...at,
    came: at,
    pace: 1,
    busy: 0,
    isDigging: false,
    aim: 'down',
    facing: 1,
    lift: 0,
    swing: 0,
    health: FULL_HEALTH,
    breath: BREATH_TICKS,
    spared: 0,
  };
}

export function hurt(miner: Miner, harm: Harm, sounds: Sound[]): void {
  const isBlow = DAMAGE[harm] > 1;
  if (isBlow && miner.spared) return;
  if (isBlow) miner.spared = SPARED_TICKS;
  if (isBlow || miner.health % 20 === 0) sounds.push(isBlow ? 'hurt' : 'low-beep');
  miner.health = Math.max(0, miner.health - DAMAGE[harm]);
  miner.harm = harm;
}

/** How many cells a cell is from the miner's head or feet, whichever is nearer. A diagonal step counts as one. */
export function gapTo(feet: Point, { x, y }: Point): number {
  return Math.max(Math.abs(x - feet.x), y - feet.y, feet.y - 1 - y);
}
