import { range } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import type { Colour } from '../../../../../video/colour';
import { Model } from '../../../../../video/pixels/model';
import { ball, box, plate, type Finish, type Material, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { IRON, SPARK } from '../palette';

// What the ships are put together from.

/** It gets its outline when it is drawn, which leaves all of its own few pixels for detail. */
export function craft(width: number, height: number, ...parts: (Part | Part[])[]): Model {
  return new Model(width, height, parts, { outline: false });
}

/** The pictures of an animation. `phase` runs from 0 up to 1. */
export function animated<Picture>(count: number, make: (phase: number) => Picture): Picture[] {
  return range(0, count - 1).map((frame) => make(frame / count));
}

/** A polygon whose corners are written as in "0,0 4,0 2,3". */
export function sheet(corners: string, material: Material, finish?: Finish): Part {
  const places = corners.split(' ').map((corner) => corner.split(',').map(Number) as [number, number]);
  return plate(places, material, finish);
}

/** A lying cylinder around the height `y`. */
export function tube(
  left: number,
  right: number,
  y: number,
  radius: number,
  material: Material,
  finish?: Finish,
): Part {
  const corner = Math.min(radius / 2, (right - left) / 2);
  return box(left, y - radius, right - left, 2 * radius, material, { corner, bevel: radius, ...finish });
}

/** Paint on the parts before. */
export function stripe(x: number, y: number, width: number, height: number, material: Material): Part {
  return box(x, y, width, height, material, { isMarking: true, bevel: 0 });
}

/** A row of slots or windows, each a pixel wide. */
export function slots(x: number, y: number, count: number, height: number, colour: Colour = IRON[1]): Part[] {
  return range(0, count - 1).map((slot) => stripe(x + 2 * slot, y, 1, height, colour));
}

/** A ball of glass with a highlight. */
export function lens(x: number, y: number, across: number, down: number, ramp: Ramp): Part[] {
  const gleam = ball(x - 0.3 * across, y - 0.38 * down, Math.max(0.7, 0.3 * across), Math.max(0.6, 0.22 * down), SPARK);
  return [ball(x, y, across, down, ramp, { light: 0.08 }), gleam];
}

/** A texture of plates, which are laid like bricks. */
export function plating(width: number, height: number): (x: number, y: number) => number {
  return (x, y) => {
    const row = Math.floor(y / height);
    const along = x + width * chance(row, 4);
    if (y % height < 1 || along % width < 1) return -0.2;
    return (y % height < 2 ? 0.08 : -0.06) + 0.14 * (chance(Math.floor(along / width), row) - 0.5);
  };
}
