import { chance } from '../../../../../core/random';
import { shadeAt, type Ramp } from '../../../../../video/pixels/ramp';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { footOf, hairOf } from '../easel';
import { type Scale } from '../figure';
import { CHALK, IRON, SHADE, WOOD, shades } from '../palette';
import { cover, swell, type Plot } from './plot';

/** How far each rail is above the feet of what stands in the lane, in pixels of the rules. */
const RAILS = [8, 3];
const SLEEPER_GAP = 10;
const BALLAST = shades(0x1c1820, 0x585058, 0x888078, 0xb0a898);

const STEEL = [IRON[1], IRON[2], IRON[4], CHALK[2]];

/** Along a lane with this middle. */
export function drawRails(bitmap: Bitmap, scale: Scale, middle: number, steel: Ramp): void {
  const hair = hairOf(scale);
  for (const rise of RAILS) {
    const y = footOf(scale, middle) - Math.round(rise * scale.down);
    bitmap.rect(0, y, bitmap.width, hair, steel[3]);
    bitmap.rect(0, y + hair, bitmap.width, hair, steel[1]);
  }
}

export function paintRailway(plot: Plot): void {
  const { bitmap, top, height, row, across, down } = plot;
  const middle = top + height / 2;
  cover(plot, (u, v, x, y, depth) => {
    // The bed is a bank of gravel, whose near side lies in shade.
    const bed = depth > 0.9 ? 0 : depth < 0.1 ? 0.2 : 0.42;
    return shadeAt(BALLAST, bed + 0.3 * swell(u / 1.6, v / 1.2, 1) + 0.14 * swell(u / 30, v / 9, 2), x, y, 0);
  });
  const first = footOf(plot, middle) - 10 * down;
  for (let sleeper = -1; SLEEPER_GAP * sleeper * across < bitmap.width; sleeper++) {
    const x = Math.round((SLEEPER_GAP * sleeper + 5 * (row & 1)) * across);
    const shade = chance(sleeper, row) < 0.3 ? 2 : 1;
    bitmap.rect(x + across, first + down, 4 * across, 11 * down, SHADE);
    bitmap.rect(x, first, 4 * across, 11 * down, WOOD[shade]);
    bitmap.rect(x, first, across, 11 * down, WOOD[shade + 1]);
  }
  for (const rise of RAILS)
    bitmap.rect(
      0,
      footOf(plot, middle) - Math.round(rise * down) + 2 * hairOf(plot),
      bitmap.width,
      hairOf(plot),
      SHADE,
    );
  drawRails(bitmap, plot, middle, STEEL);
}
