import { wrap } from '../../../../core/numbers';
import { isSignalOn, type Ground, type Lane } from '../../rules/endless/lanes';
import { laneAt, type EndlessState } from '../../rules/endless/state';
import { themeOf, type ThemeName } from '../themes';

/** Lanes of one surface take turns among so many pictures. */
export const VARIANTS = 4;
const ROWS_PER_THEME = 30;

export const SURFACES = {
  strip: 'grass',
  hedges: 'grass',
  snakes: 'grass',
  road: 'road',
  river: 'water',
  railway: 'rails',
} as const;

/** All that the picture of a lane's ground depends on. */
export interface Tile {
  surface: (typeof SURFACES)[Ground] | 'warned-rails';
  variant: number;
  theme: ThemeName;
  isLikeBelow: boolean;
  /** Tiles that look alike have the same. */
  key: string;
}

/** The scenery changes only at a strip. */
export function themeAt({ stripRow = 0 }: Lane): ThemeName {
  return themeOf(1 + Math.floor(stripRow / ROWS_PER_THEME));
}

export function tileAt(state: EndlessState, row: number): Tile {
  const lane = laneAt(state, row);
  const surface = isSignalOn(lane, state.tick) ? 'warned-rails' : SURFACES[lane.ground];
  const variant = wrap(row, VARIANTS);
  const theme = themeAt(lane);
  const isLikeBelow = SURFACES[laneAt(state, row - 1)?.ground] === SURFACES[lane.ground];
  return { surface, variant, theme, isLikeBelow, key: [surface, variant, theme, isLikeBelow].join() };
}
