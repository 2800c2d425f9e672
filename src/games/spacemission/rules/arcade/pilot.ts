import type { Body } from './field';
import { ARENA } from './field';
import type { Handling, Ship } from '../ship';

export const HANDLING: Handling = { field: ARENA, speed: 7, easing: 0.35 };

/** The part of the ship that can be hurt. Its wings and nose may graze. */
export function coreOf({ x, y, width, height }: Ship): Body {
  return { x: x + width / 2, y: y + height / 2, width: 24, height: 12 };
}

/** The part of the ship that collects. */
export function reachOf(ship: Ship): Body {
  return { ...coreOf(ship), width: ship.width + 16, height: ship.height + 16 };
}
