import type { Size } from '../../core/geometry';
import { hexOf, type Colour } from '../../video/colour';

export function pngOf({ width, height }: Size, colourAt: (x: number, y: number) => Colour): Buffer {
  const { PNG } = require('pngjs') as typeof import('pngjs');
  const data = Buffer.alloc(3 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const hex = hexOf(colourAt(x, y));
      data[at++] = hex >> 16;
      data[at++] = hex >> 8;
      data[at++] = hex;
    }
  }
  // One fixed filter, "up", is several times faster than trying all five on each row.
  return PNG.sync.write(Object.assign(new PNG(), { width, height, data }), {
    colorType: 2,
    inputColorType: 2,
    inputHasAlpha: false,
    filterType: 2,
  });
}
