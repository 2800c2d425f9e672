import type { Point, Size } from '../../../../core/geometry';
import { cycled, range } from '../../../../core/numbers';
import { distanceBetween, stepTowards, turned } from '../angles';
import { isInOverdrive } from './chain';
import { addBlast, clearBullets, hurtFoe } from './damage';
import { isInArena, touch } from './field';
import { coreOf } from './pilot';
import { WEAPONS, type Weapon } from './script';
import type { Foe, Gear, Shot, Sortie } from './state';
import { touchesRock, type Terrain } from './terrain';

/** One shot of a salvo. */
interface Round extends Size {
  damage: number;
  speed: number;
  angle?: number;
  /** Pixels below the muzzle. */
  aside?: number;
  ticks: number;
}

const BOLT: Round = { width: 16, height: 8, damage: 2, speed: 18, ticks: 40 };
/** The fan's outer shots do not carry far, so it is strongest from close by. */
const PELLET: Round = { width: 10, height: 10, damage: 1, speed: 14, ticks: 19 };
/** By power: where its bolts start, and the angles of its pairs of pellets. */
const FANS = [
  { bolts: [0], angles: [8] },
  { bolts: [0], angles: [7, 15] },
  { bolts: [-6, 6], angles: [8, 17] },
  { bolts: [-6, 6], angles: [7, 15, 25] },
  { bolts: [-12, 0, 12], angles: [7, 15, 25] },
];
const LANCES = [
  { damage: 6, height: 8 },
  { damage: 8, height: 8 },
  { damage: 10, height: 16 },
  { damage: 12, height: 16 },
  { damage: 15, height: 28 },
];
const SEEKERS = [
  { count: 2, damage: 2 },
  { count: 2, damage: 3 },
  { count: 3, damage: 3 },
  { count: 3, damage: 4 },
  { count: 4, damage: 4 },
];
const SEEKER_SPEED = 10;
const SEEKER_PULL = 1.8;

/** `salvo` takes the power, from 1 on. */
const ARMS: Record<Weapon, { every: number; salvo(power: number): Round[] }> = {
  fan: {
    every: 6,
    salvo: (power) => [
      ...FANS[power - 1].bolts.map((aside) => ({ ...BOLT, aside })),
      ...FANS[power - 1].angles.flatMap((angle) => [-angle, angle]).map((angle) => ({ ...PELLET, angle })),
    ],
  },
  lance: { every: 12, salvo: (power) => [{ width: 64, ...LANCES[power - 1], speed: 28, ticks: 26 }] },
  seeker: {
    every: 21,
    salvo(power) {
      const { count, damage } = SEEKERS[power - 1];
      const angles = range(0, count - 1).map((missile) => 22 * (missile - (count - 1) / 2));
      return angles.map((angle) => ({ width: 14, height: 10, damage, speed: SEEKER_SPEED, angle, ticks: 60 }));
    },
  },
};

const DRONE = { every: 10, aside: 40, behind: 12 };
export const BOMB_TICKS = 24;
const BOMB = { damage: 30, safety: 50 };

function launch({ shots }: Sortie, weapon: Shot['weapon'], from: Point, round: Round): void {
  const { width, height, damage, speed, angle = 0, aside = 0, ticks } = round;
  const velocity = turned({ x: speed, y: 0 }, angle);
  shots.push({ weapon, x: from.x, y: from.y + aside, width, height, velocity, damage, ticksLeft: ticks, pierced: [] });
}

export function swapWeapon(gear: Gear): void {
  const found = WEAPONS.filter((weapon) => gear.power[weapon]);
  gear.weapon = cycled(found, gear.weapon, 1);
}

/** Drones fly above and below the ship, and lag a little. */
function runDrones(sortie: Sortie, isFiring: boolean): void {
  const core = coreOf(sortie.ship);
  sortie.drones = range(0, sortie.gear.drones - 1).map((index) => {
    const { x, y } = sortie.drones[index] ?? core;
    const post = core.y + (index ? DRONE.aside : -DRONE.aside);
    return { x: x + (core.x - DRONE.behind - x) / 4, y: y + (post - y) / 4 };
  });
  if (--sortie.droneReload > 0 || !isFiring) return;
  sortie.droneReload = DRONE.every;
  for (const drone of sortie.drones) launch(sortie, 'drone', drone, { ...BOLT, width: 10, damage: 1 });
}

