import { CLEAR } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { Drawing, type Projection } from '../../../../video/pixels/drawing';
import { shadeAt, threshold, type Ramp } from '../../../../video/pixels/ramp';

/** How hot a place is. Both ways run from -1 to 1. Heat runs up to 1, and below 0 there is nothing. */
export type Heat = (x: number, y: number) => number;

/** A drawing of something that shines by itself, such as a flame or a shot. */
export class Glow extends Drawing {
  /** Where the heat is below `fringe`, it thins out into single pixels. */
  constructor(
    width: number,
    height: number,
    private readonly ramp: Ramp,
    private readonly heat: Heat,
    private readonly fringe = 0,
  ) {
    super(width, height);
  }

  protected render({ width, height, xAt, yAt }: Projection): Bitmap {
    return Bitmap.painted(width, height, (x, y) => {
      const across = (2 * xAt(x, y)) / this.width - 1;
      const down = (2 * yAt(x, y)) / this.height - 1;
      if (Math.abs(across) > 1 || Math.abs(down) > 1) return CLEAR;
      const heat = this.heat(across, down);
      return heat > this.fringe * threshold(x, y) ? shadeAt(this.ramp, heat, x, y, 0.4) : CLEAR;
    });
  }
}

export const orb: Heat = (x, y) => 1 - Math.sqrt(x * x + y * y);

/** A round head on the right, and a tail that thins out to the left. */
export const comet: Heat = (x, y) => {
  const head = 0.55;
  const body = x > head ? Math.sqrt(1 - ((x - head) / (1 - head)) ** 2) : ((x + 1) / (head + 1)) ** 0.7;
  return 1.3 * (body - Math.abs(y));
};

/** A sharp point on the right, and a long one to the left, around a white core. */
export const needle: Heat = (x, y) => {
  const shoulder = 0.45;
  const body = x > shoulder ? (1.1 - x) / (1.1 - shoulder) : (x + 1) / (shoulder + 1);
  return Math.abs(y) < body ? 0.2 + 1.05 * (body - Math.abs(y)) : 0;
};

/** Four rays. */
export const star: Heat = (x, y) => 1.9 * (1.08 - Math.abs(x) ** 0.6 - Math.abs(y) ** 0.6);
