import type { Point, Rect } from '../../../../core/geometry';
import { plural, t } from '../../../../text/language';
import { drawCard, type Card } from '../../../../video/card';
import type { Frame } from '../../../../video/frame';
import { Pane } from '../../../../video/pane';
import { areaBelowStatus, type ViewContext } from '../../../view';
import { DOWN, LEFT, RIGHT, type Level } from '../../rules/level';
import { pointOf } from '../../rules/network';
import { RETRY_TICKS, TICKS_PER_SECOND, awaitsRetry, carsToGo } from '../../rules/rules';
import type { RushState } from '../../rules/state';
import type { Projection } from '../projection';
import { ARROW_GLYPHS } from '../ways/arrows';
import { kerbBeside, stepsOf } from '../ways/plan';
import { explained, jamCause, type JamCause } from './jam-cause';
import { ALARM, ALARM_BETWEEN_BEATS, drawLabel } from './label';

/** The card's lines, and those of the mark around a crossing. */
const CARD_LINES = 5;
const MARK_REACH = { width: 3, height: 2 };

function markChain(pane: Pane, camera: Projection, { chain }: JamCause): void {
  for (const step of chain.flatMap(stepsOf)) {
    const { x, y } = camera.characterAt(kerbBeside(step));
    pane.put(x, y, ARROW_GLYPHS[step.heading], ALARM_BETWEEN_BEATS);
  }
}

function markAround({ x, y, width, height }: Rect): Rect {
  const reach = MARK_REACH;
  return { x: x - reach.width, y: y - reach.height, width: width + 2 * reach.width, height: height + 2 * reach.height };
}

/** The crossing, or the entry if there is none. */
export function blockToBlame({ chain, crossing }: JamCause): Point {
  const entry = pointOf(chain[0].cells[0]);
  return crossing ?? { x: entry.x >> 1, y: entry.y >> 1 };
}

function markOf(camera: Projection, cause: JamCause): Rect {
  return markAround(camera.blockRect(blockToBlame(cause)));
}

/** Only corners, which leave the streets in view. The word stands on the side that is away from the queue. */
function drawMark(pane: Pane, { x, y, width, height }: Rect, heading: number): void {
  const right = x + width - 2;
  const bottom = y + height - 1;
  for (const column of [x, right]) for (const line of [y, bottom]) pane.text(column, line, '!!', ALARM);
  const word = ` ${t('HERE')} `;
  const column = heading === RIGHT || heading === DOWN ? right : x + 2 - word.length;
  drawLabel(pane, column, heading === DOWN || heading === LEFT ? bottom : y, word, ALARM);
}

/** Marks what has lost the level. */
export function markJam(pane: Pane, camera: Projection, { traffic }: RushState): void {
  const cause = jamCause(traffic);
  markChain(pane, camera, cause);
  drawMark(pane, markOf(camera, cause), cause.chain.at(-1)!.lastHeading);
}

function offers({ phaseAge }: RushState, { keysFor }: ViewContext<Level>): string[] {
  const seconds = Math.ceil((RETRY_TICKS - phaseAge) / TICKS_PER_SECOND);
  return [
    t('{key}: try again, for silver at best', { key: keysFor('retry')[0] }),
    t('{key}: end the run (it ends by itself in {seconds} s)', { key: keysFor('give-up')[0], seconds }),
  ];
}

/** The card keeps clear of the mark, and of the entry too if it can. */
function isCardLow(pane: Pane, mark: Rect, entryLine: number): boolean {
  const above = mark.y;
  const below = pane.height - mark.y - mark.height;
  return Math.min(above, below) >= CARD_LINES ? entryLine < pane.height / 2 : below > above;
}

/** Says on a small card what has lost the level. */
export function drawJam(frame: Frame, camera: Projection, state: RushState, context: ViewContext<Level>): void {
  const pane = new Pane(frame, areaBelowStatus(frame));
  const cause = jamCause(state.traffic);
  const entry = pointOf(cause.chain[0].cells[0]);
  const mark = markOf(camera, cause);
  const card: Card = {
    title: context.setup.daily
      ? t('Jam!')
      : plural('Jam! {count} car still to go', 'Jam! {count} cars still to go', carsToGo(state)),
    mood: 'bad',
    lines: [explained(state.traffic, cause), ...(awaitsRetry(state, context.setup) ? offers(state, context) : [])],
  };
  drawCard(frame, card, Number(isCardLow(pane, mark, camera.characterAt(entry).y)));
}
