// The parts that a model is built from. Places and sizes are in the model's own units.

import { clamp } from '../../core/numbers';
import type { Colour } from '../colour';
import type { Ramp } from './ramp';

/** A ramp is lit. One colour is flat, as for an eye or a lamp, and CLEAR cuts a hole into the parts before. */
export type Material = Ramp | Colour;

export interface Finish {
  /** How far in from its edge the part is rounded. With 0 it is flat. */
  bevel?: number;
  /** Added to its light, which runs from 0 to 1. A function makes a texture, such as bark or scales. */
  light?: number | ((x: number, y: number) => number);
  /** It shows only on the parts before, as stripes and windows do. */
  isMarking?: boolean;
  /** It casts no shadow on the parts before, and so merges with them. */
  isFlush?: boolean;
}

export interface Part extends Finish {
  material: Material;
  /** Left, top, right and bottom. */
  bounds: [number, number, number, number];
  /** How far inside a place is. Outside, this is below 0. */
  depth(x: number, y: number): number;
}

/** An ellipse around `x`, `y`, with two radii. */
export function ball(x: number, y: number, across: number, down: number, material: Material, finish?: Finish): Part {
  const radius = Math.min(across, down);
  return {
    material,
    bevel: radius,
    bounds: [x - across, y - down, x + across, y + down],
    depth: (px, py) => radius * (1 - length((px - x) / across, (py - y) / down)),
    ...finish,
  };
}

/** From its top left corner. `corner` is the radius of its corners. */
export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  material: Material,
  { corner = 0, ...finish }: Finish & { corner?: number } = {},
): Part {
  const depth = (px: number, py: number): number => {
    const across = Math.abs(px - x - width / 2) - width / 2 + corner;
    const down = Math.abs(py - y - height / 2) - height / 2 + corner;
    return corner - length(Math.max(0, across), Math.max(0, down)) - Math.min(0, Math.max(across, down));
  };
  return { material, bevel: Math.max(1.5, corner), bounds: [x, y, x + width, y + height], depth, ...finish };
}

/** A place and the radius there. */
export type Joint = [x: number, y: number, radius: number];

/** A rounded tube through two joints or more: a leg, a barrel or a snake. */
export function limb(joints: Joint[], material: Material, finish?: Finish): Part {
  const radius = Math.max(...joints.map((joint) => joint[2]));
  const depth = (x: number, y: number): number => {
    let deepest = -Infinity;
    for (let at = 1; at < joints.length; at++) {
      const [from, to] = [joints[at - 1], joints[at]];
      const share = nearestShare(from, to, x, y);
      deepest = Math.max(deepest, from[2] + share * (to[2] - from[2]) - distanceAt(from, to, share, x, y));
    }
    return deepest;
  };
  return { material, bevel: radius, bounds: boundsOf(joints, radius), depth, ...finish };
}

/** A polygon: a wing, a roof or a blade. */
export function plate(corners: [x: number, y: number][], material: Material, finish?: Finish): Part {
  const depth = (x: number, y: number): number => {
    let nearest = Infinity;
    let isInside = false;
    for (let at = 0; at < corners.length; at++) {
      const [from, to] = [corners[at], corners[(at + 1) % corners.length]];
      nearest = Math.min(nearest, distanceAt(from, to, nearestShare(from, to, x, y), x, y));
      const crosses = from[1] <= y !== to[1] <= y;
      if (crosses && x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1])) isInside = !isInside;
    }
    return isInside ? nearest : -nearest;
  };
  return { material, bevel: 1.5, bounds: boundsOf(corners, 0), depth, ...finish };
}

/** Each part, and its mirror image about the upright line at `x`. */
export function leftAndRight(x: number, ...parts: Part[]): Part[] {
  return parts.flatMap((part) => {
    const [left, top, right, bottom] = part.bounds;
    const bounds: Part['bounds'] = [2 * x - right, top, 2 * x - left, bottom];
    return [part, { ...part, bounds, depth: (px: number, py: number) => part.depth(2 * x - px, py) }];
  });
}

/** Each part, and its mirror image about the level line at `y`. */
export function aboveAndBelow(y: number, ...parts: Part[]): Part[] {
  return parts.flatMap((part) => {
    const [left, top, right, bottom] = part.bounds;
    const bounds: Part['bounds'] = [left, 2 * y - bottom, right, 2 * y - top];
    return [part, { ...part, bounds, depth: (px: number, py: number) => part.depth(px, 2 * y - py) }];
  });
}

function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** How far along a line its nearest point to a place is, from 0 to 1. */
function nearestShare(from: number[], to: number[], x: number, y: number): number {
  const across = to[0] - from[0];
  const down = to[1] - from[1];
  return clamp(((x - from[0]) * across + (y - from[1]) * down) / (across * across + down * down || 1), 0, 1);
}

function distanceAt(from: number[], to: number[], share: number, x: number, y: number): number {
  return length(x - from[0] - share * (to[0] - from[0]), y - from[1] - share * (to[1] - from[1]));
}

function boundsOf(places: number[][], margin: number): Part['bounds'] {
  const xs = places.map(([x]) => x);
  const ys = places.map(([, y]) => y);
  return [Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin];
}
