import { t } from '../../../../text/language';
import { textWidth } from '../../../../text/width';
import { GREY, LIGHT_CYAN, LIGHT_GREEN, PINK, WHITE, YELLOW, type Colour } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import { dangerColour, drawFigures, drawGauge, drawStatusLine } from '../../../../video/status';
import { LEAD, ROW, ticksLeftIn } from '../../rules/endless/creep';
import type { EndlessState } from '../../rules/endless/state';
import { STREAK_TICKS, multiplierOf } from '../../rules/endless/streak';

/** By the multiplier, from 1 up. */
const STREAK_COLOURS = [GREY, LIGHT_GREEN, LIGHT_CYAN, PINK, YELLOW];

export function streakColour({ streak }: EndlessState): Colour {
  return STREAK_COLOURS[multiplierOf(streak) - 1];
}

/** The figures are on the left. The gauges keep their places on the right, where the corner of an eye finds them. */
export function drawStatus(frame: Frame, state: EndlessState, best?: number): void {
  const { score, furthestRow, streak, creep, frog } = state;
  const gauge = Math.floor(frame.width / 11);
  drawStatusLine(frame, 0, frame.look.colours);
  drawFigures(frame, 1, 0, { [t('Score')]: score, [t('Best')]: best ?? '-', [t('Row')]: furthestRow });

  const heronX = frame.width - gauge - 1;
  const heronLabelX = heronX - textWidth(t('Heron')) - 1;
  const danger = Math.max(0, 1 - ticksLeftIn(creep, frog.row) / ((LEAD * ROW) / creep.speed));
  frame.text(heronLabelX, 0, t('Heron'), { fg: GREY });
  drawGauge(frame, heronX, 0, gauge, Math.min(1, danger), dangerColour(danger));

  const streakX = heronLabelX - gauge - 2;
  frame.text(streakX - 3, 0, `x${multiplierOf(streak)}`, { fg: streak.ticks ? WHITE : GREY });
  drawGauge(frame, streakX, 0, gauge, streak.ticks / STREAK_TICKS, streakColour(state));
}
