import type { Point } from '../../../../core/geometry';
import { scramble } from '../../../../core/random';
import type { DailyTask } from '../../../../engine/game';
import { ARENA, touch, type Body } from './field';
import { HANDLING, coreOf } from './pilot';
import { WEAPONS, type ScriptEvent, type WaveEvent, type Weapon } from './script';
import type { Foe, Shot, Sortie, Twisted } from './state';
import { moveShip, type Handling } from '../ship';

// What the twists of the daily challenge change in the arcade mode.

/** With no more foes than this, the next wave comes at once. So a better player is done sooner. */
const STRAGGLERS = 2;
const BALL_SIZE = 44;
const DOCK = { size: 88, x: 470, aside: 104 };
/** Pixels to a tick: what each gem aboard costs, and what is left at worst. */
const LOAD = { drag: 0.2, leastSpeed: 3 };

/** Each is at another height than the one before it. */
function dockAfter(deliveries: number): Body {
  const y = ARENA.height / 2 + DOCK.aside * [0, -1, 1][deliveries % 3];
  return { x: DOCK.x, y, width: DOCK.size, height: DOCK.size };
}

function newTwist({ twist: name }: DailyTask, { ship }: Sortie): Twisted | undefined {
  const counts = { done: 0, lead: 0 };
  const ball = { x: 0, y: coreOf(ship).y, width: BALL_SIZE, height: BALL_SIZE, velocity: { x: 0, y: 0 } };
  if (name === 'wrecking-ball') return { name, ...counts, ball };
  if (name === 'courier') return { name, ...counts, cargo: 0, deliveries: 0, dock: dockAfter(0) };
  if (name === 'standstill') return { name, ...counts, isStill: false };
  return name === 'mirror' || name === 'locks' ? { name, ...counts } : undefined;
}

export function beginTwist(sortie: Sortie, task: DailyTask): void {
  sortie.twist = newTwist(task, sortie);
  if (hasGuns(sortie)) return;
  for (const weapon of WEAPONS) {
    sortie.gear.power[weapon] = 0;
    sortie.charges[weapon] = 0;
  }
}

export function hasGuns({ twist }: Sortie): boolean {
  return twist?.name !== 'wrecking-ball' && twist?.name !== 'mirror';
}

/** A mirror that was aimed at would never have to move. */
export function aimFor({ twist, ship }: Sortie, muzzle: Point): Point {
  return twist?.name === 'mirror' ? { x: muzzle.x - 1, y: muzzle.y } : coreOf(ship);
}

export function callNextWave({ twist, foes, distance, nextEvent }: Sortie, events: ScriptEvent[]): void {
  if (!twist || foes.length > STRAGGLERS || nextEvent === events.length) return;
  twist.lead = Math.max(twist.lead, events[nextEvent].x - distance);
}

export function countKill({ twist }: Sortie): void {
  if (twist && twist.name !== 'courier') twist.done++;
}

/** All of a wave have the same. */
export function lockFor({ twist }: Sortie, { x, y }: WaveEvent): Weapon | undefined {
  return twist?.name === 'locks' ? WEAPONS[scramble(x, y) % WEAPONS.length] : undefined;
}

export function fitsLock({ weapon }: Pick<Shot, 'weapon'>, { lock }: Foe): boolean {
  return !lock || lock === weapon;
}

export function handlingOf({ twist }: Sortie): Handling {
  if (twist?.name !== 'courier') return HANDLING;
  return { ...HANDLING, speed: Math.max(LOAD.leastSpeed, HANDLING.speed - LOAD.drag * twist.cargo) };
}

export function loadGem({ twist }: Sortie): void {
  if (twist?.name === 'courier') twist.cargo++;
}

export function loseCargo({ twist }: Sortie): void {
  if (twist?.name === 'courier') twist.cargo = 0;
}

export function deliverCargo({ twist, ship, notes, sounds }: Sortie): void {
  if (twist?.name !== 'courier' || !twist.cargo || !touch(coreOf(ship), twist.dock)) return;
  notes.push({ kind: 'delivery', x: twist.dock.x, y: twist.dock.y, value: twist.cargo, age: 0 });
  twist.done += twist.cargo;
  twist.cargo = 0;
  twist.dock = dockAfter(++twist.deliveries);
  sounds.push('goal');
}

/** Decides whether this tick is left out. Time runs while a lost ship is replaced, since there is none to be moved. */
export function holdsStill({ twist, ship, absence }: Sortie): boolean {
  if (twist?.name !== 'standstill') return false;
  const moved = { ...ship, glide: { ...ship.glide } };
  moveShip(moved, HANDLING);
  twist.isStill = !absence && moved.x === ship.x && moved.y === ship.y;
  return twist.isStill;
}
