import type { Rect, Size } from '../../../core/geometry';
import { clamp, range } from '../../../core/numbers';
import { DOTS_PER_LINE } from '../../../video/dots';

/** All in cells. */
export interface SheetLayout {
  pictures: Rect;
  table: Rect;
  /** The table has room for the shares of the selected seed. */
  isWide: boolean;
  columns: number;
  /** The highest zoom that still makes the pictures larger. */
  mostZoom: number;
  /** One page. The last line of each is for its caption. */
  tiles: Rect[];
}

const WIDE_WINDOW = 120;
const TABLE_WIDTH = { narrow: 29, wide: 38 };
/** On a page, from the lowest zoom to the highest. */
const TILES_WANTED = { narrow: [12, 4, 1], wide: [24, 12, 4, 1] };
const SMALLEST_TILE: Size = { width: 15, height: 3 };
/** The heading, and below the sheet two lines of words and the key bar. */
const OTHER_LINES = 4;

/** The dots for a pixel of the map, if so many tiles share the room. */
function scaleIn(room: Size, map: Size, columns: number, rows: number): number {
  const width = Math.floor(room.width / columns) - 1;
  const height = Math.floor(room.height / rows) - 1;
  return Math.min(width / map.width, (DOTS_PER_LINE * height) / map.height);
}

/** The columns and rows that give the largest pictures. */
function gridFor(room: Size, map: Size, wanted: number): [columns: number, rows: number] {
  const mostRows = Math.floor(room.height / SMALLEST_TILE.height);
  const grids = range(1, Math.floor(room.width / SMALLEST_TILE.width))
    .map((columns): [number, number] => [columns, Math.ceil(wanted / columns)])
    .filter(([, rows]) => rows <= mostRows);
  const [[columns, rows]] = grids.sort((a, b) => scaleIn(room, map, ...b) - scaleIn(room, map, ...a));
  const lines = Math.ceil((scaleIn(room, map, columns, rows) * map.height) / DOTS_PER_LINE) + 1;
  return [columns, clamp(Math.floor(room.height / lines), rows, mostRows)];
}

/** By zoom. A step that would not make the pictures larger is left out. */
function gridsFor(room: Size, map: Size, wanted: number[]): [columns: number, rows: number][] {
  const grids = wanted.map((count) => gridFor(room, map, count));
  const scales = grids.map((grid) => scaleIn(room, map, ...grid));
  return grids.filter((_, zoom) => zoom === 0 || scales[zoom] > scales[zoom - 1]);
}

export function sheetLayout(window: Size, map: Size, zoom = 0): SheetLayout {
  const isWide = window.width >= WIDE_WINDOW;
  const kind = isWide ? 'wide' : 'narrow';
  const pictures = { x: 0, y: 1, width: window.width - TABLE_WIDTH[kind], height: window.height - OTHER_LINES };
  const grids = gridsFor(pictures, map, TILES_WANTED[kind]);
  const mostZoom = grids.length - 1;
  const [columns, rows] = grids[Math.min(zoom, mostZoom)];
  const [across, down] = [Math.floor(pictures.width / columns), Math.floor(pictures.height / rows)];
  const left = (pictures.width - columns * across + 1) >> 1;
  const top = pictures.y + ((pictures.height - rows * down) >> 1);
  const tiles = range(0, columns * rows - 1).map((index) => ({
    x: left + (index % columns) * across,
    y: top + Math.floor(index / columns) * down,
    width: across - 1,
    height: down,
  }));
  return {
    pictures,
    table: { ...pictures, x: pictures.width, width: TABLE_WIDTH[kind] },
    isWide,
    columns,
    mostZoom,
    tiles,
  };
}
