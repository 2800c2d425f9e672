import { range } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { CLEAR } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { HOME_CENTRES, HOME_WIDTH } from '../../../rules/world';
import type { Band } from '../../layout';
import { PILLAR } from '../art/perches';
import { hairOf, pixelsAcross, plant, stand } from '../easel';
import type { Stage } from '../stage';
import type { Theme } from '../theme';
import { Cutout } from './cutout';
import { paintHorizon } from './horizon';
import { paintLawn } from './lawn';
import { oneOf, swell, type Plot } from './plot';

/** The country behind the bank is drawn so much smaller than what is in the game. */
const DISTANCE = 0.62;
/** The measures of a stone in the wall, in pixels of the rules. */
const STONE = { width: 6, height: 3 };

function halfBayOn(plot: Plot): number {
  return pixelsAcross(plot, HOME_WIDTH) / 2 + plot.across;
}

/** Where the land ends in a column: at the foot of the home row, or at the back of a bay. */
function shoreAt(plot: Plot, homes: Band, x: number): number {
  const { across, down } = plot;
  const reach = halfBayOn(plot);
  const offset = Math.min(...HOME_CENTRES.map((centre) => Math.abs(x + 0.5 - pixelsAcross(plot, centre))));
  const foot = homes.top + homes.height - down;
  if (offset >= reach) return Math.round(foot - down * Math.max(0, 1 - (offset - reach) / (2 * across)) ** 2);
  return Math.round(homes.top + down + 4 * down * (offset / reach) ** 6);
}

/** One column of the wall that holds the bank, under its pale coping. */
function paintWall({ bitmap, theme, across, down }: Plot, x: number, foot: number, height: number): void {
  const { stone, water } = theme;
  const hair = hairOf({ across, down });
  const top = foot - Math.round(height * down);
  for (let y = top; y < foot; y++) {
    const rise = (foot - 1 - y) / down / STONE.height;
    const along = x / across / STONE.width + Math.floor(rise) / 2;
    const isJoint = along % 1 < 1 / STONE.width || rise % 1 < 0.3;
    bitmap.plot(x, y, stone[isJoint ? 1 : 2 + Math.round(chance(Math.floor(along), Math.floor(rise)))]);
  }
  bitmap.rect(x, top - hair, 1, hair, stone[5]);
  bitmap.rect(x, top, 1, hair, stone[4]);
  bitmap.rect(x, foot, 1, 2 * hair, water[1]);
  if (swell(x / across / 4, foot, 5) > 0.05) bitmap.rect(x, foot, 1, hair, water[7]);
}

/** All of it kills, so it is overgrown and leaves no room to land. */
function plantSpit(plot: Plot, middle: number, foot: number, spit: number): void {
  const { bitmap, theme, across, down } = plot;
  const far = { across: DISTANCE * across, down: DISTANCE * down };
  const side = spit % 2 ? 1 : -1;
  const inward = spit === 0 ? 6 : spit === HOME_CENTRES.length ? -4 : 2 * side;
  plant(bitmap, far, theme.landmarks[spit], middle + inward * across, foot - 9 * down);
  for (const offset of [-10, 10, -4 * side])
    plant(bitmap, far, oneOf(theme.shrubs, chance(offset, spit)), middle + offset * across, foot - 6 * down, side);
}

/** The sky, the country and the bank with its five bays. */
export function paintFarBank({ width, across, down }: Stage, homes: Band, theme: Theme): Cutout {
  const foot = homes.top + homes.height;
  const bitmap = new Bitmap(width, foot + Math.ceil(3 * down));
  const floor = Math.round(homes.top - Math.max(2 * down, 0.16 * homes.top));
  const plot: Plot = { bitmap, across, down, theme, top: floor, height: foot - floor, row: 0 };
  paintHorizon(bitmap, plot, theme, floor);
  paintLawn(plot);
  for (let x = 0; x < width; x++) {
    const shore = shoreAt(plot, homes, x);
    bitmap.rect(x, shore, 1, bitmap.height, CLEAR);
    // Deep shade sets off whatever is in a bay.
    if (shore < foot - 3 * down) bitmap.rect(x, shore, 1, foot - down - shore, theme.water[0]);
    paintWall(plot, x, shore, shore > foot - 3 * down ? 5 : 2);
  }
  for (const centre of HOME_CENTRES)
    for (const side of [-1, 1])
      stand(bitmap, PILLAR.at(plot), pixelsAcross(plot, centre) + side * (halfBayOn(plot) + across), foot);
  const [first, second] = HOME_CENTRES;
  for (const spit of range(0, HOME_CENTRES.length))
    plantSpit(plot, pixelsAcross(plot, first + (spit - 0.5) * (second - first)), foot, spit);
  return new Cutout(bitmap);
}
