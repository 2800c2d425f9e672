import { t } from '../../../text/language';
import { textWidth } from '../../../text/width';
import { WHITE } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { drawFigures, drawStatusLine } from '../../../video/status';

/** In a daily task, the key bar has the goal and the clock. The status line tells what to do now. */
export function drawTaskStatus(
  frame: Frame,
  advice: string,
  lost: number | string,
  figures: Record<string, string> = {},
): void {
  const all = { ...figures, [t('Frogs lost')]: String(lost) };
  drawStatusLine(frame, 0, frame.look.colours);
  const x = drawFigures(frame, 1, 0, all);
  frame.text(Math.max(x, frame.width - 1 - textWidth(advice)), 0, advice, { fg: WHITE });
}
