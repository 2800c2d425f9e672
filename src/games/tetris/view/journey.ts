import { clamp } from '../../../core/numbers';
import { rowsToDig } from '../rules/dig';
import { TOP_RUNG } from '../rules/ladder';
import { TICKS_PER_ROW } from '../rules/modern';
import { CLASSIC, GOALS, STORM, ULTRA_SECONDS } from '../rules/modes';
import { TICKS_PER_SECOND, type TetrisState } from '../rules/state';
import type { VersusState } from '../rules/versus';

/** The scenes behind the well, in the order in which a game passes through them. */
const STAGES = ['night', 'dawn', 'summer', 'storm', 'winter', 'festival'] as const;
export type Stage = (typeof STAGES)[number];

/** Tetris stands in a town of domes, and Duplix on a strait between two lighthouses. */
export type Place = 'town' | 'strait';

const CLASSIC_LEVELS = 10;

/** From 0 to 1. A mode that stays on one level goes by how near its end is. */
function progressOf(state: TetrisState): number {
  const { mode, level, rows, ticks, dig } = state;
  if (mode === CLASSIC) return level / CLASSIC_LEVELS;
  if (mode === 'sprint') return rows / GOALS.sprint;
  if (mode === 'ultra') return ticks / (ULTRA_SECONDS * TICKS_PER_SECOND);
  if (mode === STORM) return STAGES.indexOf('storm') / STAGES.length;
  if (state.twist) return state.twist.done / state.twist.target;
  if (dig) return 1 - rowsToDig(state) / dig.depth;
  return (level - 1) / TICKS_PER_ROW.length;
}

function stageAt(progress: number): Stage {
  const index = Math.floor(STAGES.length * progress);
  return STAGES[clamp(index, 0, STAGES.length - 1)];
}

export function stageOf(state: TetrisState): Stage {
  return stageAt(progressOf(state));
}

/** Duplix's levels are long, so in pixels each brings a new sky. */
export function stageOfLevel(state: TetrisState): Stage {
  const { mode, level, chutes } = state;
  if (chutes.length === 1 || (mode !== CLASSIC && mode !== 'marathon')) return stageOf(state);
  return STAGES[(mode === CLASSIC ? level : level - 1) % STAGES.length];
}

export function stageOfMatch({ ladder, sides }: VersusState): Stage {
  return ladder ? stageAt((ladder.rung - 1) / TOP_RUNG) : stageOf(sides[0]);
}

export function placeOf({ chutes }: TetrisState): Place {
  return chutes.length > 1 ? 'strait' : 'town';
}
