import { contains, type Point, type Rect } from '../../core/geometry';
import { padded, shortened, textWidth } from '../../text/width';
import { BLACK, CYAN, GREY, WHITE } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { BarItem } from '../ui/screen';

/** An editor's first line. The keys that the key bar has no room for stand at its right end. */
export class TitleLine {
  private buttons: (Rect & { key?: string })[] = [];

  /** It takes the first of the headings that fits. If none does, the last gives way to the state. */
  draw(frame: Frame, headings: string[], state: string, items: BarItem[]): void {
    let x = frame.width - textWidth(items.map(({ keys, text }) => `${keys} ${text} `).join(''));
    const room = x - textWidth(state) - 4;
    const heading = headings.find((each) => textWidth(each) <= room) ?? headings.at(-1)!;
    const title = ` ${shortened(heading, room)}  ${state}`;
    frame.text(0, 0, padded(title, x), { fg: BLACK, bg: GREY });
    this.buttons = items.map(({ keys, text, key }) => {
      const start = x;
      x = frame.text(x, 0, keys, { fg: WHITE, bg: BLACK });
      x = frame.text(x, 0, ` ${text} `, { fg: BLACK, bg: CYAN });
      return { x: start, y: 0, width: x - start, height: 1, key };
    });
  }

  keyAt(point: Point): string | undefined {
    return this.buttons.find((button) => contains(button, point))?.key;
  }
}
