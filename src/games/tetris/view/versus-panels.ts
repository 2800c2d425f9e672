import type { Rect } from '../../../core/geometry';
import { t } from '../../../text/language';
import { minutesAndSeconds } from '../../../text/phrases';
import { BLACK, GREY, RED, WHITE, YELLOW } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { Column, type PanelContext } from './column';
import { paceText } from './figures';
import type { SideLayout, WellLayout } from './layout';
import { QUEUE_LENGTH } from '../rules/modern';
import { milliseconds } from '../rules/rules';
import type { Exchange, TetrisState } from '../rules/state';
import { rowsComing } from '../rules/garbage';
import { VISIBLE_ROWS } from '../rules/well';
import { writeThreat } from './text/warnings';
import { paneOf } from './text/well';

/** Of the box with the figures. */
const TABLE_LINES = 6;

/** A bar beside the well, as high as the garbage that is coming, with its count below. It is yellow while that cannot rise yet. */
export function drawThreat(
  frame: Frame,
  x: number,
  { well, size }: WellLayout,
  { exchange, ticks }: TetrisState,
): void {
  const isText = frame.look.kind === 'text';
  // Characters are fainter than a block of colour, so in text it is wider, away from the well.
  const across = isText ? { x: x < well.x ? x - 1 : x, width: 2 } : { x, width: 1 };
  let rows = 0;
  frame.fill({ ...across, y: well.y, height: well.height }, ' ', { fg: GREY, bg: BLACK });
  for (const attack of exchange!.incoming) {
    const bottom = Math.floor((rows * size) / 2);
    rows = Math.min(VISIBLE_ROWS, rows + attack.rows);
    const top = Math.floor((rows * size) / 2);
    const bar = { ...across, y: well.y + well.height - top, height: top - bottom };
    const isDue = attack.due <= ticks;
    if (isText) writeThreat(paneOf(frame), bar, isDue);
    else frame.fill(bar, '▲', isDue ? { fg: WHITE, bg: RED } : { fg: BLACK, bg: YELLOW });
  }
  drawThreatCount(frame, x, well, exchange);
}

export function drawThreatCount(frame: Frame, x: number, well: Rect, exchange?: Exchange): void {
  const total = rowsComing(exchange);
  if (!total) return;
  const label = String(total);
  const left = x < well.x ? x + 1 - label.length : x;
  frame.text(left, well.y + well.height, label, { fg: YELLOW, bg: BLACK });
}

/** The boxes beside one side's well. */
export function drawSidePanel(
  frame: Frame,
  layout: SideLayout,
  side: TetrisState,
  seat: number,
  context: PanelContext,
): void {
  const column = new Column(frame, layout.panel, layout, context);
  const [{ next, held }] = side.chutes;
  const [holdKey] = context.keysFor('hold', seat);
  // In pixels a portrait stands above the boxes, whose pieces are smaller for it.
  const compact = Math.ceil(layout.previewSize / 2);
  if (context.boxes) column.previewSize = Math.max(2, compact);
  column.moveBelow(column.pieces(holdKey ? t('Hold: {holdKey}', { holdKey }) : t('Hold'), [held]));
  if (context.boxes) column.previewSize = compact;
  const shown = Math.min(QUEUE_LENGTH, column.piecesThatFit(TABLE_LINES - (context.boxes ? 1 : 0)));
  column.moveBelow(column.pieces(t('Next'), next.slice(0, shown)));
  column.table('', [
    [t('Time'), minutesAndSeconds(milliseconds(side) / 1000)],
    [t('Level'), String(side.level)],
    [t('Sent'), String(side.exchange!.sent)],
    [t('Pcs/s'), paceText(side)],
  ]);
}
