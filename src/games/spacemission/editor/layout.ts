import type { Rect, Size } from '../../../core/geometry';
import { DOTS_PER_LINE } from '../../../video/dots';
import { ROWS } from './places';

/** The tabs leave their line free from this column on. */
const AFTER_TABS = 25;
const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** Where the editor's parts are in a frame, in cells. */
export interface EditorLayout {
  grid: Rect;
  /** The grid's columns on show, and the size of one of its places in dots. */
  columns: number;
  place: Size;
  palette: Rect;
  /** For each layer, the line that shows the whole level. */
  strips: { units: Rect; arcade: Rect };
}

export function editorLayout({ width, height }: Size): EditorLayout {
  const rowHeight = Math.max(2, Math.floor((DOTS_PER_LINE * (height - 7)) / (ROWS + 1)));
  const place = { width: 6 + Math.max(0, Math.round(1.7 * (rowHeight - 2))), height: rowHeight };
  const columns = Math.floor((width - 2) / place.width);
  const paletteHeight = Math.ceil(Math.max(4, rowHeight) / DOTS_PER_LINE) + 1;
  const grid = { x: 1, y: 2, width: columns * place.width, height: Math.ceil((ROWS * rowHeight) / DOTS_PER_LINE) };
  const palette = { x: 0, y: height - 3 - paletteHeight, width, height: paletteHeight };
  const spareLine = palette.y - 2;
  const besideTabs = { x: AFTER_TABS, y: height - 2, width: width - 1 - AFTER_TABS, height: 1 };
  const units = spareLine < grid.y + grid.height ? besideTabs : { ...grid, y: spareLine, height: 1 };
  return { grid, columns, place, palette, strips: { units, arcade: { ...grid, y: palette.y, height: 1 } } };
}

/** The overview takes the room of the ruler, and all of the palette's but its last line. */
export function overviewLayout(size: Size): EditorLayout {
  const { width, height } = size;
  return {
    ...editorLayout(size),
    grid: { x: 1, y: 1, width: width - 2, height: height - 6 },
    palette: { x: 0, y: height - 4, width, height: 1 },
    strips: { units: NOWHERE, arcade: NOWHERE },
  };
}
