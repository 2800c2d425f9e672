import { t } from '../../../text/language';
import type { Frame } from '../../../video/frame';
import { dangerColour, drawFigures, drawGauge, drawStatusLine, figureWidth, livesText } from '../../../video/status';
import type { ViewContext } from '../../view';
import type { Level } from '../rules/level';
import { FULL_CLOCK, playerOf, secondsLeft, type QuappeState } from '../rules/rules';
import { drawTaskStatus } from './task-status';

function adviceFor(state: QuappeState): string {
  if (playerOf(state).world.twist === 'swapped') return t('Ride the traffic, swim the river');
  return state.frog.hasGirl ? t('Carry her back down!') : t('Fetch a girl from a home');
}

export function drawStatus(frame: Frame, state: QuappeState, { setup, best }: ViewContext<Level>): void {
  const { players, turn } = state;
  if (playerOf(state).world.twist) return drawTaskStatus(frame, adviceFor(state), playerOf(state).deaths);
  const middle = frame.width >> 1;
  const label = (index: number): string =>
    players.length > 1 ? `${index === turn ? '►' : ' '}P${index + 1}` : t('Score');
  const scores = Object.fromEntries(players.map(({ score }, index) => [label(index), score]));
  const record = best ?? '-';
  drawStatusLine(frame, 0, frame.look.colours);
  let x = drawFigures(frame, 1, 0, { ...scores, [t('Level')]: `${state.level}/${setup.levels.length}` });
  if (x + figureWidth(t('Best'), record) <= middle + 5) x = drawFigures(frame, x, 0, { [t('Best')]: record });
  x = drawFigures(frame, Math.max(x, middle + 5), 0, {
    [t('Frogs')]: livesText(playerOf(state).lives),
    [t('Time')]: String(secondsLeft(state)).padStart(2),
  });
  const share = state.frog.clock / FULL_CLOCK;
  drawGauge(frame, x - 1, 0, frame.width - x, share, dangerColour(1 - 1.25 * share));
}
