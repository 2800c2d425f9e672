import type { Setup } from '../../../engine/game';

export const RULES_VERSION = 2;

/** The numbers that may differ between versions of the rules. */
export interface Tuning {
  /** Steps before a battle, and after one that is won. */
  briefingSteps: number;
  clearedSteps: number;
}

const TUNINGS: Record<number, Tuning> = {
  1: { briefingSteps: 60, clearedSteps: 150 },
  2: { briefingSteps: 60, clearedSteps: 150 },
};

export function tuningOf({ rules }: Pick<Setup, 'rules'>): Tuning {
  return TUNINGS[rules];
}

export function mouseSteers({ rules }: Pick<Setup, 'rules'>): boolean {
  return rules >= 2;
}
