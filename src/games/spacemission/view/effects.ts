import type { Look } from '../../../video/look';
import type { Blast } from '../rules/battle';
import type { Ship } from '../rules/ship';
import { isTouchable, type Unit } from '../rules/units';

// What flashes, blinks and flickers in both kinds of picture, and how it holds still in a calm look.

/** A shadow cannot be hit. */
export type Glow = 'normal' | 'hit' | 'shadow';

/** The share of an explosion in which it is white-hot. */
const WHITE_HEAT = 0.3;

export function unitGlow(unit: Unit, steps: number, { isCalm }: Look): Glow {
  if (isTouchable(unit)) return unit.flash && !isCalm ? 'hit' : 'normal';
  return steps & 4 && !isCalm ? 'normal' : 'shadow';
}

export function shipGlow({ safety }: Pick<Ship, 'safety'>, { isCalm }: Pick<Look, 'isCalm'>): Glow {
  return (isCalm ? safety : safety & 4) ? 'shadow' : 'normal';
}

/** Which of the two pictures of an engine's flame is shown. */
export function flamePhase(steps: number, { isCalm }: Pick<Look, 'isCalm'>): number {
  return isCalm ? 0 : (steps >> 1) % 2;
}

/** From 0 to 1. */
export function blastProgress({ age, steps }: Pick<Blast, 'age' | 'steps'>, { isCalm }: Pick<Look, 'isCalm'>): number {
  const progress = (age + 0.5) / steps;
  return isCalm ? WHITE_HEAT + (1 - WHITE_HEAT) * progress : progress;
}

/** Of a blast's ball of fire, in the field's pixels. */
export function drawnRadius(radius: number): number {
  return 0.6 * Math.min(radius, 130);
}
