import type { Rect } from '../../../../core/geometry';
import { t } from '../../../../text/language';
import { attribute, blinking, type Attribute } from '../../../../video/attributes';
import { BLACK, LIGHT_RED, RED, WHITE, YELLOW } from '../../../../video/colour';
import { lineAt } from '../../../../video/dots';
import type { Pane } from '../../../../video/pane';
import { rowsComing } from '../../rules/garbage';
import type { TetrisState } from '../../rules/state';
import { HIDDEN_ROWS } from '../../rules/well';
import type { WellLayout } from '../layout';

/** A stack that reaches into this many rows at the top is a danger. */
export const DANGER_ROWS = 5;
const ALARM = attribute(WHITE, RED, 'bright');
const BRINK = attribute(LIGHT_RED, BLACK);
const NOTICE = attribute(YELLOW, BLACK);

/** A part of the bar beside a well. */
export function writeThreat(pane: Pane, bar: Rect, isDue: boolean): void {
  if (isDue) pane.fill('▲', ALARM, bar);
  else pane.fill(pane.isPlain ? ':' : '↑', NOTICE, bar);
}

function writeAcross(pane: Pane, { well }: WellLayout, line: number, words: string, style: Attribute): void {
  pane.text(well.x + ((well.width - words.length) >> 1), well.y + line, words, style);
}

export function isTooHigh({ well }: TetrisState): boolean {
  const top = well.findIndex((row) => row.some(Boolean));
  return top >= 0 && top < HIDDEN_ROWS + DANGER_ROWS;
}

export function warnOfHeight(pane: Pane, layout: WellLayout, state: TetrisState): void {
  const { well, size } = layout;
  if (!isTooHigh(state)) return;
  const height = lineAt(DANGER_ROWS * size);
  for (const x of [well.x - 1, well.x + well.width]) pane.fill('!', ALARM, { x, y: well.y, width: 1, height });
  pane.fill('-', BRINK, { ...well, height: 1 });
  writeAcross(pane, layout, 0, ` ${t('TOO HIGH!')} `, blinking(ALARM));
}

/** They are drawn before the squares, so that they hide none. */
export function drawWarnings(pane: Pane, layout: WellLayout, state: TetrisState): void {
  warnOfHeight(pane, layout, state);
  const count = rowsComing(state.exchange);
  if (count) writeAcross(pane, layout, 2, `▲ ${t('GARBAGE: {count}', { count })} ▲`, NOTICE);
}
