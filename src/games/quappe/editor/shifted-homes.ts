import { plural, t } from '../../../text/language';
import { textWidth } from '../../../text/width';
import { BLACK, GREEN, LIGHT_CYAN, LIGHT_GREEN } from '../../../video/colour';
import { DOTS_PER_LINE } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { GRASS_ROW, HOME_CENTRES, HOME_ROW, PIXEL } from '../rules/world';
import { lineOfRow, type Layout } from '../view/layout';

/**
 * The far bank is scenery and cannot scroll. So while the lanes are shifted by some pixels, it is covered, and signs
 * stand where the homes truly are. `columns` measures pixels.
 */
export function drawShiftedHomes(
  frame: Frame,
  layout: Layout,
  shift: number,
  columns: (pixels: number) => number,
): void {
  const { area, rows } = layout;
  const height = Math.round((rows[HOME_ROW].top + rows[HOME_ROW].height) / DOTS_PER_LINE);
  frame.fill({ ...area, height }, '▒', { fg: GREEN, bg: BLACK });
  for (const [home, centre] of HOME_CENTRES.entries()) {
    const name = ` ${t('HOME')} ${home + 1} `;
    const middle = columns(centre / PIXEL - shift);
    const room = Math.min(2 * middle, columns((HOME_CENTRES[1] - HOME_CENTRES[0]) / PIXEL));
    const sign = textWidth(name) < room ? name : String(home + 1);
    const left = Math.round(middle - textWidth(sign) / 2);
    if (left >= 0) frame.text(area.x + left, area.y + height - 1, sign, { fg: LIGHT_GREEN, bg: BLACK });
  }
  const words = plural('View shifted by {count} pixel', 'View shifted by {count} pixels', shift);
  frame.text(area.x, lineOfRow(layout, GRASS_ROW), ` ◄ ${words} `, { fg: LIGHT_CYAN, bg: BLACK });
}
