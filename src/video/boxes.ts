import type { Rect } from '../core/geometry';
import { shortened } from '../text/width';
import { BLACK, BLUE, DARK_GREY, GREY, LIGHT_CYAN, WHITE, YELLOW, type Colour } from './colour';
import type { Frame } from './frame';

export function drawDesktop(frame: Frame): void {
  frame.fill({ x: 0, y: 0, width: frame.width, height: frame.height - 1 }, '▒', { fg: BLACK, bg: BLUE });
}

/** A double-line box with a drop shadow. */
export function drawBox(frame: Frame, rect: Rect, title = '', bg: Colour = BLUE): void {
  const { x, y, width, height } = rect;
  const border = { fg: LIGHT_CYAN, bg };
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
  if (title) frame.centred(y, ` ${shortened(title, width - 6)} `, { fg: YELLOW }, x + width / 2);
}

export function centredRect(frame: Frame, width: number, height: number): Rect {
  return { x: (frame.width - width) >> 1, y: Math.max(0, (frame.height - 1 - height) >> 1), width, height };
}

/** A boxed announcement in the middle of a game, or from the line `top`. The first line is its headline. */
export function drawNotice(frame: Frame, lines: string[], bg: Colour = BLUE, top?: number): void {
  const shown = lines.slice(0, frame.height - 6).map((line) => shortened(line, frame.width - 10));
  const rect = centredRect(frame, Math.max(...shown.map((line) => line.length)) + 8, shown.length + 2);
  rect.y = top ?? rect.y;
  drawBox(frame, rect, '', bg);
  shown.forEach((line, index) => frame.centred(rect.y + 1 + index, line, { fg: index ? WHITE : YELLOW }));
}

/** A line of labels and their values. Returns the column after them. */
export function drawFigures(frame: Frame, x: number, y: number, figures: Record<string, string | number>): number {
  for (const [label, value] of Object.entries(figures)) {
    x = frame.text(frame.text(x, y, label, { fg: GREY }) + 1, y, String(value), { fg: YELLOW }) + 2;
  }
  return x;
}

/** A bar that is filled to `share`, from 0 to 1. */
export function drawGauge(frame: Frame, x: number, y: number, width: number, share: number, fg: Colour): void {
  frame.fill({ x, y, width, height: 1 }, '·', { fg: DARK_GREY });
  frame.fill({ x, y, width: Math.min(width, Math.ceil(share * width)), height: 1 }, '■', { fg });
}

export function livesText(lives: number): string {
  return lives > 8 ? `♥ x ${lives}` : '♥'.repeat(Math.max(0, lives)) || '-';
}
