import type { Rect, Size } from '../../../../core/geometry';
import { Memo } from '../../../../core/memo';
import type { Frame } from '../../../../video/frame';
import { Surface } from '../../../../video/pixels/surface';
import type { ViewContext } from '../../../view';
import { Explosions } from './explosions';
import { Screen } from './screen';
import { PixelSky } from './sky/sky';

export type Clock = Pick<ViewContext, 'ticks' | 'sinceTick'>;

interface Moment {
  level: number;
  steps: number;
  phase: string;
}

/** What the picture of either mode begins with, and keeps from frame to frame. */
export class Stage {
  readonly explosions = new Explosions();
  private readonly surface = new Surface();
  private readonly screen = new Memo<Screen>();
  private readonly sky = new Memo<PixelSky>();

  constructor(private readonly field: Size) {}

  /** Lays the sky over the area. `levelTime` is how many ticks the level has scrolled for. */
  begin(frame: Frame, area: Rect, { level, steps, phase }: Moment, clock: Clock, levelTime: number): Screen {
    const { ticks, sinceTick = 1 } = clock;
    const bitmap = this.surface.begin(frame, area);
    const screen = this.screen.get([bitmap.pixels], () => new Screen(bitmap, this.field));
    // Around a wreck nothing moves but the fire.
    screen.showMoment(steps, phase === 'wrecked' ? 0 : 1 - sinceTick, frame.look.isCalm);
    this.explosions.advance(ticks + sinceTick);
    this.sky.get([screen, level], () => new PixelSky(bitmap, level)).paint(bitmap, screen.time, levelTime);
    return screen;
  }
}
