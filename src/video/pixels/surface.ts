import type { Point, Rect, Size } from '../../core/geometry';
import { Memo } from '../../core/memo';
import type { Canvas } from '../canvas';
import type { Frame } from '../frame';
import { PIXEL_RESOLUTION } from '../look';
import { Bitmap } from './bitmap';

/** A dot is square, and so many pixels wide. */
export const PIXELS_PER_DOT = PIXEL_RESOLUTION.width;

export function pixelsIn(cells: Size): Size {
  return { width: cells.width * PIXEL_RESOLUTION.width, height: cells.height * PIXEL_RESOLUTION.height };
}

/** The cell of the frame that shows a pixel of a picture, which starts at the cell `origin`. */
export function cellOfPixel(origin: Point, { x, y }: Point): Point {
  return {
    x: origin.x + Math.floor(x / PIXEL_RESOLUTION.width),
    y: origin.y + Math.floor(y / PIXEL_RESOLUTION.height),
  };
}

/** A layer that is drawn anew for each frame, in the same memory. */
export class Surface {
  private readonly canvas = new Memo<Canvas>();

  /** Lays it over these cells. It still holds the picture from the frame before. */
  begin(frame: Frame, area: Rect): Bitmap {
    const canvas = this.canvas.get([area.width, area.height], () => frame.canvasFor(area));
    frame.addLayer(canvas, area.x, area.y);
    return Bitmap.of(canvas);
  }
}
