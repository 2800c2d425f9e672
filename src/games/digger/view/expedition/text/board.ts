import type { Point } from '../../../../../core/geometry';
import type { Attribute } from '../../../../../video/attributes';
import { DOTS_PER_LINE } from '../../../../../video/dots';
import type { Pane } from '../../../../../video/pane';
import { sized, type Sizes } from '../../text/art';

interface Manner {
  /** Below 0, the picture is mirrored. */
  facing?: number;
  tint?: Attribute;
}

/** A pane with the tiles of a mine laid over it. `corner` is the mine's dot at its top left. */
export class Board {
  /** The lines of a tile. */
  readonly lines: number;

  constructor(
    readonly pane: Pane,
    private readonly corner: Point,
    readonly columns: number,
  ) {
    this.lines = columns / DOTS_PER_LINE;
  }

  /** The top left character of a tile, which may lie between others. */
  characterOf({ x, y }: Point): Point {
    const { corner, columns, lines } = this;
    return { x: Math.round(columns * x) - corner.x, y: Math.round(lines * y) - corner.y / DOTS_PER_LINE };
  }

  /** With a tile to spare, for what juts out of its own. */
  isInView(at: Point): boolean {
    const { pane, columns, lines } = this;
    const { x, y } = this.characterOf(at);
    return x > -2 * columns && x < pane.width + columns && y > -2 * lines && y < pane.height + lines;
  }

  /** In the middle of a tile's floor. */
  stand(sizes: Sizes, at: Point, { facing = 1, tint }: Manner = {}): void {
    const { pane, columns, lines } = this;
    const art = sized(sizes, columns);
    const { x, y } = this.characterOf(at);
    pane.draw(facing < 0 ? art.mirrored : art, x + ((columns - art.width) >> 1), y + lines - art.height, tint);
  }

  standOver(sizes: Sizes, { x, y }: Point): void {
    this.stand(sizes, { x, y: y - 1 });
  }

  /** Just outside a tile, on its left for -1 and on its right for 1. */
  standBeside(sizes: Sizes, at: Point, side: number): void {
    const art = sized(sizes, this.columns);
    const { x, y } = this.characterOf(at);
    if (side < 0) this.pane.draw(art.mirrored, x - art.width, y);
    else this.pane.draw(art, x + this.columns, y);
  }
}
