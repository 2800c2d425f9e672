import type { Colour } from '../../../../video/colour';
import type { PixelArt } from '../../../../video/pixels/pixel-art';
import type { Ramp } from '../../../../video/pixels/ramp';
import type { VehicleKind } from '../../rules/endless/lanes';
import type { Timber } from './art/logs';
import type { Figure } from './figure';

/** A scenery in pixels. Its water is always bluish and its road dark, so that the dangers on them need not change. */
export interface Theme {
  water: Ramp;
  lawn: Ramp;
  road: Ramp;
  sky: Ramp;
  /** Of kerbs and rocks, of the banks' faces, and of plants. */
  stone: Ramp;
  earth: Ramp;
  leaves: Ramp;
  cover: 'grass' | 'mown' | 'sand' | 'snow' | 'slabs' | 'planks';
  paving: 'asphalt' | 'dirt' | 'cobbles' | 'concrete';
  /** Where a zebra crossing is, as a share of the width. */
  crossing?: number;
  /** The paint between the lanes. */
  marking?: Colour;
  horizon: 'hills' | 'woods' | 'sea' | 'mesas' | 'peaks' | 'towers';
  /** The sun or the moon. */
  orb?: Colour;
  weather?: 'petals' | 'leaves' | 'snow' | 'rain' | 'fireflies' | 'dust';
  /** The cars have their lights on, and stars are out. */
  isDark?: boolean;
  /** The tall things between the homes from left to right, and the low ones at their feet. */
  landmarks: Figure[];
  shrubs: Figure[];
  /** What bars the way in the endless mode. */
  hedges: Figure[];
  /** In its place, hedges of one piece, from the shortest up. */
  hedgerows?: Figure[];
  timber?: Timber;
  /** What drives here in place of the usual liveries. */
  vehicles?: Partial<Record<VehicleKind, Figure[][]>>;
  litter: PixelArt[];
  /** What grows at the water's edge. */
  shore: PixelArt[];
}
