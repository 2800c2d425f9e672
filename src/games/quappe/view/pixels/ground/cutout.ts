import { range } from '../../../../../core/numbers';
import { CLEAR } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';

interface Slice {
  top: number;
  picture: Bitmap;
  isSolid: boolean;
}

/** A wide picture with ragged edges. Its solid rows are copied whole and its empty ones left out, which is much quicker. */
export class Cutout {
  private readonly slices: Slice[] = [];

  /** `rise` is how far it reaches above the place that it is laid at. */
  constructor({ width, height, pixels }: Bitmap, rise = 0) {
    const kinds = range(0, height - 1).map((y) => {
      const row = pixels.subarray(y * width, (y + 1) * width);
      if (!row.includes(CLEAR)) return 'solid';
      return row.some((colour) => colour !== CLEAR) ? 'ragged' : 'empty';
    });
    for (let top = 0, bottom = 1; top < height; top = bottom++) {
      while (kinds[bottom] === kinds[top]) bottom++;
      const picture = new Bitmap(width, bottom - top, pixels.subarray(top * width, bottom * width));
      if (kinds[top] !== 'empty') this.slices.push({ top: top - rise, picture, isSolid: kinds[top] === 'solid' });
    }
  }

  layOn(bitmap: Bitmap, y: number): void {
    for (const { top, picture, isSolid } of this.slices) {
      if (isSolid) bitmap.tile(picture, 0, 0, { x: 0, y: y + top, width: picture.width, height: picture.height });
      else bitmap.draw(picture, 0, y + top);
    }
  }
}
