import type { Point, Rect, Size } from '../../../core/geometry';
import type { MouseEvent } from '../../../core/input';
import { clamp, range } from '../../../core/numbers';
import { padded } from '../../../text/width';
import { BLACK, DARK_GREY, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../../video/colour';
import { DOTS_PER_LINE, lineAt, middleOfCell } from '../../../video/dots';
import { STANDARD_SIZE, type Frame } from '../../../video/frame';
import { darkInk, ink } from '../../../video/ink';
import { areaBelowStatus } from '../../view';
import { GRID, LEVEL_HEIGHT } from '../rules/level';
import type { Board } from './pixels/board';

// What the editor's two layers share: the grid with its cursor, and the frame around it.

export const ROWS = LEVEL_HEIGHT / GRID.height;
const SPACE_INK = darkInk(0x0a0c20, BLACK);
const GRID_INK = ink(0x283050, DARK_GREY);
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

/** The place of the grid that is nearest to a place of the level. */
export function nearestPlace({ x, y }: Point): Point {
  return { x: Math.round(x / GRID.width), y: clamp(Math.round(y / GRID.height), 0, ROWS - 1) };
}

/** The part of the grid that is on show, which follows the cursor. */
export class Viewport {
  layout = editorLayout(STANDARD_SIZE);
  cursor: Point = { x: 0, y: 7 };
  /** The first column on show. */
  scroll = 0;
  private board?: Board;

  /** What is drawn on, if the frame shows pixels. */
  boardIn({ look }: Frame): Board | undefined {
    if (look.kind !== 'pixels') return undefined;
    this.board ??= new (require('./pixels/board') as typeof import('./pixels/board')).Board(this);
    return this.board;
  }

  fit(size: Size): void {
    this.layout = editorLayout(size);
    this.moveTo(this.cursor);
  }

  moveTo({ x, y }: Point): void {
    this.cursor = { x: Math.max(0, x), y: clamp(y, 0, ROWS - 1) };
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

  /** In dots from the grid's corner. */
  cornerOf({ x, y }: Point): Point {
    const { place } = this.layout;
    return { x: place.width * (x - this.scroll), y: place.height * y };
  }
}

/** Space and the ruler, with a dot on each place up to the level's x `dottedTo`. */
export function drawGround(frame: Frame, viewport: Viewport, dottedTo: number): void {
  const { layout, scroll, cursor } = viewport;
  const board = viewport.boardIn(frame);
  const { grid, place, columns } = layout;
  const { colours } = frame.look;
  frame.fill(areaBelowStatus(frame), ' ', { fg: GREY, bg: SPACE_INK[colours] });
  board?.begin(frame, dottedTo);
  for (const column of range(scroll, scroll + columns - 1)) {
    const x = grid.x + (column - scroll) * place.width;
    frame.text(x, 1, String(column * GRID.width).slice(-5), { fg: column === cursor.x ? YELLOW : GREY });
    if (board) continue;
    for (let row = 0; row < ROWS && column * GRID.width < dottedTo; row++)
      frame.text(x + (place.width >> 1), grid.y + lineAt(place.height * (row + 0.5)), '·', { fg: GRID_INK[colours] });
  }
}

/** Its brackets are `width` cells apart. */
export function drawCursor(frame: Frame, viewport: Viewport, isCarrying: boolean, width: number): void {
  const board = viewport.boardIn(frame);
  if (board) return board.cursor(isCarrying, width);
  const { grid, place } = viewport.layout;
  const { x, y } = viewport.cornerOf(viewport.cursor);
  for (let line = lineAt(y); line <= lineAt(y + place.height - 1); line++) {
    frame.text(grid.x + x - 1, grid.y + line, isCarrying ? '«' : '[', { fg: BLACK, bg: YELLOW });
    frame.text(grid.x + x + width, grid.y + line, isCarrying ? '»' : ']', { fg: BLACK, bg: YELLOW });
  }
}

/** The line below the grid, which says what is under the cursor. */
export function drawRule(frame: Frame, { palette }: EditorLayout, subject: string, note = ''): void {
  const y = palette.y - 1;
  if (frame.look.kind !== 'pixels')
    frame.fill({ x: 0, y, width: frame.width, height: 1 }, '─', { fg: GREY, bg: SPACE_INK[frame.look.colours] });
  frame.text(1, y, ` ${subject} `, { fg: WHITE });
  if (note) frame.text(frame.width - 4 - note.length, y, ` ${note} `, { fg: WHITE });
}

/** The palette's last line: what the digits choose. */
export function drawChoices(frame: Frame, layout: EditorLayout, labels: string[], chosen: number): void {
  const { palette } = layout;
  let x = 0;
  choiceWidths(layout, labels).forEach((width, index) => {
    const style = index === chosen ? { fg: BLACK, bg: GREY } : { fg: LIGHT_CYAN };
    frame.text(x, palette.y + palette.height - 1, padded(` ${index + 1} ${labels[index]}`, width), style);
    x += width;
  });
}

/** They are equal, unless a label would not fit after its number. */
function choiceWidths({ palette }: EditorLayout, labels: string[]): number[] {
  const step = Math.floor(palette.width / labels.length);
  const needs = labels.map((label) => ` 1 ${label}`.length);
  const spare = palette.width - needs.reduce((sum, need) => sum + need);
  const isEven = spare < 0 || Math.max(...needs) <= step;
  return needs.map((need) => (isEven ? step : need + Math.floor(spare / labels.length)));
}

/** Which choice lies at a column of the frame. */
export function choiceAt(layout: EditorLayout, labels: string[], x: number): number {
  let end = 0;
  const index = choiceWidths(layout, labels).findIndex((width) => (end += width) > x);
  return index < 0 ? labels.length - 1 : index;
}
