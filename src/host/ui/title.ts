import type { Rect } from '../../core/geometry';
import { Memo } from '../../core/memo';
import type { Covers } from '../../games/view';
import { drawBox, drawDesktop } from '../../video/boxes';
import type { Canvas } from '../../video/canvas';
import { BLACK, BLUE, GREY, LIGHT_CYAN } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { Headline } from '../../video/headline';
import { darkInk } from '../../video/ink';
import { drawSpans, type Span } from '../../video/medals';
import { paintGradient } from '../../video/paint';
import { Pane } from '../../video/pane';
import { Bitmap } from '../../video/pixels/bitmap';

const HEADER = { top: darkInk(0x04061c, BLACK), bottom: darkInk(0x18206c, BLUE) };

/** Where the parts of a title screen go, in cells. */
export interface TitleLayout {
  list: Rect;
  picture: Rect;
}

/** Draws the desktop with a logo and a line beneath it. `footer` is the number of lines to leave free above the key bar. */
export function drawTitle(frame: Frame, title: string, subtitle: string, listWidth: number, footer = 0): TitleLayout {
  const logo = new Headline(title, { width: frame.width - 4, height: Math.floor(frame.height / 5) }, frame.look);
  const margin = frame.height >= 30 ? 1 : 0;
  const height = logo.size.height + 2 + 2 * margin;
  const header = frame.canvasFor({ width: frame.width, height });
  drawDesktop(frame);
  if (frame.look.kind === 'pixels') {
    const paintHeader = (require('./pixels/title-art') as typeof import('./pixels/title-art')).paintHeader;
    paintHeader(Bitmap.of(header), (1 + margin) * frame.look.resolution.height);
  } else paintGradient(header, HEADER.top, HEADER.bottom, frame.look.colours);
  frame.addLayer(header, 0, 0);
  logo.draw(frame, frame.width / 2, 1);
  frame.centred(height - 1 - margin, subtitle, { fg: LIGHT_CYAN });
  const side = frame.width >= 100 ? 4 : 1;
  const gap = 2 + margin;
  const room = { y: height + 1, height: frame.height - height - 3 - footer };
  const pictureAt = side + listWidth + gap;
  return {
    list: { ...room, x: side, width: listWidth },
    picture: { ...room, x: pictureAt, width: frame.width - pictureAt - side - 1 },
  };
}

/** Paints covers, and keeps them, since a menu is drawn anew for each key. */
export class CoverPicture {
  private readonly painted = new Memo<Map<Covers, Canvas>>();
  private awaited?: Covers;

  /** A cover in pixels takes up to a tenth of a second. With `repaintSoon`, the key that has asked for it is shown first. */
  constructor(private readonly repaintSoon?: () => void) {}

  draw(frame: Frame, area: Rect, covers: Covers): void {
    if (frame.look.kind !== 'text') return this.paint(frame, area, covers);
    frame.fill(area, ' ', { fg: GREY, bg: BLACK });
    covers.textCover()(new Pane(frame, area));
  }

  private paint(frame: Frame, area: Rect, covers: Covers): void {
    const painted = this.painted.get([area.width, area.height, frame.look], () => new Map());
    const canvas = painted.get(covers) ?? frame.canvasFor(area, BLACK);
    frame.addLayer(canvas, area.x, area.y);
    if (painted.has(covers)) return;
    const isInPixels = frame.look.kind === 'pixels';
    if (isInPixels && this.repaintSoon && this.awaited !== covers) {
      this.awaited = covers;
      return this.repaintSoon();
    }
    if (isInPixels) covers.pixelCover()(Bitmap.of(canvas));
    else covers.cover()(canvas, frame.look.colours);
    painted.set(covers, canvas);
  }

  /** In a box, with lines of text below it. */
  drawBoxed(frame: Frame, box: Rect, covers: Covers, lines: Span[][] = []): void {
    const area = { x: box.x + 1, y: box.y + 1, width: box.width - 2, height: box.height - 2 - lines.length };
    drawBox(frame, box);
    this.draw(frame, area, covers);
    lines.forEach((spans, line) => drawSpans(frame, area.y + area.height + line, spans, box.x + box.width / 2));
  }
}
