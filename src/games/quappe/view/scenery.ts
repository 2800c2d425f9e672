import { Memo } from '../../../core/memo';
import { drawDesktop } from '../../../video/boxes';
import type { Canvas } from '../../../video/canvas';
import type { Frame } from '../../../video/frame';
import { THEMES, type Theme } from './art/themes';
import { paintGround } from './ground';
import { layOut, type Framing, type Layout } from './layout';
import { themeOf } from './themes';

/** The ground of the field, which is painted once for each window, framing and theme. */
export class Scenery {
  private readonly kept = new Memo<{ layout: Layout; ground: Canvas; canvas: Canvas }>();

  /** Fills what the field leaves of the frame, and gives a canvas that has only the ground on it. */
  begin(frame: Frame, framing: Framing, level = 1, span?: number): { layout: Layout; canvas: Canvas; theme: Theme } {
    const { width, height, look } = frame;
    const theme = THEMES[themeOf(level)];
    const { layout, ground, canvas } = this.kept.get([width, height, look, framing, theme, span], () => {
      const layout = { ...layOut(frame, framing), span };
      const ground = frame.canvasFor(layout.area);
      paintGround(ground, layout.rows, look.colours, theme, span);
      return { layout, ground, canvas: ground.clone() };
    });
    const { area } = layout;
    if (area.width < width || area.height < height - 2) drawDesktop(frame);
    canvas.copy(ground);
    return { layout, canvas, theme };
  }
}
