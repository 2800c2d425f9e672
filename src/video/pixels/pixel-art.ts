import { CLEAR, rgb } from '../colour';
import { Bitmap } from './bitmap';
import { Drawing, type Projection } from './drawing';

/** The colour of each letter, as 0xRRGGBB or from a ramp. */
export type Inks = Record<string, number>;

/** Twice the size, with steps in slopes cut in half: the Scale2x rule. */
function doubled(source: Bitmap): Bitmap {
  return Bitmap.painted(2 * source.width, 2 * source.height, (x, y) => {
    const [column, row] = [x >> 1, y >> 1];
    const [right, down] = [x & 1 ? 1 : -1, y & 1 ? 1 : -1];
    const beside = source.at(column + right, row);
    const beyond = source.at(column, row + down);
    const isOnSlope =
      beside === beyond && beside !== source.at(column - right, row) && beyond !== source.at(column, row - down);
    return isOnSlope ? beside : source.at(column, row);
  });
}

/** A drawing that is set pixel by pixel, as rows of letters. A dot is see-through. Where it is enlarged, slopes are smoothed. */
export class PixelArt extends Drawing {
  private readonly rows: string[];

  constructor(
    private readonly inks: Inks,
    text: string,
  ) {
    const rows = text.trim().split(/\s+/);
    super(rows[0].length, rows.length);
    this.rows = rows;
    const unknown = [...new Set(rows.join(''))].find((letter) => letter !== '.' && inks[letter] === undefined);
    if (unknown) throw new Error(`There is no ink "${unknown}" for this picture: ${text}`);
    if (rows.some((row) => row.length !== this.width))
      throw new Error(`The rows of this picture differ in length: ${text}`);
  }

  /** The same picture with some inks changed. */
  withInks(inks: Inks): PixelArt {
    return new PixelArt({ ...this.inks, ...inks }, this.rows.join(' '));
  }

  protected render({ width, height, scale, xAt, yAt }: Projection): Bitmap {
    const { rows, inks } = this;
    let source = Bitmap.painted(this.width, this.height, (x, y) =>
      rows[y][x] === '.' ? CLEAR : rgb(inks[rows[y][x]]),
    );
    while (source.width < scale * this.width) source = doubled(source);
    const fineness = source.width / this.width;
    return Bitmap.painted(width, height, (x, y) =>
      source.at(Math.floor(fineness * xAt(x, y)), Math.floor(fineness * yAt(x, y))),
    );
  }
}
