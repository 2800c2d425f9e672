import type { Rect } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { below, type Random } from '../../../core/random';
import { cosine } from './angles';
import { BLUE_ATTACKER, BOSS, FIELD, GRID, KINDS, LEVEL_HEIGHT, type Placement } from './level';

export const SHOT_INTERVAL = 100;

/** A foe, a meteor or a medikit in the field. */
export interface Unit extends Rect {
  type: number;
  lives: number;
  fullLives: number;
  /** Game time since it entered, and until its next shot, in ms. */
  age: number;
  reload: number;
  /** Shots in the present burst. */
  burst: number;
  /** Steps for which a hit still shows. */
  flash: number;
}

export function entryStep({ x }: Placement): number {
  return Math.floor(x / 4) + 4;
}

export function newUnit({ type, y, lives }: Placement): Unit {
  const { width, height } = KINDS[type];
  const top = (clamp(y, 0, LEVEL_HEIGHT - 1) * FIELD.height) / LEVEL_HEIGHT;
  const fullLives = Math.max(1, lives);
  // Kept far enough inside to be seen and shot.
  return {
    type,
    x: FIELD.width,
    y: Math.min(top, FIELD.height - GRID.height / 2),
    width,
    height,
    lives: fullLives,
    fullLives,
    age: 0,
    reload: SHOT_INTERVAL,
    burst: 0,
    flash: 0,
  };
}

function isStationed({ type, x }: Unit): boolean {
  return x === KINDS[type].station;
}

export function isTouchable(unit: Unit): boolean {
  return unit.type !== BOSS || isStationed(unit);
}

export function moveUnit(unit: Unit, ms: number): void {
  const { speed, sway = 0, station = -Infinity } = KINDS[unit.type];
  const rush = unit.type === BLUE_ATTACKER ? Math.floor(unit.age / 128) : 0;
  unit.x = Math.max(station, unit.x - speed * ms - rush);
  unit.y += sway * cosine(unit.age / 15);
  unit.age += ms;
  if (unit.flash) unit.flash--;
}

/** Runs the unit's gun for a step, and says whether it fires. */
export function fires(unit: Unit, ms: number, random: Random): boolean {
  const { fire } = KINDS[unit.type];
  if (!fire || (fire === 'bursts' && !isStationed(unit))) return false;
  unit.reload -= ms;
  if (unit.reload > 0) return false;
  unit.reload = SHOT_INTERVAL;
  if (fire === 'bursts' && ++unit.burst > below(random, 30)) {
    unit.burst = 0;
    unit.reload = 2000 + below(random, 501);
  }
  return true;
}
