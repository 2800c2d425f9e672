import type { Point, Rect } from '../../../../../core/geometry';
import type { Canvas } from '../../../../../video/canvas';
import { rgb, type Colour } from '../../../../../video/colour';
import { cellShowing, nearestCellCorner } from '../../../../../video/dots';
import type { Frame } from '../../../../../video/frame';
import type { Ink } from '../../../../../video/ink';
import type { Look } from '../../../../../video/look';
import type { Art, Flips } from '../../../../../video/sprite';

interface Stance extends Flips {
  tint?: Colour;
  /** Dots by which it stands out above its tile. */
  rise?: number;
  /** Dots by which it stands out on every side. */
  bulge?: number;
}

const RGB_BLACK = rgb(0);

/** `mixed` for RGB colours, without its garbage, because this runs for most pixels of a picture. */
export function blended(first: Colour, second: Colour, share: number): Colour {
  const taken = Math.round(64 * share);
  const redAndBlue = ((first & 0xff00ff) * (64 - taken) + (second & 0xff00ff) * taken) >> 6;
  const green = ((first & 0xff00) * (64 - taken) + (second & 0xff00) * taken) >> 6;
  return RGB_BLACK | (redAndBlue & 0xff00ff) | (green & 0xff00);
}

/** One picture of a mine while it is painted. Places are in tiles, and may have fractions. */
export class Easel {
  readonly look: Look;
  /** The tiles that show, in whole or in part. */
  readonly inView: Rect;

  /** The canvas fills `area` of the frame, and `corner` is the mine's dot at its top left. */
  constructor(
    private readonly frame: Frame,
    private readonly area: Rect,
    readonly canvas: Canvas,
    readonly tile: number,
    private readonly corner: Point,
  ) {
    const x = Math.floor(corner.x / tile);
    const y = Math.floor(corner.y / tile);
    const width = Math.ceil((corner.x + canvas.width) / tile) - x;
    this.inView = { x, y, width, height: Math.ceil((corner.y + canvas.height) / tile) - y };
    this.look = frame.look;
  }

  forEachTile(visit: (at: Point) => void): void {
    const { x: left, y: top, width, height } = this.inView;
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) visit({ x, y });
  }

  /** The top left corner of a tile. It keeps to whole cells, for which the pictures are drawn. */
  dotOf({ x, y }: Point): Point {
    return nearestCellCorner({ x: this.tile * x - this.corner.x, y: this.tile * y - this.corner.y });
  }

  middleOf(at: Point): Point {
    const { x, y } = this.dotOf(at);
    return { x: x + this.tile / 2, y: y + this.tile / 2 };
  }

  cellOf(at: Point): Point {
    return cellShowing(this.area, this.middleOf(at));
  }

  colourOf(ink: Ink): Colour {
    return ink[this.look.colours];
  }

  stamp(art: Art, at: Point, stance: Stance = {}): void {
    const { rise = 0, bulge = 0 } = stance;
    const { x, y } = this.dotOf(at);
    const size = this.tile + 2 * bulge;
    const box = { x: x - bulge, y: y - bulge - rise, width: size, height: size + rise };
    this.canvas.draw(art, box, this.look.colours, stance);
  }

  /** Over a tile and the one on its right. */
  stampWide(art: Art, at: Point, flips: Flips = {}): void {
    this.canvas.draw(art, { ...this.dotOf(at), width: 2 * this.tile, height: this.tile }, this.look.colours, flips);
  }

  /** Tints a whole tile. Without shades of colour it is hatched instead. */
  wash(at: Point, ink: Ink, share: number): void {
    const { canvas, tile, look } = this;
    const { x, y } = this.dotOf(at);
    if (look.colours !== 'rgb') {
      for (let row = 0; row < tile; row++)
        for (let column = row % 2; column < tile; column += 2)
          canvas.rect(x + column, y + row, 1, 1, this.colourOf(ink));
      return;
    }
    const { width, height, pixels } = canvas.bitmap;
    const across = width / canvas.width;
    const down = height / canvas.height;
    for (let row = Math.max(0, y * down); row < Math.min(height, (y + tile) * down); row++)
      for (let column = Math.max(0, x * across); column < Math.min(width, (x + tile) * across); column++)
        pixels[row * width + column] = blended(pixels[row * width + column], ink.rgb, share);
  }

  /** A few characters around a dot of the picture, for what is too fine for blocks. */
  mark(dot: Point, signs: string, fg: Ink, bg?: Ink): void {
    const { area, canvas } = this;
    const x = Math.ceil(dot.x - signs.length / 2);
    if (x < 0 || x + signs.length > canvas.width || dot.y < 0 || dot.y >= canvas.height) return;
    const cell = cellShowing(area, { x, y: dot.y });
    this.frame.text(cell.x, cell.y, signs, { fg: this.colourOf(fg), bg: bg && this.colourOf(bg) });
  }

  /** On the line above a tile. */
  markAbove(at: Point, signs: string, fg: Ink, bg?: Ink): void {
    this.mark({ x: this.middleOf(at).x, y: this.dotOf(at).y - 1 }, signs, fg, bg);
  }
}
