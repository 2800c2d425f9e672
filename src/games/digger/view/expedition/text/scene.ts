import type { Point, Rect } from '../../../../../core/geometry';
import type { Frame } from '../../../../../video/frame';
import type { Mine } from '../../../rules/expedition/state';
import type { MineScene } from '../scene';

export class TextScene implements MineScene {
  constructor(
    frame: Frame,
    private readonly area: Rect,
    mine: Mine,
  ) {
    void frame;
    void mine;
  }
  draw(): void {}
  cellOf(): Point {
    return { x: this.area.width >> 1, y: this.area.height >> 1 };
  }
}
