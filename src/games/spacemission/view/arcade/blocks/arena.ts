import type { Point, Rect } from '../../../../../core/geometry';
import type { Canvas } from '../../../../../video/canvas';
import type { Ink } from '../../../../../video/ink';
import type { Look } from '../../../../../video/look';
import type { Art, Flips, Sprite } from '../../../../../video/sprite';
import { ARENA, type Body } from '../../../rules/arcade/field';

/** Whatever gives a sprite of any size. */
export type Picture = Pick<Art, 'sprite'>;

/** A sprite is about this many pixels taller than its box, or the smallest would have no shape. */
const EXTRA_ROWS = 0.7;

/** A canvas that is painted in the arena's measures. */
export class Arena {
  /** Dots to a pixel of the arena. */
  readonly across: number;
  readonly down: number;
  /** One of the canvas's pixels, in those of the arena. */
  readonly grain: Point;

  constructor(
    readonly canvas: Canvas,
    readonly look: Look,
  ) {
    this.across = canvas.width / ARENA.width;
    this.down = canvas.height / ARENA.height;
    this.grain = { x: ARENA.width / canvas.bitmap.width, y: ARENA.height / canvas.bitmap.height };
  }

  dotAt({ x, y }: Point): Point {
    return { x: x * this.across, y: y * this.down };
  }

  /** The dots of a box. Their number is at least a pixel, and does not change as the box moves. */
  rectOf({ x, y, width, height }: Body): Rect {
    const { canvas, grain, across, down } = this;
    const columns = canvas.snapX(Math.max(width, grain.x) * across);
    const rows = canvas.snapY(Math.max(height, grain.y) * down);
    return {
      x: canvas.snapX(x * across - columns / 2),
      y: canvas.snapY(y * down - rows / 2),
      width: columns,
      height: rows,
    };
  }

  fill(body: Body, ink: Ink): void {
    const { x, y, width, height } = this.rectOf(body);
    this.canvas.rect(x, y, width, height, ink[this.look.colours]);
  }

  /** The outline of an oval. What lies left of `from`, in radii from its middle, is left out. */
  ring({ x, y, width, height }: Body, thickness: number, ink: Ink, from = -1): void {
    const { canvas, grain, across, down } = this;
    const colour = ink[this.look.colours];
    const [radiusX, radiusY] = [width / 2, height / 2];
    const [holeX, holeY] = [radiusX - Math.max(thickness, grain.x), radiusY - Math.max(thickness, grain.y)];
    const bottom = Math.min(ARENA.height, y + radiusY);
    for (let row = Math.max(0, Math.round((y - radiusY) / grain.y)); (row + 0.5) * grain.y < bottom; row++) {
      const aside = Math.abs((row + 0.5) * grain.y - y);
      const outer = radiusX * Math.sqrt(Math.max(0, 1 - (aside / radiusY) ** 2));
      const inner = aside < holeY ? holeX * Math.sqrt(1 - (aside / holeY) ** 2) : 0;
      const span = (left: number, right: number): void => {
        const start = Math.max(left, from * radiusX);
        canvas.rect((x + start) * across, row * grain.y * down, (right - start) * across, grain.y * down, colour);
      };
      span(-outer, -inner);
      span(inner, outer);
    }
  }

  spriteFor(picture: Picture, { width, height }: Body, flips?: Flips): Sprite {
    const columns = Math.ceil(width / this.grain.x);
    const rows = Math.round(height / this.grain.y + EXTRA_ROWS);
    return picture.sprite(columns, rows, this.look.colours, flips);
  }

  /** By its middle. With `tint`, the whole shape has that ink. */
  paste(sprite: Sprite, { x, y }: Point, tint?: Ink): void {
    const left = (x - (sprite.width * this.grain.x) / 2) * this.across;
    const top = (y - (sprite.height * this.grain.y) / 2) * this.down;
    this.canvas.paste(sprite, left, top, tint?.[this.look.colours]);
  }

  /** A rim around the place where a sprite is about to be pasted. */
  halo(sprite: Sprite, { x, y }: Point, ink: Ink): void {
    const { grain } = this;
    for (const side of [-1, 1]) {
      this.paste(sprite, { x: x + 2 * side * grain.x, y }, ink);
      this.paste(sprite, { x, y: y + side * grain.y }, ink);
    }
  }

  /** No larger than the box. */
  draw(art: Art, body: Body, flips?: Flips): void {
    this.canvas.draw(art, this.rectOf(body), this.look.colours, flips);
  }
}
