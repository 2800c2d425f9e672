import type { Rect } from '../../../core/geometry';
import { t } from '../../../text/language';
import { LIGHT_RED } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { Headline } from '../../../video/headline';

/** The line below the warning, from the top of the field. */
export const BELOW_WARNING = 5;

export function drawBossWarning(frame: Frame, area: Rect, width: number, steps: number): void {
  if (!frame.look.isCalm && steps % 16 >= 11) return;
  const warning = new Headline(t('Warning'), { width, height: BELOW_WARNING - 1 }, frame.look);
  warning.draw(frame, frame.width / 2, area.y + 1, Array(7).fill(LIGHT_RED));
}
