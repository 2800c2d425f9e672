import type { Point } from '../../../core/geometry';
import { range, wrap } from '../../../core/numbers';

/** Angles are counted in this many steps to a turn. */
export const TURN = 256;

/** By its series, because the last digit of Math.cos may differ between platforms. */
const COSINES = range(0, TURN - 1).map((step) => {
  const angle = (2 * Math.PI * (step - TURN / 2)) / TURN;
  return -range(1, 14).reduceRight((sum, n) => 1 - (sum * angle * angle) / (2 * n * (2 * n - 1)), 1);
});

export function cosine(angle: number): number {
  return COSINES[wrap(Math.floor(angle), TURN)];
}

export function sine(angle: number): number {
  return cosine(angle - TURN / 4);
}

export function turned({ x, y }: Point, angle: number): Point {
  return { x: x * cosine(angle) - y * sine(angle), y: x * sine(angle) + y * cosine(angle) };
}

export function distanceBetween(a: Point, b: Point): number {
  const across = a.x - b.x;
  const down = a.y - b.y;
  return Math.sqrt(across * across + down * down);
}

/** A step of this length from one point towards another. */
export function stepTowards(from: Point, to: Point, length: number): Point {
  const share = length / (distanceBetween(from, to) || 1);
  return { x: (to.x - from.x) * share, y: (to.y - from.y) * share };
}
