import type { Rect } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import type { Action } from '../../../engine/actions';
import type { Direction } from '../../../engine/controls';
import { FIELD } from './level';

const SPEED = 0.25;
/** How far one tap moves the ship, where keys cannot be held. */
const TAP_DISTANCE = 32;
/** A tap starts at full speed and eases out, so that it lasts until a held key's repeat sets in. */
const EASING = 0.16,
  CRAWL = 0.75;

const HEADINGS: Record<string, [axis: 'x' | 'y', sign: number]> = {
  left: ['x', -1],
  right: ['x', 1],
  up: ['y', -1],
  down: ['y', 1],
};

export type ShipControl = Direction | 'fire' | 'auto-fire';

export interface Ship extends Rect {
  /** Actions whose keys are down, the latest last. */
  held: ShipControl[];
  /** What is left of the taps. */
  glide: { x: number; y: number };
  autoFire: boolean;
  /** A tap on fire waits for the gun. */
  shotWanted: boolean;
  /** Game time until the gun is ready, in ms. */
  reload: number;
  /** Steps in which nothing hurts. */
  safety: number;
}

/** Keys stay down from one level to the next. */
export function newShip({ held = [], autoFire = false }: Partial<Ship> = {}): Ship {
  return {
    x: 32,
    y: (FIELD.height - 32) / 2,
    width: 48,
    height: 32,
    held,
    glide: { x: 0, y: 0 },
    autoFire,
    shotWanted: false,
    reload: 0,
    safety: 0,
  };
}

export function steer(ship: Ship, name: ShipControl, hold?: Action['hold']): void {
  const [axis, sign] = HEADINGS[name] ?? [];
  if (name === 'auto-fire') ship.autoFire = !ship.autoFire;
  if (name === 'fire' && hold !== 'end') ship.shotWanted = true;
  if (hold) {
    ship.held = ship.held.filter((other) => other !== name);
    if (hold === 'start') ship.held.push(name);
    if (axis) ship.glide[axis] = 0;
  } else if (axis) {
    const stillToGo = Math.max(0, sign * ship.glide[axis]);
    ship.glide[axis] = sign * Math.min(3 * TAP_DISTANCE, stillToGo + TAP_DISTANCE);
  }
}

function moveAlong(ship: Ship, axis: 'x' | 'y', room: number, ms: number): void {
  if (!ship.held.length && !ship.glide[axis]) return;
  const key = ship.held.findLast((action) => HEADINGS[action]?.[0] === axis);
  const rest = Math.abs(ship.glide[axis]);
  const glided = Math.sign(ship.glide[axis]) * Math.min(rest, SPEED * ms, Math.max(CRAWL, rest * EASING));
  ship.glide[axis] -= glided;
  ship[axis] = clamp(ship[axis] + (key ? HEADINGS[key][1] * SPEED * ms : glided), 0, room);
}

export function moveShip(ship: Ship, ms: number): void {
  moveAlong(ship, 'x', FIELD.width - ship.width, ms);
  moveAlong(ship, 'y', FIELD.height - ship.height, ms);
}
