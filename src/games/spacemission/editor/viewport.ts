import { contains, type Point, type Rect } from '../../../core/geometry';
import type { MouseEvent } from '../../../core/input';
import { clamp } from '../../../core/numbers';
import { DOTS_PER_LINE, middleOfCell } from '../../../video/dots';
import { STANDARD_SIZE, type Frame } from '../../../video/frame';
import { editorLayout, overviewLayout } from './layout';
import { bandAt, bandsIn, cellIn, pieceIn, placeIn, type Band } from './overview/bands';
import { COLUMNS, ROWS } from './places';

/** The overview shows so many empty columns after the level, and so many more when it has to grow. */
const MARGIN = 8;
/** The keys keep so many columns in sight on both sides of the cursor. */
const SCROLL_MARGIN = 3;
/** In columns, which is two seconds. */
const STRIDE = 5;
const MOVES: Record<string, [number, number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
  '<': [-STRIDE, 0],
  '>': [STRIDE, 0],
};

/** The part of the grid that is on show, which follows the cursor. */
export class Viewport {
  layout = editorLayout(STANDARD_SIZE);
  cursor: Point = { x: 0, y: 7 };
  /** The first column on show. */
  scroll = 0;

  /** While the overview is on. */
  bands?: Band[];
  /** The columns that the overview must hold. It does not shrink by itself, or it would shift under the mouse. */
  private span = 0;
  private screen = { ...STANDARD_SIZE, isFine: false };

  fit({ width, height, look }: Frame, levelColumns: number): void {
    this.screen = { width, height, isFine: look.kind === 'pixels' };
    this.lay(this.bands !== undefined, levelColumns);
  }

  /** It starts afresh, at the size of this level. */
  showOverview(isOn: boolean, levelColumns: number): void {
    this.span = 0;
    this.lay(isOn, levelColumns);
  }

  moveTo({ x, y }: Point): void {
    this.cursor = { x: clamp(x, 0, COLUMNS - 1), y: clamp(y, 0, ROWS - 1) };
    this.scroll = clamp(this.scroll, Math.max(0, this.cursor.x - this.layout.columns + 1), this.cursor.x);
  }

  /** Also shows what lies around the place. That is not for the mouse, under which the grid would shift. */
  travelTo(place: Point): void {
    this.moveTo(place);
    const { x } = this.cursor;
    const lowest = x + SCROLL_MARGIN - this.layout.columns + 1;
    this.scroll = Math.max(0, clamp(this.scroll, lowest, x - SCROLL_MARGIN));
  }

  /** Returns whether the key is one that moves the cursor. */
  steer(name: string): boolean {
    const { x, y } = this.cursor;
    const page = this.bands?.[0].columns ?? this.layout.columns;
    if (MOVES[name]) this.travelTo({ x: x + MOVES[name][0], y: y + MOVES[name][1] });
    else if (name === 'pageup') this.travelTo({ x: x - page, y });
    else if (name === 'pagedown') this.travelTo({ x: x + page, y });
    else if (name === 'home') this.moveTo({ x: 0, y });
    else return false;
    return true;
  }

  roll({ kind }: MouseEvent): void {
    const direction = kind === 'wheel-up' ? -1 : 1;
    if (this.bands) {
      const columns = Math.ceil(1 / this.bands[0].place.width);
      return this.moveTo({ ...this.cursor, x: this.cursor.x + direction * columns });
    }
    this.scroll = Math.max(0, this.scroll + direction);
    this.moveTo({ ...this.cursor, x: clamp(this.cursor.x, this.scroll, this.scroll + this.layout.columns - 1) });
  }

  /** The place of the grid under a cell of the frame. */
  placeAt(cell: Point): Point {
    if (this.bands) return placeIn(bandAt(this.bands, cell), cell);
    const { grid, place } = this.layout;
    const { x, y } = middleOfCell(grid, cell);
    return { x: this.scroll + Math.floor(x / place.width), y: Math.floor(y / place.height) };
  }

  /** A cell of the overview may show several places, and then a click means one that has a thing. */
  aimAt(cell: Point, things: Point[]): Point {
    if (!this.bands) return this.placeAt(cell);
    const band = bandAt(this.bands, cell);
    const isAtCell = (place: Point): boolean => cellIn(band, place).x === cell.x && cellIn(band, place).y === cell.y;
    const { x, y } = things.find(isAtCell) ?? this.placeAt(cell);
    return { x, y };
  }

  /** Whether a cell is in the overview, but beside its bands. */
  isOnRuler(cell: Point): boolean {
    return contains(this.layout.grid, cell) && this.bands?.every(({ cells }) => !contains(cells, cell)) === true;
  }

  /** Where an area lies, in dots from the frame's corner. */
  piecesOf(area: Rect): Rect[] {
    if (this.bands) return this.bands.flatMap((band) => pieceIn(band, area) ?? []);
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

  private lay(isOverview: boolean, levelColumns: number): void {
    const { screen, cursor } = this;
    this.layout = isOverview ? overviewLayout(screen) : editorLayout(screen);
    const needed = Math.max(levelColumns, cursor.x + 1);
    if (needed > this.span) this.span = needed + MARGIN;
    this.bands = isOverview ? bandsIn(this.layout.grid, this.span, screen.isFine) : undefined;
    // The bands may hold a few columns more, and the mouse reaches them.
    if (this.bands) this.span = this.bands.length * this.bands[0].columns;
    this.moveTo(cursor);
  }
}
