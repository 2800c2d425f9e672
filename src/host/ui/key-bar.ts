import { keyLabel } from '../../core/input';
import { textWidth } from '../../text/width';
import { BLACK, CYAN, WHITE } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { BarItem } from './screen';

export function barItem(key: string, text: string): BarItem {
  return { key, keys: keyLabel(key), text };
}

function widthOf({ keys, text }: BarItem): number {
  return textWidth(keys) + text.length + 3;
}

/** Draws the items that fit, on the last line. */
export function drawKeyBar(frame: Frame, items: BarItem[]): void {
  const y = frame.height - 1;
  frame.fill({ x: 0, y, width: frame.width, height: 1 }, ' ', { fg: BLACK, bg: CYAN });
  let x = 0;
  for (const item of items) {
    if (x + widthOf(item) > frame.width + 1) return;
    x = frame.text(x, y, ` ${item.keys}`, { fg: WHITE, bg: BLACK });
    x = frame.text(x, y, ` ${item.text} `, { fg: BLACK, bg: CYAN });
  }
}

export function barItemAt(items: BarItem[], column: number): BarItem | undefined {
  let end = 0;
  return items.find((item) => column < (end += widthOf(item)));
}
