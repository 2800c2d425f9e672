import { overlap, type Point, type Rect } from '../../../core/geometry';
import type { Random } from '../../../core/random';
import type { Sound } from '../../../engine/sounds';
import { BOSS, FIELD, KINDS, MEDIKIT, METEOR, type Placement } from './level';
import { handlingAt, moveShip, type Ship } from './ship';
import { SHOT_INTERVAL, entryStep, fires, isTouchable, moveUnit, newUnit, type Unit } from './units';

export const SHOT = { width: 16, height: 8, ownSpeed: 0.8, enemySpeed: 0.6, mostInFlight: 8 };
export const SAFE_STEPS = 30;
export const HIT_POINTS = 100,
  BOSS_BONUS = 10_000;

export interface Blast extends Point {
  radius: number;
  age: number;
  steps: number;
  /** Points that are due when it is over. */
  bonus: number;
}

/** One try at one level. */
export interface Battle {
  /** Game time per step. */
  ms: number;
  step: number;
  random: Random;
  /** How many units the level lists, and how many of them have entered. */
  listed: number;
  entered: number;
  ship: Ship;
  units: Unit[];
  shots: Rect[];
  enemyShots: Rect[];
  blasts: Blast[];
  score: number;
  lives: number;
  livesLost: number;
}

function shotFrom({ y, height }: Rect, x: number): Rect {
  return { x, y: y + (height - SHOT.height) / 2, width: SHOT.width, height: SHOT.height };
}

function explode({ blasts }: Battle, { x, y, width, height }: Rect, bonus = 0): void {
  blasts.push({ x: x + width / 2, y: y + height / 2, radius: width, age: 0, steps: Math.round(4 + width / 4), bonus });
}

function runGun({ ship, shots, ms }: Battle, sounds: Sound[]): void {
  const isWanted = ship.shotWanted || ship.autoFire || ship.held.includes('fire');
  ship.reload = Math.max(0, ship.reload - ms);
  if (!isWanted || ship.reload || shots.length >= SHOT.mostInFlight) return;
  shots.push(shotFrom(ship, ship.x + ship.width - SHOT.width));
  ship.reload = SHOT_INTERVAL;
  ship.shotWanted = false;
  sounds.push('shot');
}

/** Returns whether the shot has hit something. */
function strike(battle: Battle, shot: Rect, sounds: Sound[]): boolean {
  const unit = battle.units.find(
    (each) => overlap(shot, each) && each.lives && each.type !== MEDIKIT && isTouchable(each),
  );
  if (!unit) return false;
  if (unit.type === METEOR) explode(battle, shot);
  else if (--unit.lives) {
    battle.score += HIT_POINTS;
    unit.flash = 2;
  } else {
    battle.score += KINDS[unit.type].points;
    explode(battle, unit, unit.type === BOSS ? BOSS_BONUS : 0);
    sounds.push('blast');
  }
  return true;
}

function collide(battle: Battle, sounds: Sound[]): void {
  const { ship, units, enemyShots } = battle;
  const touched = units.filter((unit) => overlap(ship, unit) && unit.lives && isTouchable(unit));
  for (const kit of touched.filter(({ type }) => type === MEDIKIT)) {
    kit.lives = 0;
    battle.lives++;
    sounds.push('pickup');
  }
  if (ship.safety) {
    ship.safety--;
    return;
  }
  const shot = enemyShots.findIndex((each) => overlap(ship, each));
  if (shot >= 0) enemyShots.splice(shot, 1);
  else if (!touched.some(({ lives }) => lives)) return;
  battle.lives--;
  battle.livesLost++;
  ship.safety = SAFE_STEPS;
  explode(battle, { ...ship, width: battle.lives ? ship.width : 2 * ship.width });
  sounds.push('hurt');
}

export function fadeBlasts(battle: Battle): void {
  for (const blast of battle.blasts) if (++blast.age === blast.steps) battle.score += blast.bonus;
  battle.blasts = battle.blasts.filter(({ age, steps }) => age < steps);
}

/** One step. `roster` is the level's list of units. */
export function fight(battle: Battle, roster: Placement[], sounds: Sound[]): void {
  const { ms, units, enemyShots } = battle;
  battle.step++;
  fadeBlasts(battle);
  moveShip(battle.ship, handlingAt(ms));
  for (const shot of enemyShots) shot.x -= SHOT.enemySpeed * ms;
  for (const unit of units) {
    moveUnit(unit, ms);
    if (fires(unit, ms, battle.random)) enemyShots.push(shotFrom(unit, unit.x - SHOT.width));
  }
  while (battle.entered < roster.length && entryStep(roster[battle.entered]) <= battle.step) {
    const unit = newUnit(roster[battle.entered++]);
    units.push(unit);
    if (unit.type === BOSS) sounds.push('siren');
  }
  for (const shot of battle.shots) shot.x += SHOT.ownSpeed * ms;
  runGun(battle, sounds);
  battle.shots = battle.shots.filter((shot) => shot.x < FIELD.width && !strike(battle, shot, sounds));
  collide(battle, sounds);
  battle.enemyShots = enemyShots.filter(({ x, width }) => x + width > 0);
  battle.units = units.filter(({ x, width, lives }) => lives && x + width > 0);
}

export function unitsLeft({ listed, entered, units }: Battle): number {
  return listed - entered + units.filter(({ type }) => type !== MEDIKIT).length;
}

export function isWon(battle: Battle): boolean {
  return battle.lives > 0 && unitsLeft(battle) === 0 && !battle.blasts.some(({ bonus }) => bonus);
}
