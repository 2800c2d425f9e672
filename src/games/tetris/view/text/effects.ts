import { attribute } from '../../../../video/attributes';
import { BLACK, DARK_GREY, WHITE, YELLOW } from '../../../../video/colour';
import { lineAt } from '../../../../video/dots';
import { isLit } from '../../../../video/look';
import type { Pane } from '../../../../video/pane';
import { writeBurst } from '../../../../video/sparks';
import type { TetrisState } from '../../rules/state';
import { HIDDEN_ROWS } from '../../rules/well';
import { burstsOf, clearInset, isClearShown } from '../cleared-rows';
import type { WellLayout } from '../layout';
import type { Streak } from '../streaks';

const STREAK = attribute(DARK_GREY, BLACK);
const LIGHT = attribute(WHITE, BLACK);
const GLOW = attribute(YELLOW, BLACK, 'normal');

export function writeStreaks(pane: Pane, streaks: Streak[]): void {
  for (const { x, y, width, height } of streaks)
    pane.fill('│', STREAK, { x: x + (width >> 1), y: lineAt(y), width: 1, height: lineAt(height) });
}

/** On a pane of the well's inside. A spark takes a whole cell, so they stay inside it. */
export function writeSparks(pane: Pane, layout: WellLayout, state: TetrisState): void {
  if (pane.look.isCalm || !isClearShown(state)) return;
  for (const row of state.cleared.rows) for (const burst of burstsOf(layout, state, row)) writeBurst(pane, burst);
}

/** Stars close in where the rows were, and arrows in the walls point there for a little longer. */
export function writeClear(pane: Pane, layout: WellLayout, state: TetrisState): void {
  if (!isClearShown(state)) return;
  const { well, size } = layout;
  const age = state.ticks - state.cleared.tick;
  const inset = Math.round(clearInset(age) * well.width);
  const style = isLit(pane.look, age, 4) ? LIGHT : GLOW;
  for (const row of state.cleared.rows) {
    const lines = { y: well.y + lineAt(size * (row - HIDDEN_ROWS)), height: lineAt(size + 1) };
    pane.fill('☼', style, { ...lines, x: well.x + inset, width: well.width - 2 * inset });
    pane.fill('►', LIGHT, { ...lines, x: well.x - 1, width: 1 });
    pane.fill('◄', LIGHT, { ...lines, x: well.x + well.width, width: 1 });
  }
}
