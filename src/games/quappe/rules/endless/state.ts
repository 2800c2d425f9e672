import type { Direction } from '../../../../engine/controls';
import type { GameState } from '../../../../engine/game';
import type { Spot } from '../hazards';
import type { EndlessTwist } from './twists';
import type { Death } from './hazards';
import type { Landmark, Lane } from './lanes';

export interface Frog extends Spot {
  facing: Direction;
  /** Ticks until he can hop again. A key that comes sooner is kept as `queued`. */
  airborne: number;
  queued?: Direction;
  death?: Death;
}

/** The lower edge of the screen. The heron takes a frog whose row begins to pass it. */
export interface Creep {
  /** In parts of a row. */
  edge: number;
  /** The parts that it gains in a tick. */
  speed: number;
  /** For so many more ticks it stands still. */
  rest: number;
}

export interface Streak {
  /** The rows that count towards the multiplier. */
  rows: number;
  /** Ticks until the multiplier drops. */
  ticks: number;
}

export interface EndlessState extends GameState {
  mode: 'endless';
  /** It stands still when he dies. */
  tick: number;
  /** Only the lanes near the screen are kept, from `firstRow` up. */
  lanes: Lane[];
  firstRow: number;
  frog: Frog;
  furthestRow: number;
  creep: Creep;
  streak: Streak;
  score: number;
  flies: number;
  /** The flies that have not yet been spent on a leap. */
  strength: number;
  bestMultiplier: number;
  /** The landmark that he is crossing, and how many lie behind him. */
  landmark?: Landmark;
  landmarksPassed: number;
  /** The latest fly or landmark, for the view to show its points. */
  catch?: Spot & { tick: number; points: number };
  /** Ticks until the end, while a death is shown. */
  dying: number;
  twist?: EndlessTwist;
  /** Only in a twist does he get up again. */
  deaths: number;
}

/** The last strip that he has reached. */
export function lastStripRow(state: EndlessState): number {
  return laneAt(state, state.furthestRow).stripRow!;
}

export function laneAt({ lanes, firstRow }: EndlessState, row: number): Lane {
  return lanes[row - firstRow];
}
