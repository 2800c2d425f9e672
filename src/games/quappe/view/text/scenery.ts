import { Memo } from '../../../../core/memo';
import { Frame } from '../../../../video/frame';
import { Pane } from '../../../../video/pane';
import type { Framing, Layout } from '../layout';
import { themeOf } from '../themes';
import { writeGround } from './ground';
import { layOutText } from './layout';
import { TEXT_THEMES } from './themes';

/** The ground of the field in characters, which is written once for each window, framing and theme. */
export class TextScenery {
  private readonly kept = new Memo<{ layout: Layout; ground: Frame }>();

  /** Fills the frame with the ground of a level, and gives a pane for what moves on it. */
  begin(frame: Frame, framing: Framing, level = 1, span?: number): { layout: Layout; pane: Pane } {
    const { width, height, look } = frame;
    const season = TEXT_THEMES[themeOf(level)];
    const { layout, ground } = this.kept.get([width, height, look, framing, season, span], () => {
      const layout = { ...layOutText(frame, framing), span };
      const ground = new Frame(width, height - 1, look);
      writeGround(new Pane(ground, layout.area), layout, season);
      return { layout, ground };
    });
    frame.copy(ground);
    return { layout, pane: new Pane(frame, layout.area) };
  }
}
