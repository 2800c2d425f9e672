import type { Setup } from '../../../engine/game';

export const RULES_VERSION = 2;

/** The numbers that may differ between versions of the rules. */
export interface Tuning {
  tries: number;
  /** Ticks before a try, and after it. */
  briefingTicks: number;
  noticeTicks: number;
}

const TUNINGS: Record<number, Tuning> = {
  1: { tries: 3, briefingTicks: 240, noticeTicks: 180 },
  2: { tries: 3, briefingTicks: 240, noticeTicks: 180 },
};

export function tuningOf({ rules }: Pick<Setup, 'rules'>): Tuning {
  return TUNINGS[rules];
}
