import type { Rect } from '../../../../core/geometry';
import { type Colour } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import type { Filter } from '../../../../video/pixels/filter';
import { FRONT, type Easel } from './scenery/easel';

/** What lies over a pixel of the scene. */
const OPEN = 0,
  HALL = 1,
  SOLID = 2;
/** The depth of what shows within a well too, and passes only behind walls and frames. */
export const BEFORE_HALL = FRONT + 1;

export type Life = (diorama: Diorama, time: number, isCalm: boolean) => void;

/** What stands still in a place, and what moves in it, from the back to the front. */
export interface Scene {
  easel: Easel;
  lives: Life[];
}

/** A scene with wells and frames before it. What moves is drawn into it at its own depth. */
export class Diorama {
  /** All that stands still. */
  readonly still: Bitmap;
  private readonly covers: Uint8Array;
  private readonly depths: Uint8Array;
  private target: Bitmap;

  constructor(readonly scene: Scene) {
    const { width, height, bitmap, depths } = scene.easel;
    this.still = new Bitmap(width, height, bitmap.pixels.slice());
    this.target = this.still;
    this.depths = depths;
    this.covers = new Uint8Array(width * height);
  }

  /** Hides the scene behind the back wall of a well. */
  line({ x, y, width, height }: Rect, paint: (still: Bitmap) => void): void {
    const { still, covers } = this;
    paint(still);
    for (let row = y; row < y + height; row++) covers.fill(HALL, row * still.width + x, row * still.width + x + width);
  }

  /** Sets walls and frames before the scene. The bitmap has the scene's size. */
  furnish({ pixels }: Bitmap): void {
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] < 0) continue;
      this.still.pixels[at] = pixels[at];
      this.covers[at] = SOLID;
    }
  }

  /** Begins a picture with the scene as it is at this time. */
  show(target: Bitmap, time: number, isCalm: boolean): void {
    this.target = target;
    target.tile(this.still);
    for (const life of this.scene.lives) life(this, time, isCalm);
  }

  plot(x: number, y: number, colour: Colour, depth: number): void {
    const at = this.indexOf(x, y);
    if (at < 0 || this.depths[at] > depth) return;
    const cover = this.covers[at];
    if (cover === OPEN || (cover === HALL && depth === BEFORE_HALL)) this.target.pixels[at] = colour;
  }

  /** Only where the scene is in the open. */
  tint(x: number, y: number, filter: Filter): void {
    const at = this.indexOf(x, y);
    if (at >= 0 && this.covers[at] === OPEN && this.depths[at] < FRONT)
      this.target.pixels[at] = filter(this.still.pixels[at]);
  }

  rect(x: number, y: number, width: number, height: number, colour: Colour, depth: number): void {
    for (let down = 0; down < height - 0.5; down++)
      for (let right = 0; right < width - 0.5; right++) this.plot(x + right, y + down, colour, depth);
  }

  disc(x: number, y: number, radius: number, colour: Colour, depth: number): void {
    for (let down = 0.5 - radius; down < radius; down++) {
      const half = Math.sqrt(radius * radius - down * down);
      this.rect(x - half, y + down, 2 * half, 1, colour, depth);
    }
  }

  draw({ width, height, pixels }: Bitmap, x: number, y: number, depth: number): void {
    for (let down = 0, at = 0; down < height; down++)
      for (let right = 0; right < width; right++, at++)
        if (pixels[at] >= 0) this.plot(x + right, y + down, pixels[at], depth);
  }

  private indexOf(x: number, y: number): number {
    const { width, height } = this.still;
    const column = Math.round(x);
    const row = Math.round(y);
    return column < 0 || row < 0 || column >= width || row >= height ? -1 : row * width + column;
  }
}
