import { range } from '../../../../../core/numbers';
import { CLEAR } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { HOME_CENTRES, HOME_WIDTH } from '../../../rules/world';
import type { Band } from '../../layout';
import { pixelsAcross, plant, stand } from '../easel';
import { chance } from '../figure';
import type { Stage } from '../stage';
import type { Theme } from '../theme';
import { Cutout } from './cutout';
import { paintBankFace } from './edges';
import { paintHorizon } from './horizon';
import { paintLawn } from './lawn';
import { oneOf, swell, type Plot } from './plot';

/** Where the land ends in a column: at the foot of the home row, or at the back of a bay. */
function shoreAt({ across, down }: Plot, homes: Band, x: number): number {
  const reach = pixelsAcross({ across, down }, HOME_WIDTH) / 2 + across;
  const offset = Math.min(...HOME_CENTRES.map((centre) => Math.abs(x + 0.5 - pixelsAcross({ across, down }, centre))));
  const foot = homes.top + homes.height - down * (1 + 2 * swell(x / across / 6, 0, 1));
  if (offset >= reach) return Math.round(foot - 2 * down * Math.max(0, 1 - (offset - reach) / (3 * across)) ** 2);
  return Math.round(homes.top + down + (homes.height - 4 * down) * (offset / reach) ** 7);
}

/** All of it kills, so it is overgrown and leaves no room to land. */
function plantSpit(plot: Plot, middle: number, foot: number, spit: number): void {
  const { bitmap, theme, across, down } = plot;
  const side = spit % 2 ? 1 : -1;
  const inward = spit === 0 ? 6 : spit === HOME_CENTRES.length ? -4 : 2 * side;
  plant(bitmap, plot, theme.landmarks[spit], middle + inward * across, foot - 4 * down);
  plant(bitmap, plot, oneOf(theme.shrubs, chance(1, spit)), middle - 8 * side * across, foot - 2 * down, side);
  if (!theme.shore.length) return;
  for (const offset of [6 * side, 13 * side])
    stand(bitmap, oneOf(theme.shore, chance(offset, spit)).scaled(down), middle + offset * across, foot - down);
}

/** The sky, the country and the bank with its five bays, through which the water shows. */
export function paintFarBank({ width, across, down }: Stage, homes: Band, theme: Theme): Cutout {
  const foot = homes.top + homes.height;
  const bitmap = new Bitmap(width, foot + Math.ceil(3 * down));
  const floor = Math.round(homes.top - Math.max(3 * down, 0.16 * homes.top));
  const plot: Plot = { bitmap, across, down, theme, top: floor, height: foot - floor, row: 0 };
  paintHorizon(bitmap, plot, theme, floor);
  paintLawn(plot);
  for (let x = 0; x < width; x++) {
    const shore = shoreAt(plot, homes, x);
    bitmap.rect(x, shore, 1, bitmap.height, CLEAR);
    paintBankFace(plot, x, shore);
  }
  const [first, second] = HOME_CENTRES;
  for (const spit of range(0, HOME_CENTRES.length))
    plantSpit(plot, pixelsAcross(plot, first + (spit - 0.5) * (second - first)), foot, spit);
  return new Cutout(bitmap);
}
