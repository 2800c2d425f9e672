import type { Setup } from '../../../engine/game';

export const RULES_VERSION = 2;

/** The numbers that may differ between versions of the rules. */
export interface Tuning {
  /** In a match the level rises this often, so that every match comes to an end. */
  ticksPerLevel: number;
}

const TUNINGS: Record<number, Tuning> = {
  1: { ticksPerLevel: 1800 },
  2: { ticksPerLevel: 1800 },
};

export function tuningOf({ rules }: Pick<Setup, 'rules'>): Tuning {
  return TUNINGS[rules];
}

/** In version 1, a row in Duplix is worth the same whoever has filled it, the pieces block each other, and one buried side ends the game. */
export function rewardsTeamwork({ rules }: Pick<Setup, 'rules'>): boolean {
  return rules >= 2;
}

/** In version 1, a run of Duplix beside the computer names the list of people, and does not enter it. */
export function listsComputerApart({ rules }: Pick<Setup, 'rules'>): boolean {
  return rules >= 2;
}
