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
