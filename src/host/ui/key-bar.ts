import { Memo } from '../../core/memo';
import { sum } from '../../core/numbers';
import { shortKeyLabel } from '../../text/key-names';
import { textWidth } from '../../text/width';
import { BLACK, CYAN, WHITE } from '../../video/colour';
import { Frame } from '../../video/frame';
import type { BarItem } from './screen';

export function barItem(key: string, text: string): BarItem {
  return { key, keys: shortKeyLabel(key), text };
}

/** An item with the blanks that it is drawn with. */
interface Spaced {
  item: BarItem;
  keys: string;
  text: string;
}

/** From roomy to tight. The wider gap follows the text, so that it is read with the key before it. */
const SPACINGS: ((item: BarItem) => Spaced)[] = [
  (item) => ({ item, keys: ` ${item.keys} `, text: `${item.text}  ` }),
  (item) => ({ item, keys: ` ${item.keys} `, text: `${item.text} ` }),
  (item) => ({ item, keys: item.keys, text: ` ${item.text} ` }),
];

function widthOf({ keys, text }: Spaced): number {
  return textWidth(keys + text);
}

/** As roomy as it can be. If even the tightest is too wide, those before the last item give way, since that is the way out. */
function layOut(items: BarItem[], width: number): Spaced[] {
  const forms = SPACINGS.map((spacing) => items.map(spacing));
  const fitting = forms.find((form) => sum(form.map(widthOf)) <= width + 1);
  return fitting ?? (items.length < 2 ? forms[0] : layOut(items.toSpliced(-2, 1), width));
}

/** Those that the bar has room for. */
export function itemsThatFit(items: BarItem[], width: number): BarItem[] {
  return layOut(items, width).map(({ item }) => item);
}

function lineOf(items: BarItem[], width: number, margin: number): Frame {
  const line = new Frame(width, 1);
  line.fill({ x: 0, y: 0, width, height: 1 }, ' ', { fg: BLACK, bg: CYAN });
  let x = 0;
  for (const { item, keys, text } of layOut(items, width - margin)) {
    x = line.text(x, 0, keys, { fg: item.colour ?? WHITE, bg: BLACK });
    x = line.text(x, 0, text, { fg: BLACK, bg: CYAN });
  }
  return line;
}

/** A run hands in the same items for each frame. */
const latestLine = new Memo<Frame>();

/** On the last line. */
export function drawKeyBar(frame: Frame, items: BarItem[], margin = 0): void {
  const line = latestLine.get([items, frame.width, margin], () => lineOf(items, frame.width, margin));
  frame.copy(line, frame.height - 1);
}

export function barItemAt(items: BarItem[], width: number, column: number): BarItem | undefined {
  let end = 0;
  for (const spaced of layOut(items, width)) {
    end += widthOf(spaced);
    if (column < end) return spaced.item;
  }
  return undefined;
}
