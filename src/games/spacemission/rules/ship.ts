import type { Point, Rect, Size } from '../../../core/geometry';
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
/** A place that the mouse points at is sent as one number, on a grid of this many steps each way. A replay has room for all. */
const TARGET_STEPS = 96;

const HEADINGS: Record<string, [axis: 'x' | 'y', sign: number]> = {
  left: ['x', -1],
  right: ['x', 1],
  up: ['y', -1],
  down: ['y', 1],
};

export type ShipControl = Direction | 'fire' | 'auto-fire' | 'fly-to';

/** How a ship flies. */
export interface Handling {
  field: Size;
  /** Pixels to a step. */
  speed: number;
  /** The share of a tap's remaining way that a step covers. */
  easing: number;
}

/** The original's, with this much game time to a step. */
export function handlingAt(ms: number): Handling {
  return { field: FIELD, speed: SPEED * ms, easing: EASING };
}

/** `across` and `down` are shares of the field. */
export function targetAt(across: number, down: number): number {
  const step = (share: number): number => clamp(Math.floor(share * TARGET_STEPS), 0, TARGET_STEPS - 1);
  return step(down) * TARGET_STEPS + step(across);
}

export interface Ship extends Rect {
  /** Actions whose keys are down, the latest last. */
  held: ShipControl[];
  /** What is left of the taps. */
  glide: { x: number; y: number };
  /** Where the mouse has sent its middle. */
  goal?: Point;
  autoFire: boolean;
  /** A tap on fire waits for the gun. */
  shotWanted: boolean;
  /** Game time until the gun is ready, in ms. */
  reload: number;
  /** Steps in which nothing hurts. */
  safety: number;
}

/** Keys stay down from one level to the next. */
export function newShip({ held = [], autoFire = false }: Partial<Ship> = {}, field = FIELD): Ship {
  return {
    x: 32,
    y: (field.height - 32) / 2,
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

function placeOf(target: number, { width, height }: Size): Point {
  const across = (target % TARGET_STEPS) + 0.5;
  const down = Math.floor(target / TARGET_STEPS) + 0.5;
  return { x: (width * across) / TARGET_STEPS, y: (height * down) / TARGET_STEPS };
}

/** A key takes the ship back from the mouse. */
export function steer(ship: Ship, { name, hold, target }: Omit<Action<ShipControl>, 'seat'>, field = FIELD): void {
  const [axis, sign] = HEADINGS[name] ?? [];
  if (target !== undefined) ship.goal = placeOf(target, field);
  else if (axis && ship.goal && hold !== 'end') delete ship.goal;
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

function moveAlong(ship: Ship, axis: 'x' | 'y', size: 'width' | 'height', { field, speed, easing }: Handling): void {
  if (!ship.held.length && !ship.glide[axis] && !ship.goal) return;
  const key = ship.held.findLast((action) => HEADINGS[action]?.[0] === axis);
  const rest = Math.abs(ship.glide[axis]);
  const glided = Math.sign(ship.glide[axis]) * Math.min(rest, speed, Math.max(CRAWL, rest * easing));
  ship.glide[axis] -= glided;
  const byKeys = key ? HEADINGS[key][1] * speed : glided;
  const move = ship.goal ? clamp(ship.goal[axis] - ship[axis] - ship[size] / 2, -speed, speed) : byKeys;
  ship[axis] = clamp(ship[axis] + move, 0, field[size] - ship[size]);
}

export function moveShip(ship: Ship, handling: Handling): void {
  moveAlong(ship, 'x', 'width', handling);
  moveAlong(ship, 'y', 'height', handling);
}
