import type { Rect } from '../../../../core/geometry';
import { hexOf, rgb, type Colour } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import type { Filter } from '../../../../video/pixels/filter';
import { FRONT } from './scenery/easel';
import type { Scene } from './scenery/scene';

/** What lies over a pixel of the scene. */
const OPEN = 0,
  GLASS = 1,
  SOLID = 2;
/** Each channel of what shows through glass is a multiple of this, so that glass adds few colours. */
const GLASS_STEP = 4;
const LANE_LINE = rgb(0x1c1c34);
/** The depth of what is not dimmed by glass, and passes only behind walls and frames. */
export const BEFORE_GLASS = FRONT + 1;

/** Bright things lose most, so that nothing behind glass can pass for a square. */
const DIMMED = Array.from(
  { length: 256 },
  (_, value) => GLASS_STEP * Math.round((6 + 22 * (value / 255) ** 0.66) / GLASS_STEP),
);

function dimmed(colour: Colour): Colour {
  const hex = hexOf(colour);
  const [red, green] = [DIMMED[hex >> 16], DIMMED[(hex >> 8) & 255]];
  // The glass is blue, or warm colours would turn to mud.
  const blue = Math.max(red, DIMMED[hex & 255]) + 3 * GLASS_STEP;
  return rgb((red << 16) | (green << 8) | blue);
}

/** A scene with walls, frames and dark glass before it. What moves is drawn into it at its own depth. */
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

  /** Lays dark glass over an area, with a line between lanes of this width. */
  glaze({ x, y, width, height }: Rect, lane = Infinity): void {
    const { still, covers } = this;
    for (let row = Math.max(0, y); row < Math.min(still.height, y + height); row++) {
      for (let column = 0; column < width; column++) {
        const at = row * still.width + x + column;
        const isLine = column % lane === lane - 1;
        covers[at] = GLASS;
        still.pixels[at] = isLine ? LANE_LINE : dimmed(still.pixels[at]);
      }
    }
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
    if (cover === SOLID) return;
    this.target.pixels[at] = cover === OPEN || depth === BEFORE_GLASS ? colour : dimmed(colour);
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
