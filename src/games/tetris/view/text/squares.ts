import { attribute, type Attribute } from '../../../../video/attributes';
import { BLACK, GREY } from '../../../../video/colour';
import { lineAt } from '../../../../video/dots';
import type { Pane } from '../../../../video/pane';
import type { Square } from '../../rules/well';
import type { SquareDrawer } from '../squares';
import { tilesFor, type Tile } from './tiles';

/** A line that a square shares with the one above or below it, where squares have an odd size. */
interface Seam {
  x: number;
  y: number;
  upper?: Tile;
  lower?: Tile;
}

/** Writes squares of one size as characters. `size` is in dots, and may be odd only where there are half blocks. */
export class SquareWriter implements SquareDrawer {
  private readonly seams = new Map<number, Seam>();
  private readonly ghostEdges = new Set<number>();

  constructor(
    private readonly pane: Pane,
    private readonly size: number,
  ) {}

  square(x: number, y: number, kind: Square, seat?: number): void {
    this.tile(x, y, tilesFor(this.pane, kind, seat).settled);
  }

  falling(x: number, y: number, kind: Square, seat?: number): void {
    this.tile(x, y, tilesFor(this.pane, kind, seat).falling);
  }

  ghost(x: number, y: number, kind: Square, seat?: number): void {
    const { size } = this;
    const top = lineAt(size * y);
    const bottom = lineAt(size * y + size - 1);
    const { ghost } = tilesFor(this.pane, kind, seat);
    if (seat) return this.pane.fill(':', ghost, { x: size * x, y: top, width: size, height: bottom - top + 1 });
    if (top === bottom) return this.stretch(size * x, top, '[ ]', ghost);
    this.ghostEdge(size * x, top, '┌─┐', ghost);
    for (let line = top + 1; line < bottom; line++) this.stretch(size * x, line, '│ │', ghost);
    this.ghostEdge(size * x, bottom, '└─┘', ghost);
  }

  finish(): void {
    for (const seam of this.seams.values()) this.writeSeam(seam);
  }

  /** Two squares of an odd size may have their edges on one line. */
  private ghostEdge(x: number, y: number, edge: string, style: Attribute): void {
    const key = y * this.pane.width + x;
    this.stretch(x, y, this.ghostEdges.has(key) ? '├─┤' : edge, style);
    this.ghostEdges.add(key);
  }

  private tile(x: number, y: number, tile: Tile): void {
    const { size, pane, seams } = this;
    const top = lineAt(size * y + 1);
    const bottom = top + lineAt(size) - 1;
    for (let line = top; line < bottom; line++) this.stretch(size * x, line, tile.face, tile.attribute);
    this.stretch(size * x, bottom, tile.foot, tile.attribute);
    if (size % 2 === 0) return;
    const isLower = y % 2 !== 0;
    const line = isLower ? top - 1 : top + lineAt(size);
    const key = line * pane.width + x;
    const seam = seams.get(key) ?? { x: size * x, y: line };
    seam[isLower ? 'lower' : 'upper'] = tile;
    seams.set(key, seam);
  }

  private writeSeam({ x, y, upper, lower }: Seam): void {
    const above = upper?.colour ?? BLACK;
    const below = lower?.colour ?? BLACK;
    if (upper && lower === upper) return this.stretch(x, y, upper.foot, upper.attribute);
    if (upper && lower && (above === below || this.pane.isMono))
      return this.stretch(x, y, '███', attribute(Math.max(above, below), BLACK));
    // Only a dark colour can be the background.
    if (!upper || below > GREY) this.stretch(x, y, '▄▄▄', attribute(below, above & GREY));
    else this.stretch(x, y, '▀▀▀', attribute(above, below));
  }

  private stretch(x: number, y: number, mark: string, style: Attribute): void {
    const width = this.size;
    this.pane.put(x, y, mark[0], style);
    for (let column = 1; column < width - 1; column++) this.pane.put(x + column, y, mark[1], style);
    this.pane.put(x + width - 1, y, mark[2], style);
  }
}
