import type { Point, Rect } from '../../../../core/geometry';
import { Memo } from '../../../../core/memo';
import type { Frame } from '../../../../video/frame';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import type { Drawing } from '../../../../video/pixels/drawing';
import { PIXELS_PER_DOT, Surface, pixelsIn } from '../../../../video/pixels/surface';
import { areaBelowStatus } from '../../../view';
import { GRID } from '../../rules/level';
import { GOLD, GREEN, IRON, OUTLINE, STEEL } from '../../view/pixels/palette';
import { rimmed } from '../../view/pixels/screen';
import { paintNebula } from '../../view/pixels/sky/nebula';
import { EDITOR_THEME } from '../../view/pixels/sky/themes';
import { UNIT_FLYERS } from '../../view/pixels/units';
import { ROWS } from '../places';
import type { Viewport } from '../viewport';

/** The nebula moves by this share of what the grid does. */
const PARALLAX = 0.25;
const CORNER = 4;
/** A unit's picture may reach so far into the rows above and below, in pixels. */
const OVERHANG = 2;

/** The editor's picture, which lies under all of its text. Places are in its pixels. */
export class Board {
  bitmap!: Bitmap;
  /** The grid, and the size of one of its places. */
  grid!: Rect;
  place!: { width: number; height: number };
  private readonly surface = new Surface();
  private readonly nebula = new Memo<Bitmap>();
  private area!: Rect;

  constructor(readonly viewport: Viewport) {}

  /** Space between two panels, with a cross on each place up to the level's x `dottedTo`. */
  begin(frame: Frame, dottedTo: number): void {
    const { layout, scroll } = this.viewport;
    const bitmap = this.beginSpace(frame, PARALLAX * scroll * PIXELS_PER_DOT * layout.place.width);
    this.grid = this.rectOf(layout.grid);
    this.place = { width: PIXELS_PER_DOT * layout.place.width, height: PIXELS_PER_DOT * layout.place.height };
    this.panel(0, this.grid.y);
    this.panel(this.grid.y + this.grid.height, bitmap.height);
    for (let column = scroll; column < scroll + layout.columns; column++) {
      bitmap.rect(this.placeAt({ x: column, y: 0 }).x - 1, 0, 1, this.grid.y + 2, STEEL[3]);
      for (let row = 0; row < ROWS && column * GRID.width < dottedTo; row++) {
        const { x, y } = this.middleOf({ x: column, y: row });
        bitmap.rect(x - 1, y, 3, 1, IRON[3]);
        bitmap.plot(x, y, IRON[5]);
      }
    }
  }

  /** A panel with space behind each of these cells, from top to bottom. */
  beginWindows(frame: Frame, windows: Rect[]): void {
    const bitmap = this.beginSpace(frame, 0);
    let top = 0;
    for (const { y, height } of windows.map((cells) => this.rectOf(cells))) {
      this.panel(top, y);
      top = y + height;
    }
    this.panel(top, bitmap.height);
  }

  /** The pixels of some cells of the frame. */
  rectOf(cells: Rect): Rect {
    const corner = pixelsIn({ width: cells.x - this.area.x, height: cells.y - this.area.y });
    return { x: corner.width, y: corner.height, ...pixelsIn(cells) };
  }

  /** The pixels of a box that is given in dots from the grid's corner. */
  boxOf({ x, y, width, height }: Rect): Rect {
    return {
      x: this.grid.x + PIXELS_PER_DOT * x,
      y: this.grid.y + PIXELS_PER_DOT * y,
      width: PIXELS_PER_DOT * width,
      height: PIXELS_PER_DOT * height,
    };
  }

  /** The corner of a place of the grid. */
  placeAt(place: Point): Point {
    return this.boxOf({ ...this.viewport.cornerOf(place), ...this.viewport.layout.place });
  }

  /** A place's last column is left for the next one's cursor. */
  middleOf(place: Point): Point {
    const { x, y } = this.placeAt(place);
    return { x: x + (this.place.width - PIXELS_PER_DOT) / 2, y: y + this.place.height / 2 };
  }

  /** In its own shape, as large as it may be in the middle of a box. */
  portrait(drawing: Drawing, { x, y, width, height }: Rect): void {
    const scale = Math.min(width / drawing.width, height / drawing.height);
    this.bitmap.drawCentred(rimmed(drawing.scaled(scale)), x + width / 2, y + height / 2);
  }

  /** `places` are those of the grid that it covers. */
  drawUnit(type: number, places: Rect): void {
    const { x, y } = this.placeAt(places);
    const width = places.width * this.place.width - PIXELS_PER_DOT;
    const height = places.height * this.place.height + 2 * OVERHANG;
    this.portrait(UNIT_FLYERS[type].frames[0], { x, y: y - OVERHANG, width, height });
  }

  /** `cells` are those of its place in the palette. */
  drawChoice(type: number, cells: Rect, isChosen: boolean): void {
    const { x, y, width, height } = this.rectOf(cells);
    this.well({ x: x + 1, y, width: width - 2, height }, isChosen);
    this.portrait(UNIT_FLYERS[type].frames[0], { x: x + 3, y: y + 1, width: width - 6, height: height - 2 });
  }

  /** Four corners around so many columns of the cursor's place. They are green while something is carried. */
  cursor(isCarrying: boolean, shift: number, columns: number): void {
    const size = { width: PIXELS_PER_DOT * columns, height: this.place.height };
    const { x, y } = this.placeAt(this.viewport.cursor);
    this.corners({ x: x + PIXELS_PER_DOT * shift, y, ...size }, isCarrying);
  }

  corners({ x, y, width, height }: Rect, isCarrying: boolean): void {
    const sides = [x - 3, x + width + 1];
    const ends = [y - 3, y + height + 1];
    for (const [colour, grown] of [
      [OUTLINE, 1],
      [(isCarrying ? GREEN : GOLD)[5], 0],
    ])
      sides.forEach((side, isRight) =>
        ends.forEach((end, isBelow) => {
          this.bitmap.rect(side - isRight * CORNER - grown, end - grown, CORNER + 2 + 2 * grown, 2 + 2 * grown, colour);
          this.bitmap.rect(
            side - grown,
            end - isBelow * (CORNER - 1) - grown,
            2 + 2 * grown,
            CORNER + 1 + 2 * grown,
            colour,
          );
        }),
      );
  }

  /** A hollow in a panel. */
  well({ x, y, width, height }: Rect, isChosen = false): void {
    this.bitmap.rect(x, y, width, height, isChosen ? GOLD[4] : IRON[4]);
    this.bitmap.rect(x, y, width - 1, height - 1, isChosen ? GOLD[5] : OUTLINE);
    this.bitmap.rect(x + 1, y + 1, width - 2, height - 2, isChosen ? STEEL[2] : IRON[1]);
  }

  private beginSpace(frame: Frame, shift: number): Bitmap {
    this.area = areaBelowStatus(frame);
    const bitmap = this.surface.begin(frame, this.area);
    this.bitmap = bitmap;
    const nebula = this.nebula.get([bitmap.height], () => paintNebula(bitmap.height, EDITOR_THEME, 1, 0));
    bitmap.tile(nebula, shift);
    return bitmap;
  }

  private panel(top: number, bottom: number): void {
    const { bitmap } = this;
    bitmap.rect(0, top, bitmap.width, bottom - top, IRON[2]);
    bitmap.rect(0, top ? top - 1 : bottom, bitmap.width, 1, STEEL[3]);
  }
}
