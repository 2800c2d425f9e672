import type { Point } from '../../../../core/geometry';
import { CLEAR, type Colour } from '../../../../video/colour';
import { isLit, type Look } from '../../../../video/look';
import { Bitmap, type Paint } from '../../../../video/pixels/bitmap';
import type { Mover } from '../../rules/expedition/state';
import { placeOf } from '../poses';
import { INK, WOOD, dimmed } from './inks';

/** What moves by itself, as water and clouds do, keeps a picture for so many ticks. */
export const BEAT_TICKS = 6;

export interface Moment {
  ticks: number;
  /** The share of a tick that has passed since. */
  since: number;
}

export function glidingPlaceOf({ x, y, came, pace, busy }: Mover, since: number): Point {
  return placeOf({ x, y, came, pace, busy: Math.max(0, busy - since) });
}

/** How many shades a figure loses in this light. */
export function dimnessIn(light: number): number {
  return Number(light < 0.8) + Number(light < 0.5);
}

const RECESS = WOOD[1];
const sunkSprites = new WeakMap<Bitmap, Bitmap>();

/** Without its foot, which the soil hides along a lumpy line. */
function sunkOf(sprite: Bitmap, scale: number): Bitmap {
  let sunk = sunkSprites.get(sprite);
  if (sunk) return sunk;
  sunk = Bitmap.painted(sprite.width, sprite.height, (x, y) => {
    const soil = sprite.height * (0.93 - (0.14 * x) / sprite.width) + 0.7 * scale * Math.sin(x / scale / 1.3);
    const colour = sprite.at(x, y);
    if (y > soil || colour === CLEAR) return CLEAR;
    return y > soil - 1 || (colour === INK && 2 * y > sprite.height) ? RECESS : colour;
  });
  sunkSprites.set(sprite, sunk);
  return sunk;
}

/** One picture while it is drawn. Places are in cells of the map, and may have fractions. */
export class Easel {
  readonly ticks: number;
  readonly since: number;
  readonly time: number;
  readonly beat: number;

  /** `cell` and `scale` are pixels to a cell and to a unit of the art, and `corner` is the map's pixel at the top left. */
  constructor(
    readonly bitmap: Bitmap,
    readonly look: Look,
    readonly cell: number,
    readonly scale: number,
    readonly corner: Point,
    { ticks, since }: Moment,
  ) {
    this.ticks = ticks;
    this.since = since;
    this.time = ticks + since;
    this.beat = Math.floor(ticks / BEAT_TICKS);
  }

  placeOf(mover: Mover): Point {
    return glidingPlaceOf(mover, this.since);
  }

  /** How far a mover's step has got, from 0 to 1. */
  progressOf({ busy, pace }: Mover): number {
    return 1 - Math.max(0, busy - this.since) / pace;
  }

  /** Of a share of the way across a cell and down it, which is its middle unless they are given. */
  pixelOf({ x, y }: Point, across = 0.5, down = 0.5): Point {
    const { cell, corner } = this;
    return { x: Math.round(cell * (x + across)) - corner.x, y: Math.round(cell * (y + down)) - corner.y };
  }

  /** Whether a cell is in the picture, or within so many cells of it. */
  shows({ x, y }: Point, margin = 2): boolean {
    const { cell, corner, bitmap } = this;
    const [left, top] = [cell * x - corner.x, cell * y - corner.y];
    const room = margin * cell;
    return left > -room - cell && top > -room - cell && left < bitmap.width + room && top < bitmap.height + room;
  }

  isLit(span: number): boolean {
    return isLit(this.look, this.ticks, span);
  }

  /** Swings between -1 and 1 in so many ticks, and stands still in a calm look. */
  sway(period: number, lead = 0): number {
    return this.look.isCalm ? 0 : Math.sin((2 * Math.PI * this.time) / period + lead);
  }

  /** In the middle of a cell. */
  stamp(sprite: Bitmap, at: Point, paint?: Paint): void {
    const { x, y } = this.pixelOf(at);
    this.bitmap.draw(sprite, x - (sprite.width >> 1), y - (sprite.height >> 1), paint);
  }

  /** On the floor of a cell, and sunk into it by a unit, since the floor is uneven. */
  stand(sprite: Bitmap, at: Point, dimness = 0): void {
    const { x, y } = this.pixelOf(at, 0.5, 1);
    this.bitmap.draw(dimmed(sprite, dimness), x - (sprite.width >> 1), y - sprite.height + Math.round(this.scale));
  }

  /** In the middle of a cell of ground: sunk into a recess of its own shape, with the soil lapping over its foot. */
  embed(sprite: Bitmap, at: Point): void {
    const { bitmap, scale } = this;
    const middle = this.pixelOf(at);
    const [left, top] = [middle.x - (sprite.width >> 1), middle.y - (sprite.height >> 1)];
    const sunk = sunkOf(sprite, scale);
    const shift = Math.round(scale);
    bitmap.draw(sunk, left, top - shift, RECESS);
    bitmap.draw(sunk, left, top);
  }

  /** Corners around a cell. */
  bracket(at: Point, ink: Colour): void {
    const { bitmap, cell, scale } = this;
    const { x, y } = this.pixelOf(at, 0, 0);
    const [long, thick] = [Math.round(cell / 3), Math.round(scale)];
    for (const [colour, shift] of [
      [INK, 1],
      [ink, 0],
    ])
      for (const corner of [0, 1, 2, 3]) {
        const [right, down] = [corner & 1, corner >> 1];
        bitmap.rect(x + shift + right * (cell - long), y + shift + down * (cell - thick), long, thick, colour);
        bitmap.rect(x + shift + right * (cell - thick), y + shift + down * (cell - long), thick, long, colour);
      }
  }

  /** Over a whole cell. */
  wash(at: Point, paint: Paint): void {
    const { x, y } = this.pixelOf(at, 0, 0);
    this.bitmap.rect(x, y, this.cell, this.cell, paint);
  }
}
