import type { Point, Rect, Size } from '../../../../core/geometry';
import { rgb, type Colour } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { outlined } from '../../../../video/pixels/drawing';
import { PixelArt } from '../../../../video/pixels/pixel-art';
import { Surface, pixelsIn } from '../../../../video/pixels/surface';
import { GLEAM, GOLD, INK, RED, SKIN, STEEL, WOOD } from './inks';

const BORDER = 3;
export const UNCHARTED = [rgb(0x201c30), rgb(0x282438)];

const MARK_INKS = { r: RED[3], w: WOOD[5], k: INK, y: GOLD[3], s: SKIN[3], W: GLEAM };
export const HUT_MARK = outlined(new PixelArt(MARK_INKS, '..r.. .rrr. rrrrr .wkw.').sprite(), INK);
export const MINER_MARK = outlined(new PixelArt(MARK_INKS, '.yy. yyyy .ss. .WW.').sprite(), INK);

/** A small map of a whole terrain, in a wooden frame. */
export class Chart {
  private readonly surface = new Surface();
  private readonly sheet: Bitmap;
  private readonly inside: Size;

  /** `colourAt` gives nothing for a cell that has not been seen. */
  constructor(
    cells: Size,
    private readonly terrain: Size,
    colourAt: (x: number, y: number) => Colour | undefined,
  ) {
    const { width, height } = pixelsIn(cells);
    const inside = { width: width - 2 * BORDER, height: height - 2 * BORDER };
    const map = Bitmap.painted(inside.width, inside.height, (column, row) => {
      const x = Math.floor(((column + 0.5) * terrain.width) / inside.width);
      const y = Math.floor(((row + 0.5) * terrain.height) / inside.height);
      return colourAt(x, y) ?? UNCHARTED[Number(column % 8 === 4 || row % 8 === 4)];
    });
    this.inside = inside;
    this.sheet = new Bitmap(width, height);
    this.sheet.fill(INK);
    this.sheet.rect(1, 1, width - 2, height - 2, WOOD[2]);
    this.sheet.rect(1, 1, width - 3, height - 3, WOOD[4]);
    this.sheet.rect(2, 2, width - 4, height - 4, WOOD[1]);
    this.sheet.draw(map, BORDER, BORDER);
    for (const x of [1, width - 4]) for (const y of [1, height - 4]) this.sheet.rect(x, y, 3, 3, STEEL[3]);
  }

  /** Each mark stands on its cell. */
  draw(frame: Frame, place: Rect, marks: [at: Point, sprite: Bitmap][]): void {
    const { inside, terrain } = this;
    const bitmap = this.surface.begin(frame, place);
    bitmap.tile(this.sheet);
    for (const [{ x, y }, sprite] of marks) {
      const column = BORDER + ((x + 0.5) * inside.width) / terrain.width;
      bitmap.drawCentred(sprite, column, BORDER + (y * inside.height) / terrain.height);
    }
  }
}
