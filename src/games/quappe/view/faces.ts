import { contains, type Rect } from '../../../core/geometry';
import { BLACK, LIGHT_RED, WHITE } from '../../../video/colour';
import type { Frame, Style } from '../../../video/frame';
import { FACES } from './art';
import type { FaceMark } from './field';
import { HOPS } from '../rules/hazards';

export function drawFace(frame: Frame, area: Rect, { x, y, facing, skin, legs, hasHeart }: FaceMark): void {
  const { pupil, mouth } = FACES[facing];
  const put = (column: number, line: number, text: string, style: Style): void => {
    for (const [index, glyph] of [...text].entries()) {
      const cell = { x: area.x + x + column + index, y: area.y + y + line };
      if (contains(area, cell)) frame.text(cell.x, cell.y, glyph, style);
    }
  };
  put(1, 0, '▄▄', { fg: skin });
  for (const column of [0, 3]) put(column, 0, pupil, { fg: BLACK, bg: WHITE });
  put(0, 1, mouth, { fg: BLACK, bg: skin });
  if (hasHeart) put(4, 0, '♥', { fg: LIGHT_RED });
  if (legs === 'folded') {
    put(-2, 1, '▗▟', { fg: skin });
    put(4, 1, '▙▖', { fg: skin });
  }
  if (legs !== 'stretched') return;
  const [right, up] = HOPS[facing];
  if (right) put(right > 0 ? -2 : 4, 1, right > 0 ? '▄▀' : '▀▄', { fg: skin });
  else put(0, up > 0 ? 2 : -1, up > 0 ? '▞  ▚' : '▚  ▞', { fg: skin });
}
