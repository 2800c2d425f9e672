import { keyLabel } from '../../core/input';
import { sum } from '../../core/numbers';
import { textWidth } from '../../text/width';
import { BLACK, CYAN, WHITE } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { BarItem } from './screen';

export function barItem(key: string, text: string): BarItem {
  return { key, keys: keyLabel(key), text };
}

function widthOf({ keys, text }: BarItem): number {
  return textWidth(keys) + text.length + 4;
}

/** The last item is the way out, so those before it give way first. */
function fitting(items: BarItem[], width: number): BarItem[] {
  const fits = sum(items.map(widthOf)) <= width + 1;
  return fits || items.length < 2 ? items : fitting(items.toSpliced(-2, 1), width);
}

/** Draws the items that fit, on the last line. */
export function drawKeyBar(frame: Frame, items: BarItem[]): void {
  const y = frame.height - 1;
  frame.fill({ x: 0, y, width: frame.width, height: 1 }, ' ', { fg: BLACK, bg: CYAN });
  let x = 0;
  for (const item of fitting(items, frame.width)) {
    x = frame.text(x, y, ` ${item.keys} `, { fg: item.colour ?? WHITE, bg: BLACK });
    // The wider gap follows the text, so that it is read with the key before it.
    x = frame.text(x, y, `${item.text}  `, { fg: BLACK, bg: CYAN });
  }
}

export function barItemAt(items: BarItem[], width: number, column: number): BarItem | undefined {
  let end = 0;
  for (const item of fitting(items, width)) {
    end += widthOf(item);
    if (column < end) return item;
  }
  return undefined;
}
