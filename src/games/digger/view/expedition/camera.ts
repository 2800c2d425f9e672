import type { Point, Rect, Size } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { nearestCellCorner } from '../../../../video/dots';
import { puzzleAt } from '../../rules/expedition/mine/places';
import type { Mine } from '../../rules/expedition/state';

/** In tiles. The camera rests for as long as so many show on each side of the miner. */
const AHEAD = { x: 7, y: 5 };
const GLIDE_TICKS = 8;

/** In tiles, with fractions. */
export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + (width - 1) / 2, y: y + (height - 1) / 2 };
}

/** Follows the miner, and holds still on a puzzle. Its positions are dots of the whole mine, on whole columns and lines. */
export class Camera {
  private glide?: { from: Point; to: Point; tick: number };

  constructor(
    private readonly view: Size,
    private readonly cell: number,
  ) {}

  /** The top left corner of the view. */
  corner(mine: Mine, ticks: number): Point {
    const { view, cell } = this;
    const { miner, terrain } = mine;
    const puzzle = puzzleAt(mine, miner);
    const focus = puzzle ? middleOf(puzzle) : miner;
    // One tile of the bedrock around the mine stays in view.
    const centred = nearestCellCorner({
      x: this.centredOn(focus.x, view.width, terrain.width),
      y: this.centredOn(focus.y, view.height, terrain.height),
    });
    this.glide ??= { from: centred, to: centred, tick: -Infinity };
    const { to } = this.glide;
    const isCramped = (place: number, room: number, ahead: number): boolean =>
      puzzle !== undefined || Math.min(place, room - place - cell) < ahead * cell;
    const x = isCramped(cell * miner.x - to.x, view.width, AHEAD.x) ? centred.x : to.x;
    const y = isCramped(cell * miner.y - to.y, view.height, AHEAD.y) ? centred.y : to.y;
    if (x !== to.x || y !== to.y) this.glide = { from: this.placeAt(ticks), to: { x, y }, tick: ticks };
    return this.placeAt(ticks);
  }

  private centredOn(tile: number, room: number, tiles: number): number {
    const { cell } = this;
    const last = cell * (tiles + 1) - room;
    return clamp(cell * (tile + 0.5) - room / 2, Math.min(-cell, last), last);
  }

  private placeAt(ticks: number): Point {
    const { from, to, tick } = this.glide!;
    const share = clamp((ticks - tick) / GLIDE_TICKS, 0, 1);
    return nearestCellCorner({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  }
}
