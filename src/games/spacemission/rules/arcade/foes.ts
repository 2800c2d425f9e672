import type { Point, Size } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { stepTowards } from '../angles';
import { lockFor } from './twists';
import { ARENA, arenaY, isInArena, type Body } from './field';
import { CHARGE_TICKS, isCharging } from './guns';
import { PATHS, RAM_AIMS_AT, RAM_STARTS_AT } from './paths';
import { coreOf } from './pilot';
import type { FoeName, WaveEvent } from './script';
import type { Foe, Gun, Sortie } from './state';
import { gapAt, type Terrain } from './terrain';

export interface FoeKind extends Size {
  health: number;
  points: number;
  gun?: Gun;
}

export const FOES: Record<FoeName | 'pebble', FoeKind> = {
  dart: { width: 40, height: 24, health: 1, points: 50 },
  saucer: { width: 32, height: 24, health: 3, points: 80 },
  eye: { width: 32, height: 28, health: 5, points: 150, gun: { patterns: ['aimed'], every: 70 } },
  gunner: { width: 48, height: 28, health: 12, points: 300, gun: { patterns: ['burst'], every: 75 } },
  claw: { width: 48, height: 28, health: 30, points: 600, gun: { patterns: ['fan'], every: 60 } },
  bulwark: { width: 40, height: 32, health: 8, points: 300, gun: { patterns: ['aimed'], every: 90 } },
  sniper: { width: 48, height: 24, health: 16, points: 400, gun: { patterns: ['beam'], every: 100 } },
  turret: { width: 32, height: 28, health: 5, points: 250, gun: { patterns: ['aimed'], every: 55 } },
  mine: { width: 28, height: 28, health: 8, points: 150, gun: { patterns: ['ring'], every: 200, first: 70 } },
  rock: { width: 40, height: 32, health: 10, points: 40 },
  pebble: { width: 18, height: 16, health: 1, points: 20 },
  gate: { width: 32, height: 32, health: 14, points: 400 },
};

/** A formation needs this many members to earn a bonus. */
const LEAST_FORMATION = 3;
const SIDEARM: Gun = { patterns: ['aimed'], every: 90 };
const RAM_SPEED = 9;
const SNIPER_SPEED = 1.5;
/** A gate's fence is off, warns and burns, and these are the ticks at which each ends. */
const FENCE = { off: 35, warning: 55, on: 105, width: 8 };

export function addFoe(sortie: Sortie, kind: Foe['kind'], template: FoeKind, place: Point): Foe {
  const { width, height, health, points, gun } = template;
  const foe: Foe = {
    id: sortie.nextId++,
    kind,
    x: place.x,
    y: place.y,
    width,
    height,
    velocity: { x: 0, y: 0 },
    health,
    fullHealth: health,
    points,
    age: 0,
    hasEntered: false,
    isShut: false,
    gun,
    reload: gun?.first ?? CHARGE_TICKS + 6,
    salvos: 0,
    flash: 0,
  };
  sortie.foes.push(foe);
  return foe;
}

export function isFormation({ count, foe }: WaveEvent): boolean {
  return count >= LEAST_FORMATION && foe !== 'rock';
}

function kindOfMember({ difficulty }: Sortie, { foe }: WaveEvent, member: number): FoeKind {
  const kind = FOES[foe];
  if (kind.gun) return { ...kind, health: Math.round(kind.health * difficulty.armour) };
  const isArmed = (foe === 'dart' || foe === 'saucer') && (member + 1) % difficulty.armedOneIn === 0;
  return isArmed ? { ...kind, gun: SIDEARM } : kind;
}

export function launchWave(sortie: Sortie, wave: WaveEvent): void {
  const { foe: kind, path, count, gift } = wave;
  const key = sortie.nextId;
  const lock = lockFor(sortie, wave);
  if (isFormation(wave)) sortie.tally.formations++;
  const isCounted = isFormation(wave) || gift;
  if (isCounted) sortie.formations[key] = { left: count, size: isFormation(wave) ? count : 0, gift };
  for (let member = 0; member < count; member++) {
    const course = { path, y: arenaY(wave.y), member, count };
    const foe = addFoe(sortie, kind, kindOfMember(sortie, wave, member), PATHS[path].place(0, course));
    foe.course = course;
    foe.age -= member * PATHS[path].gap;
    // Members that came together would otherwise fire together.
    foe.reload += 7 * (member % 4);
    if (isCounted) foe.formation = key;
    if (lock) foe.lock = lock;
  }
}

/** It has stopped, and is about to dash at the ship. */
export function isAboutToRam({ course, age }: Foe): boolean {
  return course?.path === 'ram' && age >= RAM_AIMS_AT;
}

export function fenceState({ age }: Foe): 'off' | 'warning' | 'on' {
  const moment = Math.max(0, age) % FENCE.on;
  if (moment < FENCE.off) return 'off';
  return moment < FENCE.warning ? 'warning' : 'on';
}

/** From the top of the arena to its bottom, through a gate. */
export function fenceOf({ x }: Foe): Body {
  return { x, y: ARENA.height / 2, width: FENCE.width, height: ARENA.height };
}

function nextPlace(sortie: Sortie, foe: Foe, terrain: Terrain): Point {
  const { course, velocity, height } = foe;
  if (!course) return { x: foe.x + velocity.x, y: foe.y + velocity.y };
  const { x, y } = PATHS[course.path].place(Math.max(0, foe.age), course);
  const { top, bottom } = gapAt(terrain, sortie.distance, x);
  if (course.path === 'floor') return { x, y: bottom - height / 2 };
  if (course.path === 'ceiling') return { x, y: top + height / 2 };
  const wanted = foe.kind === 'sniper' && course.path === 'hold' ? sniperY(sortie, foe) : y;
  const isInCave = top > 0 || bottom < ARENA.height;
  return { x, y: isInCave && course.path !== 'rain' ? clamp(wanted, top + height / 2, bottom - height / 2) : wanted };
}

/** It creeps to the ship's height, and stands still for its ray. */
function sniperY({ ship, beams }: Sortie, foe: Foe): number {
  if (beams.some(({ owner }) => owner === foe.id)) return foe.y;
  const besideOthers = 56 * (foe.course!.member - (foe.course!.count - 1) / 2);
  const wanted = clamp(coreOf(ship).y + besideOthers, foe.height, ARENA.height - foe.height);
  return foe.y + clamp(wanted - foe.y, -SNIPER_SPEED, SNIPER_SPEED);
}

export function moveTo(foe: Foe, { x, y }: Point): void {
  foe.velocity = { x: x - foe.x, y: y - foe.y };
  foe.x = x;
  foe.y = y;
}

/** A boss's parts are moved by their boss. */
export function moveFoes(sortie: Sortie, terrain: Terrain): void {
  for (const foe of sortie.foes) {
    foe.age++;
    if (foe.flash) foe.flash--;
    if (foe.part === undefined) moveTo(foe, nextPlace(sortie, foe, terrain));
    if (foe.course?.path === 'ram' && foe.age >= RAM_STARTS_AT) {
      foe.course = undefined;
      foe.velocity = stepTowards(foe, coreOf(sortie.ship), RAM_SPEED);
    }
    if (foe.kind === 'bulwark') foe.isShut = !isCharging(foe) && foe.reload < foe.gun!.every - 25;
    foe.hasEntered ||= isInArena(foe);
  }
}

/** A ring's members swing out of the arena and back, so a foe is gone only when it is well outside. */
export function hasLeft(foe: Foe): boolean {
  return foe.part === undefined && (foe.hasEntered || !foe.course) && !isInArena(foe, 72);
}
