import { LIGHT_RED, WHITE, YELLOW } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { isLit } from '../../../video/look';
import { drawBurst, type Burst } from '../../../video/sparks';
import type { TetrisState } from '../rules/state';
import { HIDDEN_ROWS } from '../rules/well';
import type { WellLayout } from './layout';

export const FLASH_TICKS = 16,
  SPARK_TICKS = 40;

export function isClearShown({ cleared, ticks }: TetrisState): boolean {
  return cleared.rows.length > 0 && ticks - cleared.tick < SPARK_TICKS;
}

/** By what share of the well's width the bar of a clear has closed in from each side. */
export function clearInset(age: number): number {
  return Math.max(0, age / FLASH_TICKS - 0.5);
}

/** The sparks of one cleared row, for a well that starts `left` dots in. More rows throw them further. */
export function burstsOf({ well, size }: WellLayout, { cleared, ticks }: TetrisState, row: number, left = 0): Burst[] {
  const count = cleared.rows.length;
  return [0.2, 0.5, 0.8].map((share) => ({
    x: left + share * well.width,
    y: size * (row - HIDDEN_ROWS),
    progress: (ticks - cleared.tick) / SPARK_TICKS,
    reach: size * (1 + 1.5 * count),
    count: 6 + size,
    colours: [WHITE, YELLOW, LIGHT_RED],
    fall: 0.8,
    salt: row + 40 * share,
  }));
}

/** The rows are gone at once. Behind the squares, a bar of light closes in where they were, or in a calm look a thin line. */
export function paintClear(frame: Frame, layout: WellLayout, state: TetrisState): void {
  if (!isClearShown(state)) return;
  const { well, size } = layout;
  const { rows, tick } = state.cleared;
  const { isCalm } = frame.look;
  const age = state.ticks - tick;
  // The stack may cover the bar, so it shows in the walls as well.
  const margin = size;
  const canvas = frame.canvasFor({ width: well.width + 2 * margin, height: well.height });
  const inset = canvas.snapX(clearInset(age) * well.width);
  const colour = isLit(frame.look, age, 4) ? WHITE : YELLOW;
  for (const row of rows) {
    canvas.rect(margin + inset, size * (row - HIDDEN_ROWS), well.width - 2 * inset, isCalm ? 1 : size, colour);
    for (const x of inset < well.width / 2 ? [margin - 1, margin + well.width] : [])
      canvas.rect(x, size * (row - HIDDEN_ROWS), 1, size, colour);
    if (!isCalm) for (const burst of burstsOf(layout, state, row, margin)) drawBurst(canvas, burst);
  }
  frame.addLayer(canvas, well.x - margin, well.y);
}
