import type { Point } from '../../../../core/geometry';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { GARBAGE, HIDDEN_ROWS, type Square } from '../../rules/well';
import type { Kind } from '../../rules/pieces';
import type { SquareDrawer } from '../squares';
import { gemOf, ghost, jewel, stone } from './jewels';
import type { Shaft } from './shaft';

export interface FallingSquare extends Point {
  kind: Kind;
  seat?: number;
  glow: number;
}

export interface StackLook {
  /** How many pixels below its place a row of the well is drawn. */
  sagOf(row: number): number;
  /** How many shades lighter a square of the well is drawn. */
  liftOf(x: number, row: number): number;
  /** Whether two squares of the well were laid as one piece. */
  areJoined(one: Point, other: Point): boolean;
  /** A lost well has turned to stone. */
  isLost: boolean;
}

/** Draws the stack and the ghosts, and keeps the falling squares for a layer of their own. */
export class StackDrawer implements SquareDrawer {
  readonly fallingSquares: FallingSquare[] = [];
  private readonly firstRow: number;
  private readonly top: number;

  constructor(
    private readonly bitmap: Bitmap,
    private readonly shaft: Shaft,
    private readonly look: StackLook,
  ) {
    this.firstRow = HIDDEN_ROWS - shaft.headroom / shaft.square;
    this.top = shaft.y - shaft.headroom;
  }

  square(x: number, y: number, kind: Square, seat?: number): void {
    const { bitmap, shaft, look } = this;
    const { square } = shaft;
    const row = y + this.firstRow;
    const isStone = kind === GARBAGE || look.isLost;
    const sprite = isStone ? stone(square, x + 3 * row) : jewel(square, kind, seat, false, look.liftOf(x, row));
    if (y < 0) return;
    const [left, top] = [shaft.x + square * x, this.top + square * y + look.sagOf(row)];
    bitmap.draw(sprite, left, top);
    if (isStone || seat === undefined) return;
    // In Duplix neighbours share a colour, so only the outline of each piece stays dark.
    const solder = gemOf(kind, seat)[3];
    if (look.areJoined({ x, y: row }, { x: x - 1, y: row })) bitmap.rect(left - 2, top, 2, square - 2, solder);
    if (look.areJoined({ x, y: row }, { x, y: row - 1 })) bitmap.rect(left, top - 2, square - 2, 2, solder);
  }

  ghost(x: number, y: number, kind: Square, seat?: number): void {
    const { square } = this.shaft;
    const top = this.top + square * y + this.look.sagOf(y + this.firstRow);
    if (y >= 0) this.bitmap.draw(ghost(square, kind as Kind, seat), this.shaft.x + square * x, top);
  }

  falling(x: number, y: number, kind: Square, seat?: number, glow = 0): void {
    this.fallingSquares.push({ x, y, kind: kind as Kind, seat, glow });
  }

  finish(): void {}
}
