import type { Setup } from '../../../../engine/game';

/** In `stop-motion` only hops move the world, in `long-legs` each hop forward is a leap, and in `toll` flies open the way. */
const ENDLESS_TWISTS = ['stop-motion', 'long-legs', 'toll'] as const;

export type EndlessTwist = (typeof ENDLESS_TWISTS)[number];

/** In `stop-motion`, the world's ticks for each tick that Karl is in the air. */
export const STOP_MOTION_SPEED = 4;
/** With time to think, he can take on traffic that is otherwise met only late. */
const STOP_MOTION_ROW = 200;

/** Without a limit, leaping blindly would get there too. */
export const LONG_LEGS_FROGS = 20;

export function endlessTwistOf({ daily }: Pick<Setup, 'daily'>): EndlessTwist | undefined {
  return ENDLESS_TWISTS.find((twist) => twist === daily?.twist);
}

export function frogsOf(twist?: EndlessTwist): number {
  if (!twist) return 1;
  return twist === 'long-legs' ? LONG_LEGS_FROGS : Infinity;
}

export function startRowOf(twist?: EndlessTwist): number {
  return twist === 'stop-motion' ? STOP_MOTION_ROW : 0;
}
