import { contains, type Point, type Rect } from '../../core/geometry';
import { padded, shortened, textWidth } from '../../text/width';
import { BLACK, CYAN, GREY, WHITE } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { BarItem } from '../ui/screen';

/** An editor's first line. The keys that the key bar has no room for stand at its right end. */
export class TitleLine {
  private buttons: (Rect & { key?: string })[] = [];

  /** Where room is short, the heading gives way to the state. */
  draw(frame: Frame, heading: string, state: string, items: BarItem[]): void {
    let x = frame.width - textWidth(items.map(({ keys, text }) => `${keys} ${text} `).join(''));
    const title = ` ${shortened(heading, x - textWidth(state) - 4)}  ${state}`;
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
