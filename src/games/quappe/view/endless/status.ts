import { plural, t } from '../../../../text/language';
import { textWidth } from '../../../../text/width';
import { GREY, LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, PINK, WHITE, YELLOW, type Colour } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import { dangerColour, drawFigures, drawGauge, drawStatusLine, figureWidth } from '../../../../video/status';
import { LEAD, ROW, ticksLeftIn } from '../../rules/endless/creep';
import { FLIES_PER_LEAP, MOST_LEAPS, leapsLeft } from '../../rules/endless/leap';
import type { EndlessState } from '../../rules/endless/state';
import { multiplierOf, patienceOf } from '../../rules/endless/streak';
import { fliesOwed } from '../../rules/endless/toll';
import { LONG_LEGS_FROGS } from '../../rules/endless/twists';
import { drawTaskStatus } from '../task-status';

/** By the multiplier, from 1 up. */
const STREAK_COLOURS = [GREY, LIGHT_GREEN, LIGHT_CYAN, PINK, YELLOW, LIGHT_RED, LIGHT_RED, WHITE];

export function streakColour({ streak }: EndlessState): Colour {
  return STREAK_COLOURS[multiplierOf(streak) - 1];
}

/** An arrow for each leap, and a dot for a fly towards the next. */
function leapsText(state: EndlessState): string {
  const arrows = '▲'.repeat(leapsLeft(state)) + '•'.repeat(state.strength % FLIES_PER_LEAP);
  return (arrows || '-').padEnd(MOST_LEAPS);
}

function adviceFor(state: EndlessState): string {
  if (state.twist === 'stop-motion') return t('Only a hop moves the world');
  if (state.twist === 'long-legs') return t('Three rows forward, one row back');
  return plural('{count} more fly opens the hedge', '{count} more flies open the hedge', fliesOwed(state).length);
}

function drawTwistStatus(frame: Frame, state: EndlessState): void {
  if (state.twist === 'long-legs') drawTaskStatus(frame, adviceFor(state), `${state.deaths}/${LONG_LEGS_FROGS}`);
  else drawTaskStatus(frame, adviceFor(state), state.deaths, { [t('Leap')]: leapsText(state) });
}

/** The figures are on the left. The gauges keep their places on the right, where the corner of an eye finds them. */
export function drawStatus(frame: Frame, state: EndlessState, best?: number): void {
  if (state.twist) return drawTwistStatus(frame, state);
  const { score, furthestRow, streak, creep, frog } = state;
  const gauge = Math.floor(frame.width / 11);
  drawStatusLine(frame, 0, frame.look.colours);

  const heronX = frame.width - gauge - 1;
  const heronLabelX = heronX - textWidth(t('Heron')) - 1;
  const danger = Math.max(0, 1 - ticksLeftIn(creep, frog.row) / ((LEAD * ROW) / creep.speed));
  frame.text(heronLabelX, 0, t('Heron'), { fg: GREY });
  drawGauge(frame, heronX, 0, gauge, Math.min(1, danger), dangerColour(danger));

  const streakX = heronLabelX - gauge - 2;
  const x = drawFigures(frame, 1, 0, { [t('Score')]: score, [t('Row')]: furthestRow, [t('Leap')]: leapsText(state) });
  const record = best ?? '-';
  if (x + figureWidth(t('Best'), record) < streakX - 2) drawFigures(frame, x, 0, { [t('Best')]: record });
  frame.text(streakX - 3, 0, `x${multiplierOf(streak)}`, { fg: streak.ticks ? WHITE : GREY });
  drawGauge(frame, streakX, 0, gauge, streak.ticks / patienceOf(streak), streakColour(state));
}
