import type { Point } from '../../../../../core/geometry';
import { BLACK, CLEAR, DARK_GREY, WHITE, mixed, type Colour } from '../../../../../video/colour';
import { COMMON_INKS, type Ink } from '../../../../../video/ink';
import type { ColourMode } from '../../../../../video/look';
import type { Art, Flips, Sprite } from '../../../../../video/sprite';
import type { Picture } from './arena';

/** A piece of a model. Places run from -100 to 100 both ways, and the upper half mirrors the lower. */
export interface Shape {
  /** The letter of its ink. */
  letter: string;
  covers(x: number, y: number): boolean;
  /** It is left out of a sprite with fewer rows. */
  leastRows?: number;
  /** It is not mirrored. */
  isSingle?: boolean;
}

export function bar(letter: string, left: number, right: number, top: number, bottom: number): Shape {
  return { letter, covers: (x, y) => x >= left && x < right && y >= top && y < bottom };
}

export function oval(letter: string, middleX: number, middleY: number, radiusX: number, radiusY: number): Shape {
  return { letter, covers: (x, y) => ((x - middleX) / radiusX) ** 2 + ((y - middleY) / radiusY) ** 2 <= 1 };
}

/** `outline` has its corners, as in "-100,0 50,80 50,0". */
export function plate(letter: string, outline: string): Shape {
  const corners = outline.split(' ').map((corner): Point => {
    const [x, y] = corner.split(',').map(Number);
    return { x, y };
  });
  const covers = (x: number, y: number): boolean => {
    const crossed = corners.filter((from, index) => {
      const to = corners.at(index - 1)!;
      return from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
    });
    return crossed.length % 2 === 1;
  };
  return { letter, covers };
}

export function detail(leastRows: number, ...shapes: Shape[]): Shape[] {
  return shapes.map((shape) => ({ ...shape, leastRows }));
}

export function single(...shapes: Shape[]): Shape[] {
  return shapes.map((shape) => ({ ...shape, isSingle: true }));
}

/** These inks shine by themselves, and so have no light or shadow. */
const LAMPS = 'WYOLk';
/** Up to this many rows, a picture that was drawn by hand reads better than shapes do. */
const SMALL_ROWS = 4;

/** `light` is from -1 to 1. */
function lit(ink: Ink, colours: ColourMode, light: number): Colour {
  const colour = ink[colours];
  if (colours === 'rgb') return mixed(colour, light > 0 ? WHITE : BLACK, 0.5 * Math.abs(light));
  return light < -0.5 && colour > DARK_GREY ? colour - DARK_GREY : colour;
}

/** A thing that is made of shapes, and lit from above. It is as fine as the window allows. */
export class Model implements Picture {
  private readonly inks: Record<string, Ink>;
  private readonly sprites = new Map<string, Sprite>();

  /** Later shapes lie on top. */
  constructor(
    inks: Record<string, Ink>,
    private readonly shapes: Shape[],
    private readonly small?: Art,
  ) {
    this.inks = { ...COMMON_INKS, ...inks };
  }

  sprite(width: number, height: number, colours: ColourMode, flips: Flips = {}): Sprite {
    if (this.small && height <= SMALL_ROWS) return this.small.sprite(width, height, colours, flips);
    const key = `${width} ${height} ${colours} ${flips.mirrored} ${flips.upsideDown}`;
    // Dragging a window's corner goes through very many sizes.
    if (this.sprites.size > 32) this.sprites.clear();
    if (!this.sprites.has(key)) this.sprites.set(key, this.paint(width, height, colours, flips));
    return this.sprites.get(key)!;
  }

  private paint(width: number, height: number, colours: ColourMode, flips: Flips): Sprite {
    const shapes = this.shapes.filter(({ leastRows = 0 }) => height >= leastRows);
    const tops = new Int32Array(width * height).map((_, at) => {
      const x = ((200 * (at % width) + 100) / width - 100) * (flips.mirrored ? -1 : 1);
      const y = ((200 * Math.floor(at / width) + 100) / height - 100) * (flips.upsideDown ? -1 : 1);
      return shapes.findLastIndex(({ covers, isSingle }) => covers(x, isSingle ? y : Math.abs(y)));
    });
    const pixels = tops.map((top, at) => {
      if (top < 0) return CLEAR;
      const { letter } = shapes[top];
      if (LAMPS.includes(letter)) return this.inks[letter][colours];
      const isUpperEdge = (tops[at - width] ?? -1) < top;
      const isLowerEdge = (tops[at + width] ?? -1) < top;
      const shadow = Math.floor(at / width) >= height / 2 ? 0.3 : 0;
      return lit(this.inks[letter], colours, 0.6 * (Number(isUpperEdge) - Number(isLowerEdge)) - shadow);
    });
    return { width, height, pixels };
  }
}
