import { clamp } from '../../../core/numbers';
import { RUNG_PACES } from '../rules/ladder';
import { TICKS_PER_SECOND } from '../rules/state';
import type { Reach } from './search/beam';

/** How fast a rival plays, and how far it looks. */
export interface Skill extends Reach {
  ticksPerPiece: number;
  /** From one key to the next. Letting a key go counts as one. */
  ticksPerKey: number;
  /** One piece in this many is dropped unsteered. */
  fumblesOneIn?: number;
}

export const SKILLS: Record<string, Skill> = {
  expert: { ticksPerPiece: 40, ticksPerKey: 5, width: 8, depth: 4 },
  master: { ticksPerPiece: 27, ticksPerKey: 4, width: 24, depth: 5 },
};

/** The keys that a piece takes, with its drop and some to spare. */
const KEYS_PER_PIECE = 7;

/** For the lowest rungs. */
const FUMBLES = [5, 7, 9, 12, 15, 20, 26, 34, 45];

/** The lowest rivals fumble, and see only the falling piece. Every few rungs, they look one piece further. */
export function skillOnRung(rung: number): Skill {
  const ticksPerPiece = Math.round((60 * TICKS_PER_SECOND) / RUNG_PACES[rung - 1]);
  return {
    ticksPerPiece,
    ticksPerKey: clamp(Math.floor(ticksPerPiece / KEYS_PER_PIECE), 2, 16),
    fumblesOneIn: FUMBLES[rung - 1],
    width: rung,
    depth: Math.ceil(rung / 4),
  };
}
