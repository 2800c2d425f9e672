import { chance } from '../../../../../core/random';

/** All patterns repeat after so many units, which are pixels in the smallest window. Each size in them divides it. */
export const SPAN = 320;
/** Further than the middle of any stone nearby. */
const FAR = 9;

/** From 0 to 1, for a place in a grid of so many columns and rows that repeats. */
export function rollAt(column: number, row: number, salt: number, columns = SPAN, rows = SPAN): number {
  return chance(((column + columns) % columns) + 1021 * ((row + rows) % rows), salt);
}

/** Smooth noise from -0.5 to 0.5, with features of this width and height. */
export function swell(x: number, y: number, width: number, height: number, salt: number): number {
  const columns = SPAN / width;
  const rows = SPAN / height;
  const left = Math.floor(x / width);
  const top = Math.floor(y / height);
  const across = eased(x / width - left);
  const down = eased(y / height - top);
  const upper =
    rollAt(left, top, salt, columns, rows) * (1 - across) + rollAt(left + 1, top, salt, columns, rows) * across;
  const lower =
    rollAt(left, top + 1, salt, columns, rows) * (1 - across) + rollAt(left + 1, top + 1, salt, columns, rows) * across;
  return upper + (lower - upper) * down - 0.5;
}

export function eased(share: number): number {
  return share * share * (3 - 2 * share);
}

/** A place on one of many stones that are packed together. */
export interface Cobble {
  /** Units to the nearest joint. */
  edge: number;
  /** How much that joint's side faces the light, from -1 to 1. */
  facing: number;
  /** How far towards the light the place is from the stone's middle, from about -0.5 to 0.5. */
  rise: number;
  /** From 0 to 1, and the same all over the stone. */
  roll: number;
}

export function cobbleAt(x: number, y: number, width: number, height: number, salt: number, jitter = 0.8): Cobble {
  const left = Math.floor(x / width);
  const top = Math.floor(y / height);
  let nearest = FAR,
    nearX = 0,
    nearY = 0,
    roll = 0;
  let second = FAR,
    nextX = 0,
    nextY = 0;
  for (let row = top - 1; row <= top + 1; row++) {
    for (let column = left - 1; column <= left + 1; column++) {
      const own = rollAt(column, row, salt, SPAN / width, SPAN / height);
      const across = column + 0.5 + jitter * (own - 0.5) - x / width;
      const down = row + 0.5 + jitter * (((own * 97) % 1) - 0.5) - y / height;
      const distance = across * across + down * down;
      if (distance >= second) continue;
      const isNearest = distance < nearest;
      second = isNearest ? nearest : distance;
      nextX = isNearest ? nearX : across;
      nextY = isNearest ? nearY : down;
      if (!isNearest) continue;
      nearest = distance;
      nearX = across;
      nearY = down;
      roll = (own * 1013) % 1;
    }
  }
  const normalX = (nextX - nearX) / width;
  const normalY = (nextY - nearY) / height;
  const length = Math.sqrt(normalX * normalX + normalY * normalY);
  const facing = -(0.55 * normalX + 0.83 * normalY) / length;
  return { edge: (second - nearest) / (2 * length), facing, rise: 0.5 * nearX + 0.8 * nearY, roll };
}
