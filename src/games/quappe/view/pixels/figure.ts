import type { Size } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import type { Colour } from '../../../../video/colour';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { outlined, type Pose } from '../../../../video/pixels/drawing';
import { Model } from '../../../../video/pixels/model';
import { box, type Material, type Part } from '../../../../video/pixels/parts';
import type { PixelArt } from '../../../../video/pixels/pixel-art';
import { INK } from './palette';

/** The picture's pixels to a pixel of the rules. */
export interface Scale {
  across: number;
  down: number;
}

/** From this scale on, a model has room for more detail than a picture that is set pixel by pixel. */
const FINE_SCALE = 1.3;

interface FigureOptions {
  /** What stands in for the model at its smallest. */
  small?: PixelArt;
  outline?: Colour;
  /** How large it is drawn, if not as large as it was built. */
  size?: Size;
}

/** A model with a line around it. It is measured in pixels of the rules, and faces right. */
export class Figure {
  private readonly model: Model;
  private readonly inked = new WeakMap<Bitmap, Bitmap>();

  constructor(
    width: number,
    height: number,
    parts: (Part | Part[])[],
    private readonly options: FigureOptions = {},
  ) {
    this.model = new Model(width, height, parts, { outline: false });
  }

  at({ across, down }: Scale, pose?: Pose): Bitmap {
    const { small, outline = INK, size = this.model } = this.options;
    const drawing = small && across < FINE_SCALE ? small : this.model;
    const plain = drawing.sprite(across * size.width, down * size.height, pose);
    if (!this.inked.has(plain)) this.inked.set(plain, outlined(plain, outline));
    return this.inked.get(plain)!;
  }
}

/** The pictures of one round of a movement. `swing` is the angle of each within the round. */
export function cycle(count: number, make: (swing: number, step: number) => Figure): Figure[] {
  return range(0, count - 1).map((step) => make((2 * Math.PI * step) / count, step));
}

/** A flat patch on the parts before. */
export function patch(x: number, y: number, width: number, height: number, material: Material): Part {
  return box(x, y, width, height, material, { bevel: 0, isMarking: true });
}

/** A flat piece that stands by itself. */
export function slab(x: number, y: number, width: number, height: number, material: Material): Part {
  return box(x, y, width, height, material, { bevel: 0 });
}
