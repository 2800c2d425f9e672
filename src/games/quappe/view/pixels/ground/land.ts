import { Bitmap } from '../../../../../video/pixels/bitmap';
import type { Scale } from '../figure';
import { IRON, tones } from '../palette';
import type { Theme } from '../theme';
import { Cutout } from './cutout';
import { paintDrifts, paintFringe, paintKerb, paintLowerShore, paintUpperShore } from './edges';
import { dapple, paintLawn, strewLitter } from './lawn';
import type { Plot } from './plot';
import { paintRailway } from './rails';
import { paintRoad } from './road';

export type Surface = 'grass' | 'road' | 'rails' | 'water';

/** One row of dry land, and what lies next to it. */
export interface Land {
  surface: Surface;
  above?: Surface;
  below?: Surface;
  row: number;
  height: number;
  theme: Theme;
  /** Which way the traffic goes, which arrows on a road show. */
  heading?: number;
  /** The lawn below it is of another kind. */
  isFrontier?: boolean;
}

/** How far reeds and banks reach into the next rows, in pixels of the rules. */
const OVERHANG = 7;
const CONCRETE = tones(0x484c54, 0xd0ccbc);

export function paintLand(
  stage: Scale & { width: number },
  { surface, above, below, row, height, theme, heading = 0, isFrontier }: Land,
): Cutout {
  const { width, across, down } = stage;
  const top = Math.ceil(OVERHANG * down);
  const plot: Plot = { bitmap: new Bitmap(width, height + 2 * top), across, down, top, height, row, theme };
  if (surface === 'road') paintRoad(plot, below === 'road', heading);
  if (surface === 'rails') paintRailway(plot);
  if (surface === 'grass') {
    paintLawn(plot);
    for (const side of [-1, 1]) {
      const neighbour = side < 0 ? above : below;
      if (neighbour === 'road' || neighbour === 'rails') paintKerb(plot, side);
      if (neighbour === 'road') paintDrifts(plot, side);
    }
    strewLitter(plot);
  }
  if (surface !== 'rails') dapple(plot);
  if (isFrontier) paintFringe(plot);
  if (above === 'water') paintUpperShore(surface === 'grass' ? plot : quayOf(plot));
  if (below === 'water') paintLowerShore(surface === 'grass' ? plot : quayOf(plot));
  return new Cutout(plot.bitmap, top);
}

/** A wall of concrete, which lies below the lane and so leaves it whole. */
function quayOf(plot: Plot): Plot {
  const theme: Theme = { ...plot.theme, cover: 'slabs', lawn: CONCRETE, earth: IRON, shore: [] };
  return { ...plot, theme, height: plot.height + Math.round(3 * plot.down) };
}
