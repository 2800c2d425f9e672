import type { Point, Rect, Size } from '../../../core/geometry';
import type { MouseEvent } from '../../../core/input';
import { clamp } from '../../../core/numbers';
import { DOTS_PER_LINE, middleOfCell } from '../../../video/dots';
import { STANDARD_SIZE } from '../../../video/frame';
import { COLUMNS, ROWS } from './places';

const MOVES: Record<string, [number, number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** Where the editor's parts are in a frame, in cells. */
export interface EditorLayout {
  grid: Rect;
  /** The grid's columns on show, and the size of one of its places in dots. */
  columns: number;
  place: Size;
  palette: Rect;
}

function editorLayout({ width, height }: Size): EditorLayout {
  const rowHeight = Math.max(2, Math.floor((DOTS_PER_LINE * (height - 7)) / (ROWS + 1)));
  const place = { width: 6 + Math.max(0, Math.round(1.7 * (rowHeight - 2))), height: rowHeight };
  const columns = Math.floor((width - 2) / place.width);
  const paletteHeight = Math.ceil(Math.max(4, rowHeight) / DOTS_PER_LINE) + 1;
  const grid = { x: 1, y: 2, width: columns * place.width, height: Math.ceil((ROWS * rowHeight) / DOTS_PER_LINE) };
  return { grid, columns, place, palette: { x: 0, y: height - 3 - paletteHeight, width, height: paletteHeight } };
}

/** The part of the grid that is on show, which follows the cursor. */
export class Viewport {
  layout = editorLayout(STANDARD_SIZE);
  cursor: Point = { x: 0, y: 7 };
  /** The first column on show. */
  scroll = 0;

  fit(size: Size): void {
    this.layout = editorLayout(size);
    this.moveTo(this.cursor);
  }

  moveTo({ x, y }: Point): void {
    this.cursor = { x: clamp(x, 0, COLUMNS - 1), y: clamp(y, 0, ROWS - 1) };
    this.scroll = clamp(this.scroll, Math.max(0, this.cursor.x - this.layout.columns + 1), this.cursor.x);
  }

  /** Returns whether the key is one that moves the cursor. */
  steer(name: string): boolean {
    const { x, y } = this.cursor;
    if (MOVES[name]) this.moveTo({ x: x + MOVES[name][0], y: y + MOVES[name][1] });
    else if (name === 'pageup') this.moveTo({ x: x - this.layout.columns, y });
    else if (name === 'pagedown') this.moveTo({ x: x + this.layout.columns, y });
    else if (name === 'home') this.moveTo({ x: 0, y });
    else return false;
    return true;
  }

  roll({ kind }: MouseEvent): void {
    this.scroll = Math.max(0, this.scroll + (kind === 'wheel-up' ? -1 : 1));
    this.moveTo({ ...this.cursor, x: clamp(this.cursor.x, this.scroll, this.scroll + this.layout.columns - 1) });
  }

  /** The place of the grid under a cell of the frame. */
  placeAt(cell: Point): Point {
    const { grid, place } = this.layout;
    const { x, y } = middleOfCell(grid, cell);
    return { x: this.scroll + Math.floor(x / place.width), y: Math.floor(y / place.height) };
  }

  /** Where an area lies, in dots from the frame's corner. */
  piecesOf(area: Rect): Rect[] {
    const { grid, place } = this.layout;
    const { x, y } = this.cornerOf(area);
    // A place's last column is a gap.
    const size = { width: area.width * place.width - 1, height: area.height * place.height };
    return [{ x: grid.x + x, y: DOTS_PER_LINE * grid.y + y, ...size }];
  }

  /** In dots from the grid's corner. */
  cornerOf({ x, y }: Point): Point {
    const { place } = this.layout;
    return { x: place.width * (x - this.scroll), y: place.height * y };
  }
}
