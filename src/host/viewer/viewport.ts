import type { Point, Size } from '../../core/geometry';
import { clamp } from '../../core/numbers';

const ZOOMS = [1 / 256, 1 / 64, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 6, 8, 12, 16];

/** Which part of a map is on show. Places on the screen are in dots. */
export class Viewport {
  /** In pixels of the map. */
  cursor: Point;
  private centre: Point;
  private room: Size = { width: 1, height: 1 };
  /** Without one, the whole map fits. */
  private chosenZoom?: number;

  constructor(readonly map: Size) {
    this.centre = { x: map.width / 2, y: map.height / 2 };
    this.cursor = { x: map.width >> 1, y: map.height >> 1 };
  }

  /** Dots per pixel. */
  get zoom(): number {
    return this.chosenZoom ?? this.fittingZoom;
  }

  private get fittingZoom(): number {
    const zoom = Math.min(this.room.width / this.map.width, this.room.height / this.map.height);
    return zoom;
  }

  /** The dot of the zoomed map that is in the top left corner. A map that fits is centred. */
  get corner(): Point {
    const along = (centre: number, map: number, room: number): number => {
      const spare = map * this.zoom - room;
      return Math.round(spare < 0 ? spare / 2 : clamp(centre * this.zoom - room / 2, 0, spare));
    };
    return {
      x: along(this.centre.x, this.map.width, this.room.width),
      y: along(this.centre.y, this.map.height, this.room.height),
    };
  }

  resize(room: Size): void {
    this.room = room;
  }

  pixelAt({ x, y }: Point): Point {
    const { corner, zoom } = this;
    return { x: Math.floor((corner.x + x + 0.5) / zoom), y: Math.floor((corner.y + y + 0.5) / zoom) };
  }

  middleOf({ x, y }: Point): Point {
    const { corner, zoom } = this;
    return { x: (x + 0.5) * zoom - corner.x, y: (y + 0.5) * zoom - corner.y };
  }

  dotOf(pixel: Point): Point {
    const { x, y } = this.middleOf(pixel);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** A step of 0 fits the map. */
  zoomBy(step: number): void {
    const { zoom, fittingZoom } = this;
    const next = step > 0 ? (ZOOMS.find((each) => each > zoom) ?? zoom) : ZOOMS.findLast((each) => each < zoom);
    this.chosenZoom = step && next && next > fittingZoom ? next : undefined;
    this.centre = { ...this.cursor };
  }

  point({ x, y }: Point): void {
    this.cursor = { x: clamp(x, 0, this.map.width - 1), y: clamp(y, 0, this.map.height - 1) };
  }

  /** By a pixel, or by a dot where that is more. The view follows. */
  moveCursor(across: number, down: number): void {
    const stride = Math.max(1, Math.round(1 / this.zoom));
    this.point({ x: this.cursor.x + across * stride, y: this.cursor.y + down * stride });
    const { x, y } = this.dotOf(this.cursor);
    if (x < 2 || x >= this.room.width - 2) this.centre.x = this.cursor.x;
    if (y < 2 || y >= this.room.height - 2) this.centre.y = this.cursor.y;
  }

  /** By dots. The cursor goes along. */
  pan(across: number, down: number): void {
    const { corner, room, zoom, cursor } = this;
    this.centre = { x: (corner.x + across + room.width / 2) / zoom, y: (corner.y + down + room.height / 2) / zoom };
    this.point({ x: cursor.x + Math.round(across / zoom), y: cursor.y + Math.round(down / zoom) });
    const dot = this.dotOf(this.cursor);
    const [x, y] = [clamp(dot.x, 0, room.width - 1), clamp(dot.y, 0, room.height - 1)];
    if (x !== dot.x || y !== dot.y) this.point(this.pixelAt({ x, y }));
  }
}
