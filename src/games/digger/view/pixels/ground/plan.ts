import type { Mood } from '../../moods';

export interface GroundPlan {
  mood: Mood;
  /** Pixels to a cell, which are even, and to a unit of the art. */
  cell: number;
  scale: number;
  /** From 0 for slopes to 1 for cells that can be counted. */
  squareness: number;
  /** The row that the hut stands on, and how many rows the miner fills. */
  horizon: number;
  headroom: number;
}
