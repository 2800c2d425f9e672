import type { Direction } from '../../../../engine/controls';
import { isReady, obey } from './mine/miner';
import { puzzleAt } from './mine/places';
import type { Mine, Order, Steering } from './state';

/** Taps wait their turn, up to this many, so that a quick run of keys is played as it was typed. */
const REMEMBERED_TAPS = 3;

export function newSteering(): Steering {
  return { taps: [], held: [], keepsGoing: false };
}

/** Obeys at once if he can. */
export function giveOrder(steering: Steering, mine: Mine, order: Order, isHeld: boolean): void {
  if (isHeld) steering.held.push(order as Direction);
  if (isReady(mine) && !steering.taps.length) obey(mine, order);
  else if (steering.taps.length < REMEMBERED_TAPS) steering.taps.push(order);
}

/** In a puzzle, one step too many would spoil all, so each takes a press of its own. */
export function nextOrder(steering: Steering, mine: Mine): Order | undefined {
  if (steering.taps.length || puzzleAt(mine, mine.miner)) return steering.taps.shift();
  return steering.held.at(-1) ?? (steering.keepsGoing ? mine.miner.aim : undefined);
}
