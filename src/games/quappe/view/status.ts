import { t } from '../../../text/language';
import type { Frame } from '../../../video/frame';
import { dangerColour, drawFigures, drawGauge, drawStatusLine, figureWidth, livesText } from '../../../video/status';
import type { ViewContext } from '../../view';
import type { Level } from '../rules/level';
import { FULL_CLOCK, playerOf, secondsLeft, type QuappeState } from '../rules/rules';

type Figure = [label: string, value: string | number];

/** Columns of the status line. The last is outside them. */
export interface Columns {
  from: number;
  to: number;
}

/** One after another, but past the columns that are taken. Returns the column after them. */
function drawAround(frame: Frame, x: number, y: number, figures: Figure[], taken?: Columns): number {
  for (const [label, value] of figures) {
    const isInTheWay = taken && x < taken.to && x + figureWidth(label, value) > taken.from;
    x = drawFigures(frame, isInTheWay ? taken.to : x, y, { [label]: value });
  }
  return x;
}

/** In a low window the frog starts in the middle of this line, and the figures make way as it hops along. */
export function drawStatus(
  frame: Frame,
  y: number,
  state: QuappeState,
  { setup, best }: ViewContext<Level>,
  frog?: Columns,
): void {
  const { players, turn } = state;
  const { colours } = frame.look;
  const middle = frame.width >> 1;
  const label = (index: number): string =>
    players.length > 1 ? `${index === turn ? '►' : ' '}P${index + 1}` : t('Score');
  const scores = players.map(({ score }, index): Figure => [label(index), score]);
  const level: Figure = [t('Level'), `${state.level}/${setup.levels.length}`];
  const record: Figure = [t('Best'), best ?? '-'];
  const lives: Figure = [t('Frogs'), livesText(playerOf(state).lives)];
  const time: Figure = [t('Time'), String(secondsLeft(state)).padStart(2)];
  drawStatusLine(frame, y, colours);
  let x = drawAround(frame, 1, y, [...scores, level], frog);
  const recordEnd = x + figureWidth(...record);
  const isRecordFree = !frog || frog.to <= x || frog.from >= recordEnd;
  if (isRecordFree && recordEnd < middle - 4) x = drawAround(frame, x, y, [record]);
  const isFrogOnTheRight = frog && frog.from > middle;
  x = drawAround(frame, isFrogOnTheRight ? x : Math.max(x, middle + 5), y, [lives, time], frog) - 1;
  const share = state.frog.clock / FULL_CLOCK;
  drawGauge(frame, x, y, frame.width - x - 1, share, dangerColour(1 - 1.25 * share));
}
