import type { Direction } from '../../../../engine/controls';
import { isReady, obey } from './mine/miner';
import type { Mine, Order, Steering } from './state';

/** Taps wait their turn, up to this many, so that a quick run of keys is played as it was typed. */
const REMEMBERED_TAPS = 4;

export function newSteering(): Steering {
  return { taps: [], held: [], keepsGoing: false };
}

/** Obeys at once if he can. A key that is held drops the taps that wait. */
export function giveOrder(steering: Steering, mine: Mine, order: Order, isHeld: boolean): void {
  const isUnderWay = isHeld && mine.miner.aim === order;
  if (isHeld) steering.taps = [];
  if (isHeld) steering.held.push(order as Direction);
  if (isReady(mine) && !steering.taps.length) obey(mine, order);
  else if (steering.taps.length < REMEMBERED_TAPS && !isUnderWay) steering.taps.push(order);
}

export function nextOrder(steering: Steering, { miner }: Mine): Order | undefined {
  return steering.taps.shift() ?? steering.held.at(-1) ?? (steering.keepsGoing ? miner.aim : undefined);
}
