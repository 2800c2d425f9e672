import type { Rect } from '../../../core/geometry';
import type { ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import { BLACK, CLEAR, DARK_GREY, mixed } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame, Style } from '../../../video/frame';
import { SQUARES, fallingArt, glowing, settledArt, type SquareArt } from './art';
import type { Square } from '../rules/well';

/** The smallest square has room for only a glint and a shadow. Larger ones are bevelled. */
export function paintSquare(
  canvas: Canvas,
  left: number,
  top: number,
  size: number,
  kind: Square,
  colours: ColourMode,
  { face, light, shadow } = SQUARES[kind],
): void {
  const dark = shadow[colours];
  canvas.rect(left, top, size, size, face[colours]);
  // Garbage lies in long rows, which studs help to count. Dark ones would look like its holes.
  if (size === 2 && kind === 'G' && colours === 'rgb') return canvas.rect(left, top, 1, 1, light.rgb);
  if (size === 2) {
    canvas.rect(left, top, 0.5, 1, light[colours]);
    return canvas.rect(left + 1.5, top, 0.5, 2, dark);
  }
  canvas.rect(left, top, size - 1, 1, light[colours]);
  canvas.rect(left, top, 1, size - 1, light[colours]);
  canvas.rect(left + 1, top + size - 1, size - 1, 1, dark);
  canvas.rect(left + size - 1, top + 1, 1, size - 1, dark);
}

/** Draws squares of one size into a part of the frame. `x` and `y` count squares from its corner. A seat is for Duplix. */
export interface SquareDrawer {
  square(x: number, y: number, kind: Square, seat?: number): void;
  /** `glow`, from 0 to 1, sets a landed piece off from the stack. */
  falling(x: number, y: number, kind: Square, seat?: number, glow?: number): void;
  /** Where a piece would land. */
  ghost(x: number, y: number, kind: Square, seat?: number): void;
  /** Must follow the last square. */
  finish(): void;
}

/** Paints squares as blocks. `size` is in dots. */
export class SquarePainter implements SquareDrawer {
  /** With `isPlain`, a square is a pair of characters, as in 1989. */
  constructor(
    private readonly frame: Frame,
    private readonly area: Rect,
    readonly size: number,
    private readonly colours: ColourMode,
    private readonly isPlain = false,
    private readonly canvas = frame.canvasFor(area),
  ) {}

  square(x: number, y: number, kind: Square, seat?: number): void {
    this.solid(x, y, kind, settledArt(kind, seat));
  }

  falling(x: number, y: number, kind: Square, seat?: number, glow = 0): void {
    this.solid(x, y, kind, glowing(fallingArt(kind, seat), glow));
  }

  ghost(x: number, y: number, kind: Square, seat?: number): void {
    const { size, colours, canvas } = this;
    const { face } = fallingArt(kind, seat);
    if (size === 2) return this.characters(x, y, '[]', { fg: face[colours], bg: BLACK });
    const faint = seat === undefined ? DARK_GREY : face.sixteen;
    const colour = colours === 'rgb' ? mixed(face.rgb, BLACK, 0.5) : faint;
    canvas.rect(size * x, size * y, size, size, colour);
    canvas.rect(size * x + 1, size * y + 1, size - 2, size - 2, BLACK);
  }

  finish(): void {
    this.frame.addLayer(this.canvas, this.area.x, this.area.y);
  }

  private solid(x: number, y: number, kind: Square, art: SquareArt): void {
    const { size, colours, canvas } = this;
    if (this.isPlain) return this.characters(x, y, '[]', { fg: art.shadow[colours], bg: art.face[colours] });
    paintSquare(canvas, size * x, size * y, size, kind, colours, art);
  }

  private characters(x: number, y: number, pair: string, style: Style): void {
    const { area, size } = this;
    if (!this.isPlain) this.canvas.rect(size * x, size * y, size, size, CLEAR);
    const left = area.x + size * x;
    const top = area.y + lineAt(size * y);
    for (let line = 0; y >= 0 && line < lineAt(size); line++) {
      for (let column = 0; column < size; column++)
        this.frame.put(left + column, top + line, pair.charCodeAt(column % 2), style.fg, style.bg);
    }
  }
}
