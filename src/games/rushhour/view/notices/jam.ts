import type { Rect } from '../../../../core/geometry';
import { plural, t } from '../../../../text/language';
import { drawCard, type Card } from '../../../../video/card';
import type { Frame } from '../../../../video/frame';
import { Pane } from '../../../../video/pane';
import { areaBelowStatus, type ViewContext } from '../../../view';
import type { Level } from '../../rules/level';
import { pointOf } from '../../rules/network';
import { RETRY_TICKS, TICKS_PER_SECOND, awaitsRetry, carsToGo, type RushState } from '../../rules/rules';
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

function drawMark(pane: Pane, { x, y, width, height }: Rect): void {
  for (const column of [x, x + width - 1]) pane.fill('!', ALARM, { x: column, y, width: 1, height });
  for (const line of [y, y + height - 1]) pane.fill('!', ALARM, { x, y: line, width, height: 1 });
  const word = ` ${t('HERE')} `;
  drawLabel(pane, x + ((width - word.length) >> 1), y, word, ALARM);
}

function offers({ phaseAge }: RushState, { keysFor }: ViewContext<Level>): string[] {
  const seconds = Math.ceil((RETRY_TICKS - phaseAge) / TICKS_PER_SECOND);
  return [
    t('{key}: try again, for silver at best ({seconds} s left)', { key: keysFor('retry')[0], seconds }),
    t('{key}: end the run', { key: keysFor('give-up')[0] }),
  ];
}

/** The card keeps clear of the mark, and of the entry too if it can. */
function isCardLow(pane: Pane, mark: Rect, entryLine: number): boolean {
  const above = mark.y;
  const below = pane.height - mark.y - mark.height;
  return Math.min(above, below) >= CARD_LINES ? entryLine < pane.height / 2 : below > above;
}

/** Marks what has lost the level, and says it on a small card. */
export function drawJam(frame: Frame, camera: Projection, state: RushState, context: ViewContext<Level>): void {
  const pane = new Pane(frame, areaBelowStatus(frame));
  const cause = jamCause(state.traffic);
  const entry = pointOf(cause.chain[0].cells[0]);
  const mark = markAround(camera.blockRect(cause.crossing ?? { x: entry.x >> 1, y: entry.y >> 1 }));
  markChain(pane, camera, cause);
  drawMark(pane, mark);
  const card: Card = {
    title: plural('Jam! {count} car still to go', 'Jam! {count} cars still to go', carsToGo(state)),
    mood: 'bad',
    lines: [explained(state.traffic, cause), ...(awaitsRetry(state, context.setup) ? offers(state, context) : [])],
  };
  drawCard(frame, card, Number(isCardLow(pane, mark, camera.characterAt(entry).y)));
}
