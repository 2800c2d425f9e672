import type { Point, Size } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { nearestCellCorner } from '../../../video/dots';
import type { Round } from '../rules/state';

/** The camera rests until the miner is this near to an edge, as a share of the view. Moving it changes every cell. */
const MARGIN = 0.27;
const GLIDE_TICKS = 10;

/** The size of a cell of the terrain, in dots. The miner is two of them. */
export function cellSizeFor(area: Size): number {
  return clamp(Math.round(Math.min(area.height / 10.5, area.width / 26)), 3, 8);
}

/** Follows the miner. Its positions are dots of the whole terrain, on whole columns and lines. */
export class Camera {
  private glide?: { from: Point; to: Point; tick: number };

  constructor(
    private readonly view: Size,
    private readonly cell: number,
    private readonly margin = MARGIN,
  ) {}

  /** The top left corner of the view. */
  corner({ miner, terrain }: Round, ticks: number): Point {
    const { view, cell, margin } = this;
    const focus = { x: cell * (miner.x + 0.5), y: cell * miner.y };
    // One cell of the bedrock around the map stays in view, and room for the hut above it.
    const centred = nearestCellCorner({
      x: centredOn(focus.x, view.width, -cell, cell * (terrain.width + 1)),
      y: centredOn(focus.y + cell, view.height, -4 * cell, cell * (terrain.height + 1)),
    });
    this.glide ??= { from: centred, to: centred, tick: -Infinity };
    const { to } = this.glide;
    const isNearEdge = (place: number, room: number): boolean => place < margin * room || place > (1 - margin) * room;
    const x = isNearEdge(focus.x - to.x, view.width) ? centred.x : to.x;
    const y = isNearEdge(focus.y - to.y, view.height) ? centred.y : to.y;
    if (x !== to.x || y !== to.y) this.glide = { from: this.placeAt(ticks), to: { x, y }, tick: ticks };
    return this.placeAt(ticks);
  }

  private placeAt(ticks: number): Point {
    const { from, to, tick } = this.glide!;
    const share = Math.min(1, (ticks - tick) / GLIDE_TICKS);
    return nearestCellCorner({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  }
}

/** A world that is smaller than the view lies in its middle. */
function centredOn(focus: number, room: number, first: number, end: number): number {
  return end - first <= room ? (first + end - room) / 2 : clamp(focus - room / 2, first, end - room);
}
