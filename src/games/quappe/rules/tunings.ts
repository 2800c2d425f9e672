import type { Setup } from '../../../engine/game';

export const RULES_VERSION = 2;

/** The numbers that may differ between versions of the rules. */
export interface Tuning {
  lives: number;
}

const TUNINGS: Record<number, Tuning> = {
  1: { lives: 5 },
  2: { lives: 5 },
};

export function tuningOf({ rules }: Pick<Setup, 'rules'>): Tuning {
  return TUNINGS[rules];
}

/** In version 1 every second pays the same, so that the short clocks of the hardest levels pay the least. */
export function paysByShareOfClock({ rules }: Pick<Setup, 'rules'>): boolean {
  return rules >= 2;
}

/** In version 1 the clock runs while a level's card is up. */
export function clockWaitsForCard({ rules }: Pick<Setup, 'rules'>): boolean {
  return rules >= 2;
}

/** Version 1 pays nothing for a chain of quick frogs. */
export function paysChains({ rules }: Pick<Setup, 'rules'>): boolean {
  return rules >= 2;
}
