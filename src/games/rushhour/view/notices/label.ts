import { clamp } from '../../../../core/numbers';
import { attribute, type Attribute } from '../../../../video/attributes';
import { BLACK, GREEN, LIGHT_RED, RED, WHITE } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';

export const ALARM = attribute(WHITE, RED, 'inverse');
export const ALARM_BETWEEN_BEATS = attribute(LIGHT_RED, BLACK);
export const REWARD = attribute(WHITE, GREEN, 'inverse');

/** It moves as far as it must to be seen whole. */
export function drawLabel(pane: Pane, x: number, y: number, text: string, style: Attribute): void {
  pane.text(clamp(x, 0, pane.width - text.length), clamp(y, 0, pane.height - 1), text, style);
}
