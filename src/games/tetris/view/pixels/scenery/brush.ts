import type { Point } from '../../../../../core/geometry';
import { CLEAR, type Colour } from '../../../../../video/colour';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { shadeAt, type Ramp } from '../../../../../video/pixels/ramp';
import { Easel } from './easel';

const GRAIN = 0.3;

/** Colours a round thing. `side` runs from -1 at its left edge to 1 at its right, and `rise` from 0 at its foot to 1. */
type Skin = (side: number, rise: number, y: number) => Colour;

/** The light on a round thing, which comes from the left. */
export function roundLight(side: number): number {
  return 0.66 - 0.3 * side - 0.26 * side * side;
}

/** The same for a thing with eight sides, of which three show. */
export function facetLight(side: number): number {
  if (side < -0.45) return 0.78;
  return side < 0.45 ? 0.56 : 0.28;
}

/** A smooth way through radii that are evenly spread from a thing's foot to its top. */
export function profile(...radii: number[]): (rise: number) => number {
  return (rise) => {
    const place = rise * (radii.length - 1);
    const from = Math.min(radii.length - 2, Math.floor(place));
    return radii[from] + (radii[from + 1] - radii[from]) * (place - from);
  };
}

/** Paints one thing in its own units, which count right and up from the middle of its foot. */
export class Brush {
  private column = 0;
  private row = 0;

  constructor(
    readonly easel: Easel,
    private readonly foot: Point,
    readonly scale: number,
  ) {}

  /** At a share of the scene's width, and so many units above its bottom. */
  static at(easel: Easel, share: number, up: number, size = 1): Brush {
    return new Brush(easel, { x: Math.round(share * easel.width), y: easel.rowAt(up) }, size * easel.unit);
  }

  /** For a part of the thing, with its foot here. */
  moved(x: number, y: number, size = 1): Brush {
    return new Brush(this.easel, this.pixelAt(x, y), size * this.scale);
  }

  pixelAt(x: number, y: number): Point {
    return { x: Math.round(this.foot.x + x * this.scale), y: Math.round(this.foot.y - y * this.scale) };
  }

  /** The shade for the pixel that is being painted. */
  tone(ramp: Ramp, level: number): Colour {
    return shadeAt(ramp, level, this.column, this.row, GRAIN);
  }

  /** From its bottom left corner. It is at least a pixel wide and high. */
  area(x: number, y: number, width: number, height: number, colourAt: (x: number, y: number) => Colour): void {
    const { easel, foot, scale } = this;
    const from = this.pixelAt(x, y);
    const to = this.pixelAt(x + width, y + height);
    const right = Math.min(easel.width, Math.max(to.x, from.x + 1));
    const bottom = Math.min(easel.height, from.y);
    for (this.row = Math.max(0, Math.min(to.y, from.y - 1)); this.row < bottom; this.row++) {
      for (this.column = Math.max(0, from.x); this.column < right; this.column++) {
        const colour = colourAt((this.column + 0.5 - foot.x) / scale, (foot.y - this.row - 0.5) / scale);
        easel.put(this.column, this.row, colour);
      }
    }
  }

  box(x: number, y: number, width: number, height: number, colour: Colour): void {
    this.area(x, y, width, height, () => colour);
  }

  /** A round thing that stands on `x`, `y`. Its `outline` gives its radius as a share of the greatest. */
  turned(x: number, y: number, radius: number, height: number, outline: (rise: number) => number, skin: Skin): void {
    const thinnest = 0.51 / this.scale;
    this.area(x - radius, y, 2 * radius, height, (across, up) => {
      const rise = Math.min(1, Math.max(0, (up - y) / height));
      const side = (across - x) / Math.max(thinnest, radius * outline(rise));
      return Math.abs(side) > 1 ? CLEAR : skin(side, rise, up);
    });
  }

  /** A window or a gate with a round top. */
  arch(x: number, y: number, width: number, height: number, colour: Colour): void {
    const radius = width / 2;
    const spring = y + height - radius;
    this.area(x - radius, y, width, height, (across, up) =>
      width > 2 && up > spring && Math.hypot(across - x, up - spring) > radius ? CLEAR : colour,
    );
  }

  /** One pixel thick. */
  line(x: number, y: number, toX: number, toY: number, colour: Colour): void {
    const steps = Math.ceil(this.scale * Math.max(Math.abs(toX - x), Math.abs(toY - y), 1));
    for (let step = 0; step <= steps; step++) {
      const pixel = this.pixelAt(x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps);
      this.easel.put(pixel.x, pixel.y - 1, colour);
    }
  }
}

/** Paints a thing that will move, in a scene's light. */
export function cutOut(
  scene: Easel,
  width: number,
  height: number,
  size: number,
  paint: (brush: Brush) => void,
): Bitmap {
  const scale = size * scene.unit;
  const easel = new Easel({ width: Math.ceil(width * scale), height: Math.ceil(height * scale) }, scene.mood, scale);
  paint(Brush.at(easel, 0.5, 0));
  return easel.bitmap;
}
