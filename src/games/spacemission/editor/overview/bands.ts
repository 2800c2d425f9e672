import type { Point, Rect, Size } from '../../../../core/geometry';
import { clamp, range } from '../../../../core/numbers';
import { DOTS_PER_LINE, lineAt } from '../../../../video/dots';
import { GRID } from '../../rules/level';
import { ROWS } from '../places';

// The overview wraps the level into bands, like lines of text. Each has a ruler in the line above it.

const FEWEST_LINES = 5;
/** In dots. */
const LARGEST_PLACE: Size = { width: 4, height: 3 };
/** A place is best to read if it is at least this wide for its height. */
const NARROWEST = 0.8;

/** So many columns of the grid from `first` on, shrunk into some cells of the frame. */
export interface Band {
  cells: Rect;
  first: number;
  columns: number;
  /** In dots. */
  place: Size;
}

export function bandOver(cells: Rect, first: number, columns: number): Band {
  return {
    cells,
    first,
    columns,
    place: { width: cells.width / columns, height: (DOTS_PER_LINE * cells.height) / ROWS },
  };
}

/** Unless the picture `isFine`, all rows get the same whole number of dots if they can, which keeps a formation's shape. */
function wrapped(area: Rect, columns: number, count: number, isFine: boolean): Band[] {
  const pitch = Math.floor(area.height / count);
  const room = Math.min(LARGEST_PLACE.height, (DOTS_PER_LINE * (pitch - 1)) / ROWS);
  const rowHeight = isFine || room < 1 ? room : Math.floor(room);
  const lines = Math.min(pitch - 1, Math.ceil((ROWS * rowHeight) / DOTS_PER_LINE));
  const each = Math.ceil(Math.max(columns / count, area.width / LARGEST_PLACE.width));
  return range(0, count - 1).map((index) => {
    const top = area.y + index * pitch + Math.floor((pitch - 1 - lines) / 2);
    const band = bandOver({ ...area, y: top + 1, height: lines }, index * each, each);
    return isFine ? band : { ...band, place: { ...band.place, height: rowHeight } };
  });
}

/** As many as show the level largest. */
export function bandsIn(area: Rect, columns: number, isFine: boolean): Band[] {
  const most = Math.max(1, Math.floor(area.height / (FEWEST_LINES + 1)));
  const sizeOf = ([{ place }]: Band[]): number => Math.min(place.width / NARROWEST, place.height);
  const ways = range(1, most).map((count) => wrapped(area, columns, count, isFine));
  return ways.reduce((best, way) => (sizeOf(way) > sizeOf(best) ? way : best));
}

export function hasColumn({ first, columns }: Band, column: number): boolean {
  return column >= first && column < first + columns;
}

/** In dots from the band's corner. The place may have fractions. */
export function middleIn({ first, place }: Band, { x, y }: Point): Point {
  return { x: (x - first + 0.5) * place.width, y: (y + 0.5) * place.height };
}

/** The level's x at so many dots from the band's left edge. */
export function levelXIn({ first, place }: Band, dots: number): number {
  return (first + dots / place.width) * GRID.width;
}

/** The cell of the frame that shows a place. */
export function cellIn(band: Band, place: Point): Point {
  const { cells } = band;
  const { x, y } = middleIn(band, place);
  return { x: cells.x + Math.floor(x), y: cells.y + clamp(lineAt(y), 0, cells.height - 1) };
}

/** A cell may show several places. Those at a band's edges give its outermost, so that the mouse can select all of it. */
export function placeIn({ cells, first, columns, place }: Band, cell: Point): Point {
  const along = (index: number, length: number, size: number, count: number): number => {
    if (index <= 0) return 0;
    return index >= length - 1 ? count - 1 : Math.min(count - 1, Math.floor((index + 0.5) / size));
  };
  return {
    x: first + along(cell.x - cells.x, cells.width, place.width, columns),
    y: along(cell.y - cells.y, cells.height, place.height / DOTS_PER_LINE, ROWS),
  };
}

/** Its ruler belongs to a band. */
export function bandAt(bands: Band[], cell: Point): Band {
  return bands.findLast(({ cells }) => cell.y >= cells.y - 1) ?? bands[0];
}

/** The part of an area that lies in a band, in dots from the frame's corner. It has one dot at least. */
export function pieceIn({ cells, first, columns, place }: Band, area: Rect): Rect | undefined {
  const left = Math.max(0, area.x - first);
  const right = Math.min(columns, area.x + area.width - first);
  if (right <= left) return undefined;
  return {
    x: cells.x + left * place.width,
    y: DOTS_PER_LINE * cells.y + area.y * place.height,
    width: Math.max(1, (right - left) * place.width),
    height: Math.max(1, area.height * place.height),
  };
}
