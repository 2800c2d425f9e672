import type { Setup } from '../../../engine/game';

export const RULES_VERSION = 2;

/** The numbers that may differ between versions of the rules. */
export interface Tuning {
  tries: number;
  /** Ticks before a try, and after it. */
  briefingTicks: number;
  noticeTicks: number;
}

const VERSION_1: Tuning = { tries: 3, briefingTicks: 240, noticeTicks: 180 };

const TUNINGS: Record<number, Tuning> = { 1: VERSION_1, 2: VERSION_1 };

export function tuningOf({ rules }: Pick<Setup, 'rules'>): Tuning {
  return TUNINGS[rules];
}

/** In version 1, every fuse burns equally long, and a flint is lit even where there is no way out. */
export function fusesFitTheWayOut({ rules }: Pick<Setup, 'rules'>): boolean {
  return rules >= 2;
}
