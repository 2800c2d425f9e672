import { clamp } from '../../../../../core/numbers';
import type { Colour } from '../../../../../video/colour';
import { aboveAndBelow, box, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { FIRE, IRON, OUTLINE, STEEL } from '../palette';
import { sheet } from './shapes';

// What war machines are put together from: flat plates with hard edges, where round parts would look like toys.

/** The shape in flat shades: its seam, its lower edge, its face, and two steps of light on its upper edge. */
function faceted({ bounds, depth }: Part, ramp: Ramp, shade: number): Part[] {
  const [left, top, right, bottom] = bounds;
  const inkAt = (step: number): Colour => ramp[clamp(shade + step, 1, ramp.length - 2)];
  const within = (x: number, y: number, down: number): number => Math.min(depth(x, y), depth(x, y + down));
  return [
    {
      material: IRON[1],
      isMarking: true,
      bounds: [left, top, right + 1, bottom + 1],
      depth: (x, y) => Math.max(depth(x, y - 1), depth(x - 1, y)),
    },
    { material: inkAt(-1), bounds, depth },
    { material: inkAt(0), bounds, depth: (x, y) => within(x, y, 1) },
    { material: inkAt(1), bounds, depth: (x, y) => (depth(x, y - 2) < 0 ? within(x, y, 1) : -1) },
    { material: inkAt(2), bounds, depth: (x, y) => (depth(x, y - 1) < 0 ? depth(x, y) : -1) },
  ];
}

/** A plate whose corners are written as in "0,0 4,0 2,3". `shade` is the place of its face in the ramp. */
export function armour(corners: string, ramp: Ramp, shade = 3): Part[] {
  return faceted(sheet(corners, ramp), ramp, shade);
}

/** A plate, and its twin below the level line at `y`. */
export function twinArmour(y: number, corners: string, ramp: Ramp, shade = 3): Part[] {
  const [upper, lower] = aboveAndBelow(y, sheet(corners, ramp));
  return [...faceted(upper, ramp, shade), ...faceted(lower, ramp, shade)];
}

/** A barrel two pixels thick that points left, from its top left corner. */
export function cannon(x: number, y: number, length: number): Part[] {
  return [
    box(x, y, length, 2, STEEL[2]),
    box(x, y, length, 1, STEEL[6]),
    box(x + 2, y, 1, 2, IRON[2]),
    box(x + length - 3, y, 3, 1, STEEL[4]),
  ];
}

/** An engine's bell, three pixels long, which glows at its mouth. */
export function nozzle(x: number, y: number, height: number): Part[] {
  return [box(x, y, 3, height, IRON[3]), box(x, y, 3, 1, STEEL[5]), box(x + 2, y + 1, 1, height - 2, FIRE[4])];
}

/** A slit that glows in a black socket. */
export function visor(x: number, y: number, width: number, height = 1): Part[] {
  return [
    box(x - 1, y - 1, width + 2, height + 2, OUTLINE),
    box(x, y, width, height, FIRE[3]),
    box(x, y, width / 2, 1, FIRE[7]),
  ];
}
