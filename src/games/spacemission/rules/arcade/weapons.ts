import type { Point, Size } from '../../../../core/geometry';
import { cycled, range } from '../../../../core/numbers';
import { distanceBetween, stepTowards, turned } from '../angles';
import { fitsLock } from './twists';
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
  { damage: 6, width: 48, height: 14 },
  { damage: 8, width: 72, height: 16 },
  { damage: 10, width: 96, height: 24 },
  { damage: 12, width: 120, height: 32 },
  { damage: 15, width: 152, height: 44 },
];
const SEEKERS = [
  { count: 2, damage: 2 },
  { count: 3, damage: 2 },
  { count: 4, damage: 2 },
  { count: 4, damage: 3 },
  { count: 6, damage: 3 },
];
const SEEKER_SPEED = 10;
const SEEKER_PULL = 1.8;

/** A weapon that has rested this long begins with a charged salvo. */
const CHARGE_TICKS = 240;

function spread(count: number, gap: number): number[] {
  return range(0, count - 1).map((index) => gap * (index - (count - 1) / 2));
}

function missiles(count: number, gap: number, damage: number): Round[] {
  return spread(count, gap).map((angle) => ({ width: 14, height: 10, damage, speed: SEEKER_SPEED, angle, ticks: 60 }));
}

interface Arm {
  every: number;
  /** These take the power, from 1 on. */
  salvo(power: number): Round[];
  chargedSalvo(power: number): Round[];
}

const ARMS: Record<Weapon, Arm> = {
  fan: {
    every: 6,
    salvo: (power) => [
      ...FANS[power - 1].bolts.map((aside) => ({ ...BOLT, aside })),
      ...FANS[power - 1].angles.flatMap((angle) => [-angle, angle]).map((angle) => ({ ...PELLET, angle })),
    ],
    // A ring, which clears the air all round the ship.
    chargedSalvo: (power) =>
      spread(32, 8).map((angle) => ({ ...BOLT, height: 16, damage: 2 + power, speed: 12, angle, ticks: 28 })),
  },
  lance: {
    every: 12,
    salvo: (power) => [{ ...LANCES[power - 1], speed: 28, ticks: 26 }],
    chargedSalvo: (power) => [{ width: 220, height: 64 + 8 * power, damage: 14 + 6 * power, speed: 20, ticks: 36 }],
  },
  seeker: {
    every: 21,
    salvo: (power) => missiles(SEEKERS[power - 1].count, 18, SEEKERS[power - 1].damage),
    chargedSalvo: (power) => missiles(6 + 2 * power, 12, 3),
  },
};

const SWAP_TICKS = 11;
const DRONE = { every: 10, aside: 40, behind: 12 };
export const BOMB_TICKS = 24;
const BOMB = { damage: 30, safety: 50 };

function launch({ shots }: Sortie, weapon: Shot['weapon'], from: Point, round: Round, isCharged = false): void {
  const { width, height, damage, speed, angle = 0, aside = 0, ticks } = round;
  const velocity = turned({ x: speed, y: 0 }, angle);
  // A long shot starts with its tail at the muzzle.
  const place = { x: from.x + width / 2 - speed, y: from.y + aside };
  shots.push({ weapon, ...place, width, height, velocity, damage, ticksLeft: ticks, isCharged, pierced: [] });
}

/** A flight begins with all weapons charged but the one in hand. */
export function startingCharges({ weapon: chosen, power }: Gear): Sortie['charges'] {
  const chargeOf = (weapon: Weapon): number => (weapon !== chosen && power[weapon] ? CHARGE_TICKS : 0);
  return { fan: chargeOf('fan'), lance: chargeOf('lance'), seeker: chargeOf('seeker') };
}

export function isCharged({ charges }: Sortie, weapon: Weapon): boolean {
  return charges[weapon] >= CHARGE_TICKS;
}

/** To the wanted weapon, or the next. The next fires after a moment, so that a second tap can pass over it without spending its charge. */
export function swapWeapon({ gear, ship, twist }: Sortie, wanted?: Weapon): void {
  const found = WEAPONS.filter((weapon) => gear.power[weapon]);
  const weapon = wanted ?? cycled(found, gear.weapon, 1);
  if (weapon === gear.weapon || !found.includes(weapon)) return;
  gear.weapon = weapon;
  // Or drumming on all three keys would open every lock.
  const isAtOnce = wanted && twist?.name !== 'locks';
  ship.reload = isAtOnce ? 0 : SWAP_TICKS;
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
  const { ship, gear, chain, charges, sounds } = sortie;
  const isFiring = ship.shotWanted || ship.autoFire || ship.held.includes('fire');
  runDrones(sortie, isFiring);
  for (const weapon of WEAPONS)
    if (weapon !== gear.weapon && gear.power[weapon]) charges[weapon] = Math.min(CHARGE_TICKS, charges[weapon] + 1);
  ship.reload = Math.max(0, ship.reload - (isInOverdrive(chain) ? 1.5 : 1));
  if (!isFiring || ship.reload) return;
  const { every, salvo, chargedSalvo } = ARMS[gear.weapon];
  const hasCharge = isCharged(sortie, gear.weapon);
  const rounds = (hasCharge ? chargedSalvo : salvo)(gear.power[gear.weapon]);
  const muzzle = { x: ship.x + ship.width - 8, y: coreOf(ship).y };
  for (const round of rounds) launch(sortie, gear.weapon, muzzle, round, hasCharge);
  if (hasCharge) charges[gear.weapon] = 0;
  ship.reload = every;
  ship.shotWanted = false;
  if (hasCharge) sounds.push('salvo');
  else sounds.push(gear.weapon === 'fan' ? 'shot' : gear.weapon);
}

export function isTarget(foe: Foe): boolean {
  return foe.health > 0 && isInArena(foe, 8);
}

function homeIn(shot: Shot, targets: Foe[]): void {
  let nearest: Foe | undefined;
  for (const foe of targets)
    if (!foe.isShut && fitsLock(shot, foe) && (!nearest || distanceBetween(shot, foe) < distanceBetween(shot, nearest)))
      nearest = foe;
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
  const fitting = touched.filter((foe) => fitsLock(shot, foe));
  const open = fitting.filter(({ isShut, part }) => !isShut || (isLance && part === undefined));
  for (const foe of isLance ? open : open.slice(0, 1)) {
    shot.pierced = [...shot.pierced, foe.id];
    addBlast(sortie, 'hit', { x: foe.x - foe.width / 2, y: shot.y }, 8);
    hurtFoe(sortie, foe, shot.damage);
  }
  if (open.length) return isLance ? 'flies on' : 'spent';
  // A lance that is wide enough to graze the armour goes on to what lies beside it.
  if (isLance && touched.every((foe) => !touch({ ...shot, width: 0, height: 0 }, foe))) return 'flies on';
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
    if (shot.isCharged) sortie.bullets = sortie.bullets.filter((bullet) => !touch(shot, bullet));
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
