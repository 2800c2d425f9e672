import { clamp } from '../../../../core/numbers';

/** The sure way never asks for two hops in fewer ticks than this. */
export const PERSON_GAP = 12;
/** Nor does it stay in a row for longer than this, so the creep never gains on it. */
export const LONGEST_STAY = 36;

/** How hard the lanes are around a row. */
export interface Pace {
  /** The ticks in which the screen creeps up by a row. */
  creep: number;
  lanes: number;
  roadSpeed: number;
  riverSpeed: number;
  /** For how many ticks before and after the sure way its gap in the traffic is open. */
  slack: number;
  /** In percent: how closely vehicles follow each other, how many animals strike, and how often the ground changes. */
  crowding: number;
  striking: number;
  mixing: number;
}

/** Half of the way from easy to hardest is done by this row. The rest never quite is, so it gets harder for ever. */
const HALFWAY_ROW = 170;

export function paceAt(row: number): Pace {
  const reached = Math.max(0, row);
  const share = reached / (reached + HALFWAY_ROW);
  const between = (easy: number, hardest: number): number => easy + (hardest - easy) * share;
  return {
    creep: Math.max(LONGEST_STAY, Math.round(1 / between(1 / 150, 1 / 30))),
    lanes: Math.round(between(3, 11)),
    roadSpeed: between(1.5, 6),
    riverSpeed: between(1.25, 3.75),
    slack: Math.round(between(30, 2)),
    crowding: Math.round(between(0, 100)),
    striking: Math.round(between(10, 110)),
    mixing: clamp(Math.round(between(-12, 80)), 0, 100),
  };
}
