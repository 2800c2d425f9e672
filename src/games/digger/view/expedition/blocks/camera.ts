import type { Point, Size } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import { nearestCellCorner } from '../../../../../video/dots';
import type { Mine } from '../../../rules/expedition/state';

/** In tiles. The camera rests while so much shows on each side of the miner, because moving it changes every cell. */
const AHEAD = { x: 6, y: 4.5 };
/** Tiles in a tick. It is as fast as a fall, and faster along a row, where it has further to go. */
const SPEED = { x: 0.4, y: 0.2 };

/** The size of a tile, in dots. There is a picture of everything in each. */
export function tileSizeFor({ width, height }: Size): number {
  return width >= 120 && height >= 33 ? 6 : 4;
}

/** Follows the miner. Its positions are dots of the whole mine. */
export class Camera {
  private latest?: { at: Point; goal: Point; ticks: number };

  constructor(
    private readonly view: Size,
    private readonly tile: number,
  ) {}

  /** The top left corner of the view, on a whole column and line. */
  corner({ miner, terrain }: Mine, ticks: number): Point {
    const { view, tile } = this;
    const centred = { x: tile * (miner.x + 0.5) - view.width / 2, y: tile * (miner.y + 0.5) - view.height / 2 };
    // One tile of the bedrock around the mine stays in view.
    const spare = { x: tile * terrain.width - view.width, y: tile * terrain.height - view.height };
    const best = {
      x: spare.x < -2 * tile ? spare.x / 2 : clamp(centred.x, -tile, spare.x + tile),
      y: clamp(centred.y, 0, spare.y + tile),
    };
    const latest = (this.latest ??= { at: { ...best }, goal: best, ticks });
    const { at, goal } = latest;
    const slack = { x: view.width / 2 - tile * (AHEAD.x + 0.5), y: view.height / 2 - tile * (AHEAD.y + 0.5) };
    for (const axis of ['x', 'y'] as const) {
      const step = tile * SPEED[axis] * Math.abs(ticks - latest.ticks);
      if (Math.abs(centred[axis] - goal[axis]) > slack[axis]) goal[axis] = best[axis];
      at[axis] += clamp(goal[axis] - at[axis], -step, step);
    }
    latest.ticks = ticks;
    return nearestCellCorner(at);
  }
}
