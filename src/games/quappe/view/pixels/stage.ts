import type { Rect, Size } from '../../../../core/geometry';
import { range, sum } from '../../../../core/numbers';
import { PIXELS_PER_DOT, pixelsIn } from '../../../../video/pixels/surface';
import { FIELD_WIDTH } from '../../rules/level';
import { FIELD, HOME_ROW } from '../../rules/world';
import type { Band, Layout } from '../layout';
import type { Scale } from './figure';

/** The height of the picture in the smallest window, which all art is measured by. */
const STANDARD_HEIGHT = 176;
/** From the start row up to the homes. The land and the sky behind them get the rest. */
const ROW_HEIGHTS = [15, 13, 13, 13, 13, 13, 12, 12, 12, 12, 12, 12, 12];
/** How much wider than they were drawn things may get, and how much taller their rows. */
const WIDEST = 1.45,
  TALLEST_ROWS = 2.1;
/** Things overlap their rows by up to so much before they are made lower. */
const OVERLAP = 1.1;
/** In an overview things get narrower, but at most so much more than they get lower. */
const SLIMMEST = 1.6;

/** The size of the field in pixels, and of what is on it. */
export interface Stage extends Scale, Size {
  /** In cells: all the room, and the field, which is narrower only in a very wide window. */
  room: Rect;
  area: Rect;
}

export function stageIn(room: Rect): Stage {
  const upright = pixelsIn(room).height / STANDARD_HEIGHT;
  const columns = Math.min(room.width, Math.round((WIDEST * upright * FIELD_WIDTH) / PIXELS_PER_DOT));
  const area = { ...room, x: room.x + ((room.width - columns) >> 1), width: columns };
  const size = pixelsIn(area);
  const across = size.width / FIELD_WIDTH;
  const down = Math.min(across, OVERLAP * upright);
  return { ...size, room, area, across, down };
}

/** The stage of an overview, which has `span` of the world's positions across it. */
export function squeezed(stage: Stage, span: number): Stage {
  const across = (stage.across * FIELD) / span;
  return { ...stage, across, down: Math.min(stage.down, SLIMMEST * across) };
}

/** The classic game's thirteen rows, in pixels. */
export function rowsOn({ height, across }: Stage): Band[] {
  const stretch = Math.min(height / STANDARD_HEIGHT, TALLEST_ROWS * across);
  const edgeOf = (row: number): number => height - Math.round(stretch * sum(ROW_HEIGHTS.slice(0, row)));
  return range(0, HOME_ROW).map((row) => ({ top: edgeOf(row + 1), height: edgeOf(row) - edgeOf(row + 1) }));
}

/** The same in dots, which words and clicks go by. */
export function layoutOf({ area }: Stage, rows: Band[]): Layout {
  const inDots = ({ top, height }: Band): Band => ({ top: top / PIXELS_PER_DOT, height: height / PIXELS_PER_DOT });
  return { area, rows: rows.map(inDots), isCompact: false };
}

export function middleOfBand({ top, height }: Band): number {
  return top + height / 2;
}
