import { contains, overlap, type Point, type Rect, type Size } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import { textWidth } from '../../../../../text/width';
import type { Frame, Style } from '../../../../../video/frame';
import { puzzleAt } from '../../../rules/expedition/mine/places';
import type { Mine } from '../../../rules/expedition/state';
import { indexOf, isInside } from '../../../rules/expedition/tiles';
import type { MineScene, Signs } from '../scene';
import type { Goal } from './goal';

/** Lays words over one picture of a mine, so that they hide neither each other, nor a puzzle, nor what moves. */
export class Overlay {
  /** In cells. */
  readonly tile: Size;
  /** The cells of the puzzle that he is in. Nothing may cover them. */
  readonly puzzle?: Rect;
  private readonly taken: Rect[];

  constructor(
    readonly frame: Frame,
    readonly area: Rect,
    private readonly scene: MineScene,
    mine: Mine,
  ) {
    const { miner, creatures, worms, stones, fuses, shots, seen, terrain } = mine;
    const first = scene.cellOf({ x: 0, y: 0 });
    const second = scene.cellOf({ x: 1, y: 1 });
    this.tile = { width: second.x - first.x, height: second.y - first.y };
    const movers = [miner, ...creatures, ...worms, ...stones, ...shots].flatMap((each) => [each, each.came]);
    const isSeen = (at: Point): boolean => isInside(terrain, at) && seen[indexOf(terrain, at)] === 1;
    this.taken = [...movers, ...fuses].filter(isSeen).map((at) => this.rectOf(at));
    const room = puzzleAt(mine, miner);
    this.puzzle = room && this.rectOver(room);
    if (this.puzzle) this.reserve(this.puzzle);
  }

  get signs(): Signs | undefined {
    return this.scene.signs;
  }

  cellOf(tile: Point): Point {
    return this.scene.cellOf(tile);
  }

  rectOf(tile: Point): Rect {
    const { x, y } = this.cellOf(tile);
    return { x: x - (this.tile.width >> 1), y: y - (this.tile.height >> 1), ...this.tile };
  }

  /** The cells of a room. */
  rectOver(room: Rect): Rect {
    const { x, y, width, height } = this.rectOf(room);
    return { x, y, width: room.width * width, height: room.height * height };
  }

  shows(tile: Point): boolean {
    return contains(this.area, this.cellOf(tile));
  }

  reserve(rect: Rect): void {
    this.taken.push(rect);
  }

  /** Takes the first room that is free around one of some cells, moved into the picture. */
  claim({ width, height }: Size, middles: Point[]): Rect | undefined {
    const { area, taken } = this;
    const places = middles.map(({ x, y }) => ({
      x: clamp(x - (width >> 1), area.x, area.x + area.width - width),
      y: clamp(y - (height >> 1), area.y, area.y + area.height - height),
      width,
      height,
    }));
    const place = places.find((each) => !taken.some((other) => overlap(each, other)));
    if (place) this.reserve(place);
    return place;
  }

  /** Centred on the first of some cells where there is room. Returns whether there was. */
  write(text: string, style: Style, middles: Point[]): boolean {
    const place = this.claim({ width: textWidth(text), height: 1 }, middles);
    if (place) this.frame.text(place.x, place.y, text, style);
    return place !== undefined;
  }

  /** Just above a tile or just below it, with an arrow that points at it. */
  tag(tile: Point, name: string, style: Style, goal?: Goal): void {
    if (this.signs) return this.signs.drawPointer(tile, goal);
    const { x, y, width, height } = this.rectOf(tile);
    const middle = x + (width >> 1);
    if (!this.write(`▼${name}▼`, style, [{ x: middle, y: y - 1 }]))
      this.write(`▲${name}▲`, style, [{ x: middle, y: y + height }]);
  }
}
