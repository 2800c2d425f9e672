import { clamp } from '../../../core/numbers';
import { playerOf, type QuappeState } from '../rules/rules';
import { GRASS_ROW } from '../rules/world';
import { ROW_LINES } from './layout';

const TICKS_PER_LINE = 3;
/** The rows that the frog always sees behind himself. */
const ROWS_BEHIND = 1;

/** A low window shows the road, and slides up to the homes once the frog is safe on the grass. */
export class Camera {
  private lines = 0;
  private tick = Infinity;

  /** How many of the `hidden` lines are below the window. */
  follow(state: QuappeState, hidden: number): number {
    const { frog } = state;
    const { tick } = playerOf(state).world;
    // On the way back from a rescue, he needs to see the road again.
    const isUp = frog.girlsHome === undefined ? frog.furthestRow >= GRASS_ROW : frog.row > GRASS_ROW + 1;
    const target = isUp ? hidden : 0;
    const reach = tick < this.tick ? Infinity : (tick - this.tick) / TICKS_PER_LINE;
    const glided = clamp(target, this.lines - reach, this.lines + reach);
    this.lines = clamp(glided, 0, Math.min(hidden, ROW_LINES * Math.max(0, frog.row - ROWS_BEHIND)));
    this.tick = tick;
    return Math.round(this.lines);
  }
}
