import type { Action } from '../../../engine/actions';
import { TICKS_PER_SECOND, type Chute, type HeldKey, type PieceMove } from './state';

/** These act again and again while they are held. */
export const REPEATING_MOVES: PieceMove[] = ['left', 'right', 'soft-drop'];

/** More steps than any piece can take in one direction. */
const ALL_THE_WAY = 24;

/** In sixtieths of a millisecond, so that ticks and milliseconds compare as whole numbers. */
const fromTicks = (ticks: number): number => 1000 * ticks;
const fromMs = (ms: number): number => TICKS_PER_SECOND * ms;

/** Keeps track of the keys that are down. Of left and right, the later one wins, and its delay starts afresh. */
export function trackHold(chute: Chute, { name, hold }: Action<PieceMove>): void {
  const wasInForce = keysInForce(chute).some(({ move }) => move === name);
  chute.heldKeys = chute.heldKeys.filter(({ move }) => move !== name);
  if (hold === 'start') chute.heldKeys.push({ move: name, age: 0 });
  else if (wasInForce && name !== 'soft-drop') for (const key of chute.heldKeys.filter(isShift)) key.age = 0;
}

function isShift({ move }: HeldKey): boolean {
  return move !== 'soft-drop';
}

function keysInForce({ heldKeys }: Chute): HeldKey[] {
  const shift = heldKeys.findLast(isShift);
  return heldKeys.filter((key) => key === shift || !isShift(key));
}

/** How often a key has repeated by the time that it has been down for so many ticks. */
function repeatsBy({ handling }: Chute, key: HeldKey, age: number): number {
  const interval = isShift(key) ? handling.interval : handling.softDrop;
  const delay = isShift(key) ? handling.delay : interval;
  const since = fromTicks(age) - fromMs(delay);
  if (since < 0) return 0;
  return interval ? 1 + Math.floor(since / fromMs(interval)) : Infinity;
}

/** The moves that held keys make now. Without time passing, only those that are instant do. */
export function repeatedMoves(chute: Chute, passedTicks: 0 | 1): PieceMove[] {
  return keysInForce(chute).flatMap((key) => {
    const before = repeatsBy(chute, key, key.age);
    key.age += passedTicks;
    const now = repeatsBy(chute, key, key.age);
    return Array<PieceMove>(now === Infinity ? ALL_THE_WAY : now - before).fill(key.move);
  });
}

/** A hard drop that comes just after a piece has locked by itself was meant for that piece. */
export function isGuarded({ lockedAt, handling }: Chute, ticks: number): boolean {
  return lockedAt !== null && fromTicks(ticks - lockedAt) < fromMs(handling.guard);
}
