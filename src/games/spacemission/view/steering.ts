import type { Point, Rect } from '../../../core/geometry';
import type { Action } from '../../../engine/actions';
import { targetAt } from '../rules/ship';

/** Sends the ship to the middle of a cell. One outside the field's area counts as the nearest inside. */
export function flightTo(area: Rect, { x, y }: Point): Action {
  const target = targetAt((x - area.x + 0.5) / area.width, (y - area.y + 0.5) / area.height);
  return { seat: 0, name: 'fly-to', target };
}
