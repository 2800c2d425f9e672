import type { Point, Rect, Size } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';

/** In cells: how far the miner strays from the middle before the camera follows, and its least speed for a tick. */
const SLACK = { x: 1.5, y: 0.6 };
const SPEED = 0.26;
/** The share of a long way that it covers in a tick. */
const EASE = 0.12;

/** Follows a place pixel by pixel. It keeps in step with a walker, so that he does not tremble in the picture. */
export class GlidingCamera {
  isMoving = false;
  private latest?: Point & { time: number };

  /** `bounds` are the cells that it may show. */
  constructor(
    private readonly view: Size,
    private readonly cell: number,
    private readonly bounds: Rect,
  ) {}

  /** The map's pixel at the top left. The focus is a cell, which `isExact` puts in the very middle. */
  corner(focus: Point, time: number, isExact = false): Point {
    const { view, cell, bounds, latest } = this;
    const passed = latest ? Math.abs(time - latest.time) : Infinity;
    this.isMoving = false;
    const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
      const centred = Math.round(cell * (focus[axis] + 0.5)) - (view[side] >> 1);
      const from = latest?.[axis] ?? centred;
      const slack = isExact ? 0 : Math.round(cell * SLACK[axis]);
      const first = cell * bounds[axis];
      const last = first + cell * bounds[side] - view[side];
      const pushed = clamp(from, centred - slack, centred + slack);
      const wanted = last < first ? (first + last) / 2 : clamp(pushed, first, last);
      const way = Math.abs(wanted - from);
      const step = Math.max(SPEED * cell, EASE * way) * passed;
      if (way <= step || way > view[side]) return wanted;
      this.isMoving = true;
      return from + Math.sign(wanted - from) * step;
    };
    this.latest = { x: along('x', 'width'), y: along('y', 'height'), time };
    return { x: Math.round(this.latest.x), y: Math.round(this.latest.y) };
  }
}
