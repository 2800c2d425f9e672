import { contains, type Rect } from '../../../core/geometry';
import type { Direction } from '../../../engine/controls';
import { BLACK, LIGHT_RED, WHITE } from '../../../video/colour';
import type { Frame, Style } from '../../../video/frame';
import { FACES } from './art';
import type { FaceMark } from './field';
import { HOPS } from '../rules/hazards';

/** Short, so that he looks little wider than what can be hit. */
const FOLDED_LEGS: Record<Direction, [left: string, right: string]> = {
  down: ['▗', '▖'],
  up: ['▗', '▖'],
  left: ['', '▙'],
  right: ['▟', ''],
};

export function drawFace(frame: Frame, area: Rect, { x, y, facing, skin, legs, hasHeart }: FaceMark): void {
  const { pupil, mouth } = FACES[facing];
  const put = (column: number, line: number, text: string, style: Style): void => {
    for (const [index, glyph] of [...text].entries()) {
      const cell = { x: area.x + x + column + index, y: area.y + y + line };
      if (contains(area, cell)) frame.text(cell.x, cell.y, glyph, style);
    }
  };
  const [right, up] = HOPS[facing];
  // From the side, his eyes are at the front and his back slopes down to his haunch.
  const eyes = right ? [right > 0 ? 1 : 0, right > 0 ? 3 : 2] : [0, 3];
  put(0, 0, '▄▄▄▄', { fg: skin });
  for (const column of eyes) put(column, 0, pupil, { fg: BLACK, bg: WHITE });
  put(0, 1, mouth, { fg: BLACK, bg: skin });
  if (hasHeart) {
    put(1, 0, '►◄', { fg: skin });
    put(4, 0, '♥', { fg: LIGHT_RED });
  }
  if (legs === 'folded') {
    const [leftLeg, rightLeg] = FOLDED_LEGS[facing];
    put(-leftLeg.length, 1, leftLeg, { fg: skin });
    put(4, 1, rightLeg, { fg: skin });
  }
  if (legs !== 'stretched') return;
  if (right) put(right > 0 ? -2 : 4, 1, right > 0 ? '▄▀' : '▀▄', { fg: skin });
  else put(0, up > 0 ? 2 : -1, up > 0 ? '▞  ▚' : '▚  ▞', { fg: skin });
}
