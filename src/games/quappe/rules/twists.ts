import type { Setup } from '../../../engine/game';

/** In `swapped` Karl rides the traffic and swims the river. In `rescue` he fetches girls from the homes. */
const CLASSIC_TWISTS = ['swapped', 'rescue'] as const;

export type ClassicTwist = (typeof CLASSIC_TWISTS)[number];

export function classicTwistOf({ daily }: Pick<Setup, 'daily'>): ClassicTwist | undefined {
  return CLASSIC_TWISTS.find((twist) => twist === daily?.twist);
}