export function runWeapons(sortie: Sortie): void {
  const { ship, gear, chain, sounds } = sortie;
  const isFiring = ship.shotWanted || ship.autoFire || ship.held.includes('fire');
  runDrones(sortie, isFiring);
  ship.reload = Math.max(0, ship.reload - (isInOverdrive(chain) ? 1.5 : 1));
  if (!isFiring || ship.reload) return;
  const { every, salvo } = ARMS[gear.weapon];
  const muzzle = { x: ship.x + ship.width - 8, y: coreOf(ship).y };
  for (const round of salvo(gear.power[gear.weapon])) launch(sortie, gear.weapon, muzzle, round);
  ship.reload = every;
  ship.shotWanted = false;
  sounds.push(gear.weapon === 'fan' ? 'shot' : gear.weapon);
}

export function isTarget(foe: Foe): boolean {
  return foe.health > 0 && isInArena(foe, 8);
}

function homeIn(shot: Shot, targets: Foe[]): void {
  let nearest: Foe | undefined;
  for (const foe of targets)
    if (!foe.isShut && (!nearest || distanceBetween(shot, foe) < distanceBetween(shot, nearest))) nearest = foe;
  if (!nearest) return;
  const pull = stepTowards(shot, nearest, SEEKER_PULL);
  const heading = { x: shot.velocity.x + pull.x, y: shot.velocity.y + pull.y };
  shot.velocity = stepTowards({ x: 0, y: 0 }, heading, SEEKER_SPEED);
}

/** A lance goes through foes and their shields, but not through a boss's armour. */
function strike(sortie: Sortie, shot: Shot, targets: Foe[]): 'flies on' | 'spent' {
  const touched = targets.filter((foe) => foe.health && touch(shot, foe) && !shot.pierced.includes(foe.id));
  if (!touched.length) return 'flies on';
  const isLance = shot.weapon === 'lance';
  const open = touched.filter(({ isShut, part }) => !isShut || (isLance && part === undefined));
  for (const foe of isLance ? open : open.slice(0, 1)) {
    shot.pierced = [...shot.pierced, foe.id];
    addBlast(sortie, 'hit', { x: foe.x - foe.width / 2, y: shot.y }, 8);
    hurtFoe(sortie, foe, shot.damage);
  }
  if (open.length) return isLance ? 'flies on' : 'spent';
  addBlast(sortie, 'clank', { x: Math.max(shot.x, touched[0].x - touched[0].width / 2), y: shot.y }, 8);
  sortie.sounds.push('clank');
  return 'spent';
}

export function runShots(sortie: Sortie, terrain: Terrain): void {
  const targets = sortie.foes.filter(isTarget);
  sortie.shots = sortie.shots.filter((shot) => {
    if (shot.weapon === 'seeker') homeIn(shot, targets);
    shot.x += shot.velocity.x;
    shot.y += shot.velocity.y;
    if (strike(sortie, shot, targets) === 'spent') return false;
    return (
      --shot.ticksLeft > 0 && isInArena(shot, 32) && !touchesRock(terrain, sortie.distance, { ...shot, height: 0 })
    );
  });
}

/** It turns all bullets into gems, hurts all that is open, and leaves the ship safe for a moment. */
export function dropBomb(sortie: Sortie): void {
  if (!sortie.gear.bombs || sortie.bombTicks || sortie.absence) return;
  sortie.gear.bombs--;
  sortie.bombTicks = BOMB_TICKS;
  sortie.ship.safety = Math.max(sortie.ship.safety, BOMB.safety);
  clearBullets(sortie, true);
  for (const foe of sortie.foes.filter(isTarget))
    if (!foe.isShut || foe.part === undefined) hurtFoe(sortie, foe, BOMB.damage);
  sortie.sounds.push('bomb');
}
