import { Memo } from '../../../core/memo';
import type { ColourMode } from '../../../video/look';
import { drawDesktop } from '../../../video/boxes';
import type { Canvas } from '../../../video/canvas';
import type { Frame } from '../../../video/frame';
import { THEMES, type Theme } from './art/themes';
import { paintGround } from './ground';
import { layOut, type Layout } from './layout';
import { themeOf } from './themes';

/** The ground of the field, which is painted once for each window and theme. */
export class Scenery {
  private readonly kept = new Memo<{ layout: Layout; ground: Canvas; canvas: Canvas }>();

  /** Fills what the field leaves of the frame, and gives a canvas that has only the ground on it. */
  begin(frame: Frame, colours: ColourMode, level = 1): { layout: Layout; canvas: Canvas; theme: Theme } {
    const theme = THEMES[themeOf(level)];
    const { layout, ground, canvas } = this.kept.get([frame.width, frame.height, frame.look, colours, theme], () => {
      const layout = layOut(frame);
      const ground = frame.canvasFor(layout.area);
      paintGround(ground, layout.rows, colours, theme);
      return { layout, ground, canvas: ground.clone() };
    });
    const { area, isCompact } = layout;
    if (area.width < frame.width || area.height < frame.height - (isCompact ? 1 : 2)) drawDesktop(frame);
    canvas.copy(ground);
    return { layout, canvas, theme };
  }
}
