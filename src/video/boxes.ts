import type { Rect } from '../core/geometry';
import { shortened } from '../text/width';
import { BLACK, BLUE, DARK_GREY, GREY, LIGHT_CYAN, YELLOW, type Colour } from './colour';
import type { Frame } from './frame';

export function drawDesktop(frame: Frame): void {
  const area = { x: 0, y: 0, width: frame.width, height: frame.height - 1 };
  if (frame.look.charset === 'ascii') frame.fill(area, '.', { fg: BLUE, bg: BLACK });
  else if (frame.look.colours === 'mono') frame.fill(area, '░', { fg: GREY, bg: BLACK });
  else frame.fill(area, '▒', { fg: BLACK, bg: BLUE });
}

/** A double-line box. */
export function drawBox(frame: Frame, rect: Rect, title = '', bg: Colour = BLUE, hasShadow = true): void {
  const { x, y, width, height } = rect;
  const border = { fg: LIGHT_CYAN, bg };
  if (hasShadow)
    frame.fill({ x: x + 2, y: y + 1, width, height: Math.min(height, frame.height - y - 2) }, ' ', {
      fg: DARK_GREY,
      bg: BLACK,
    });
  frame.fill(rect, '║', border);
  frame.fill({ x: x + 1, y, width: width - 2, height }, '═', border);
  frame.fill({ x: x + 1, y: y + 1, width: width - 2, height: height - 2 }, ' ', border);
  frame.text(x, y, '╔', border);
  frame.text(x + width - 1, y, '╗', border);
  frame.text(x, y + height - 1, '╚', border);
  frame.text(x + width - 1, y + height - 1, '╝', border);
  if (title) frame.centred(y, ` ${shortened(title, width - 4)} `, { fg: YELLOW }, x + width / 2);
}

export function centredRect(frame: Frame, width: number, height: number): Rect {
  return { x: (frame.width - width) >> 1, y: Math.max(0, (frame.height - 1 - height) >> 1), width, height };
}
